"""Setting homework, and seeing who has done it."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from classroom.live.learners import needs_of
from classroom.live.lesson.sessions import hold_class
from classroom.live.models import Attempt, Game, Homework, Session
from classroom.rosters.models import SchoolClass, Student
from games.alone import Workout
from games.learner.levels import Level
from games.learner.workouts import Aim, deck_for

WITH_NO_LEVEL = Level.TO_100


class Progress(NamedTuple):
    homework: Homework
    begun: bool = False
    done_at: datetime | None = None
    right: int = 0
    attempts: int = 0
    """The questions without help, the first time that they finished."""


def set_homework(
    school_class: SchoolClass, students: Sequence[Student], aim: Aim | None, *, on_paper: bool
) -> None:
    """With no `aim`, each child gets their first pattern's workout, or else their level's."""
    needs = needs_of(students)
    with transaction.atomic():
        hold_class(school_class)
        for student in school_class.students.filter(pk__in=needs):
            seen_with = dict[Aim, str](needs[student.pk].patterns)
            own = aim or next(iter(seen_with), needs[student.pk].level or WITH_NO_LEVEL)
            deck = deck_for(own, seen_with.get(own))
            new = Homework(student=student, aim_key=own.value, deck=deck, on_paper=on_paper)
            _replace(student, new)


def _replace(student: Student, new: Homework) -> None:
    """The same again on the same day is a second press, which must not undo what was done."""
    old = Homework.objects.filter(student=student).first()
    if old and old.setup == new.setup and timezone.localdate(old.set_at) == timezone.localdate():
        new.set_at, new.on_paper = old.set_at, new.on_paper or old.on_paper
    new.save()


def progress_of(students: Sequence[Student]) -> dict[int, Progress]:
    """By student id, for those who have homework. A workout in a lesson is not homework."""
    homework = Homework.objects.select_related("student").in_bulk([one.pk for one in students])
    if not homework:
        return {}
    games = Game.objects.filter(
        key=Workout.key,
        table__session__kind=Session.Kind.PRACTICE,
        seats__player__student__in=homework,
        moves__at__gte=min(one.set_at for one in homework.values()),
    )
    played = defaultdict(list)
    rows = games.values_list("seats__player__student", "pk", "setup_data__options__aim", "finished")
    for student, game, aim, finished, at in rows.annotate(at=Max("moves__at")).order_by("at"):
        if aim == homework[student].aim_key and at >= homework[student].set_at:
            played[student].append((game, at if finished else None))
    done = {
        student: first
        for student, games_played in played.items()
        if (first := next((one for one in games_played if one[1]), None))
    }
    answers = defaultdict(list)
    attempts = Attempt.objects.filter(game__in=[game for game, _at in done.values()])
    for game, right in attempts.values_list("game", "right"):
        answers[game].append(right)
    found = {}
    for student, one in homework.items():
        game, at = done.get(student, (None, None))
        found[student] = Progress(
            one, student in played, at, sum(answers[game]), len(answers[game])
        )
    return found
