"""The workouts that a child can start from their own page."""

from typing import Literal, NamedTuple

from classroom.live.homework.setting import WITH_NO_LEVEL, progress_of
from classroom.live.learners import Needs
from classroom.rosters.models import Student
from games.cards import Card
from games.learner.workouts import Aim, course_of, workout_setup
from games.setups import Setup


class OwnWorkout(NamedTuple):
    aim: Aim
    setup: Setup
    homework: Literal["", "set", "done"] = ""

    @property
    def name(self) -> str:
        return course_of(self.aim).title

    @property
    def sample(self) -> tuple[Card, ...]:
        return course_of(self.aim).sample

    @property
    def deck(self) -> str:
        return self.setup.deck.key


def workouts_for(student: Student, needs: Needs) -> list[OwnWorkout]:
    """Their homework, and where practice is allowed, one for each pattern and for their level."""
    found: dict[Aim, OwnWorkout] = {}
    if progress := progress_of([student]).get(student.pk):
        aim, setup = progress.homework.aim, progress.homework.setup
        found[aim] = OwnWorkout(aim, setup, "done" if progress.done_at else "set")
    if student.school_class.practice_allowed:
        for pattern, deck in needs.patterns:
            found.setdefault(pattern, OwnWorkout(pattern, workout_setup(pattern, deck)))
        level = needs.level or WITH_NO_LEVEL
        found.setdefault(level, OwnWorkout(level, workout_setup(level)))
    return list(found.values())
