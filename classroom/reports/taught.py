"""Which children a lesson set out to help with which pattern."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import QuerySet

from classroom.live.lesson.groups import groups_had
from classroom.live.models import Seat, Session
from games.learner.workouts import AIMS
from games.patterns import Pattern, practice_setup
from games.setups import Setup


class Target(NamedTuple):
    student: int
    pattern: Pattern
    deck: str
    by_name: bool = False
    """The child was put in a group with this pattern's workout. The other targets are only
    inferred, so they stand only if the child had the pattern."""


class WorkoutSat(NamedTuple):
    target: Target
    finished: bool


def targets(session: Session, workouts: list[WorkoutSat]) -> list[Target]:
    """One for each child and pattern. The session's `workouts` add those who were in no group."""
    found = []
    for group in groups_had(session):
        workout = group.workout or group.setup
        if pattern := _aim(workout.options.aim):
            found += [Target(pk, pattern, workout.deck.key, True) for pk in group.students]
        else:
            deck, patterns = group.setup.deck.key, list(_practised_by(group.setup))
            found += [Target(pk, one, deck) for one in patterns for pk in group.students]
    first: dict[tuple[int, Pattern], Target] = {}
    for target in found + [workout.target for workout in workouts]:
        first.setdefault(target[:2], target)
    return list(first.values())


def workouts_sat(seats: QuerySet[Seat]) -> list[WorkoutSat]:
    """The patterns' workouts at these seats, once for each child of a pair."""
    rows = seats.filter(game__key="workout", game__side=False).values_list(
        "player__student", "player__partner", "game__setup_data", "game__deck", "game__finished"
    )
    return [
        WorkoutSat(Target(child, pattern, deck), finished)
        for student, partner, setup, deck, finished in rows
        if (pattern := _aim(setup.get("options", {}).get("aim")))
        for child in filter(None, (student, partner))
    ]


def _aim(name: str | None) -> Pattern | None:
    aim = AIMS.get(name or "")
    return aim if isinstance(aim, Pattern) else None


def _practised_by(setup: Setup) -> Iterator[Pattern]:
    """A follow-up stores its game and not its pattern, and some patterns share a game."""
    plain, deck = setup.with_together(False), setup.deck.key
    for pattern in Pattern:
        if any(practice_setup(pattern, players, deck) == plain for players in setup.rules.players):
            yield pattern
