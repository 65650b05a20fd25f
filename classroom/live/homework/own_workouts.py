"""The workouts that a child can start from their own page."""

from datetime import datetime
from typing import Literal, NamedTuple

from classroom.live.homework.no_level import with_no_level
from classroom.live.homework.progress import progress_of
from classroom.live.learners import Needs
from classroom.rosters.models import Student
from games.cards import Card
from games.learner.workouts import AIMS, Aim, course_of, workout_setup
from games.setups import Setup


class OwnWorkout(NamedTuple):
    setup: Setup
    homework: Literal["", "set", "done"] = ""
    set_at: datetime | None = None

    @property
    def aim(self) -> Aim:
        return AIMS[self.setup.options.aim or ""]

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
    offered = []
    if progress := progress_of([student]).get(student.pk):
        setup, set_at = progress.homework.setup, progress.homework.set_at
        offered.append(OwnWorkout(setup, "done" if progress.done_at else "set", set_at))
    if student.school_class.practice_allowed:
        offered += [OwnWorkout(workout_setup(pattern, deck)) for pattern, deck in needs.patterns]
        level = workout_setup(needs.level) if needs.level else with_no_level(student.school_class)
        offered.append(OwnWorkout(level))
    by_aim: dict[Aim, OwnWorkout] = {}
    for workout in offered:
        by_aim.setdefault(workout.aim, workout)
    return list(by_aim.values())
