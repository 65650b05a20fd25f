"""A class's trends and swapped pairs, kept for as long as its children's histories stand."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from django.core.cache import cache
from django.db import transaction

from classroom.reports.histories import KEPT_SECONDS, History, key_for
from classroom.reports.models import StoredOverview
from classroom.reports.selection import Selection
from classroom.reports.swaps import Swap, commonest_swaps
from classroom.reports.trends import Trend, trends
from classroom.rosters.models import SchoolClass


class Overview(NamedTuple):
    trends: list[Trend]
    swaps: list[Swap]


def overview(class_id: int, histories: Sequence[History], selection: Selection) -> Overview:
    key = f"overview/{key_for(hash(tuple(history.stamp for history in histories)))}"
    if stored := StoredOverview.objects.filter(school_class=class_id, key=key).first():
        return msgspec.msgpack.decode(stored.overview, type=Overview)
    made: Overview | None = cache.get(key)
    if made is None:
        details = [history.detail for history in histories]
        made = Overview(trends(details), commonest_swaps(details))
        cache.set(key, made, KEPT_SECONDS)
    if selection == Selection():
        _store(class_id, key, msgspec.msgpack.encode(made))
    return made


@transaction.atomic
def _store(class_id: int, key: str, packed: bytes) -> None:
    # The class may have been deleted meanwhile, or be about to be.
    if SchoolClass.objects.select_for_update(skip_locked=True).filter(pk=class_id).first():
        StoredOverview(school_class_id=class_id, key=key, overview=packed).save()
