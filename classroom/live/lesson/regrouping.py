"""Keeping stored groups true when a child is merged into another or deleted."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from django.db import transaction

from classroom.live.changes import SessionGone, changing
from classroom.live.models import SavedPlan, Session

StoredGroups = list[dict[str, Any]]


def take_out_of_groups(gone: Collection[int], heir: int | None = None) -> None:
    """`heir` takes their place, unless they have a group already. An emptied group stays."""
    # A child who has moved is still in their old class's groups, so every class is looked at.
    grouped = Session.objects.exclude(groups=[], former_groups=[]).order_by("pk")
    for pk, groups, former in list(grouped.values_list("pk", "groups", "former_groups")):
        if _hold(groups + former, gone):
            with suppress(SessionGone), changing(pk) as session:
                session.groups = _without(session.groups, gone, heir)
                session.former_groups = _without(session.former_groups, gone, heir)
                session.save(update_fields=["groups", "former_groups"])
    for pk, data in list(SavedPlan.objects.values_list("pk", "data")):
        if _hold(data.get("groups", []), gone):
            with transaction.atomic():
                for saved in SavedPlan.objects.select_for_update().filter(pk=pk):
                    saved.data["groups"] = _without(saved.data.get("groups", []), gone, heir)
                    saved.save(update_fields=["data"])


def _hold(groups: StoredGroups, students: Collection[int]) -> bool:
    return any(pk in students for group in groups for pk in group["students"])


def _without(groups: StoredGroups, gone: Collection[int], heir: int | None) -> StoredGroups:
    if heir and _hold(groups, [heir]):
        heir = None
    renamed = ([heir if pk in gone else pk for pk in group["students"]] for group in groups)
    return [
        {**group, "students": [pk for pk in students if pk]}
        for group, students in zip(groups, renamed, strict=True)
    ]
