"""Setting homework."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from classroom.live.homework.no_level import with_no_level
from classroom.live.learners import Needs, needs_of
from classroom.live.lesson.sessions import hold_class
from classroom.live.models import Homework
from classroom.rosters.models import SchoolClass, Student
from games.learner.workouts import Aim, workout_setup
from games.setups import Setup


def set_homework(
    school_class: SchoolClass, students: Sequence[Student], aim: Aim | None, *, on_paper: bool
) -> None:
    """With no `aim`, each child gets their first pattern's workout, or else their level's."""
    needs, usual = needs_of(students), with_no_level(school_class)
    with transaction.atomic():
        hold_class(school_class)
        for student in school_class.students.filter(pk__in=needs):
            setup = _workout(needs[student.pk], aim, usual)
            new = Homework(student=student, aim_key=setup.options.aim or "", deck=setup.deck.key)
            new.on_paper = on_paper
            _replace(student, new)


def _workout(needs: Needs, aim: Aim | None, usual: Setup) -> Setup:
    """A pattern is taught with the deck with which it was seen, or else with the class's."""
    seen_with = dict[Aim, str](needs.patterns)
    aim = aim or next(iter(seen_with), needs.level)
    return workout_setup(aim, seen_with.get(aim, usual.options.deck)) if aim else usual


def _replace(student: Student, new: Homework) -> None:
    """The same again on the same day is a second press, which must not undo what was done."""
    old = Homework.objects.filter(student=student).first()
    if old and old.setup == new.setup and timezone.localdate(old.set_at) == timezone.localdate():
        new.set_at, new.on_paper = old.set_at, new.on_paper or old.on_paper
    new.save()
