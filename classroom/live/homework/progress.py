"""Who has done their homework, read from their practice. A workout in a lesson is not homework."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Count, F, Max, Q
from django.db.models.fields.json import KT

from classroom.live.models import Game, Homework, Session
from classroom.rosters.models import Student
from games.alone import Workout


class Progress(NamedTuple):
    homework: Homework
    begun: bool = False
    done_at: datetime | None = None
    right: int = 0
    attempts: int = 0
    """The questions without help, the first time that they finished."""


def progress_of(students: Sequence[Student]) -> dict[int, Progress]:
    """By student id, for those who have homework."""
    homework = Homework.objects.filter(student__in=students).select_related("student")
    found = {one.student_id: Progress(one) for one in homework}
    for workout in _begun_since_it_was_set(list(found)):
        so_far = found[workout["child"]]
        if workout["aim"] == so_far.homework.aim_key and not so_far.done_at:
            done_at = workout["last_move"] if workout["finished"] else None
            counts = workout["right"], workout["unaided"]
            found[workout["child"]] = Progress(so_far.homework, True, done_at, *counts)
    return found


def _begun_since_it_was_set(student_ids: Sequence[int]) -> list[dict[str, Any]]:
    """Their practice workouts of any aim, the oldest first."""
    workouts = Game.objects.filter(
        key=Workout.key,
        side=False,
        table__session__kind=Session.Kind.PRACTICE,
        seats__player__student__in=student_ids,
        started_at__gte=F("seats__player__student__homework__set_at"),
    )
    rows = workouts.values(
        "pk", "finished", child=F("seats__player__student"), aim=KT("setup_data__options__aim")
    ).annotate(
        last_move=Max("moves__at"),
        right=Count("attempts", distinct=True, filter=Q(attempts__right=True)),
        unaided=Count("attempts", distinct=True),
    )
    return list(rows.exclude(last_move=None).order_by("started_at"))
