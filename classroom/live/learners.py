"""What live play is told about a child. The reports app works it out, and hands it in."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from classroom.rosters.models import Student
from games.learner.levels import Level
from games.patterns import Pattern


class Needs(NamedTuple):
    level: Level | None = None
    """The teacher's word if they have given it, else the model's. None with too little play."""
    patterns: tuple[tuple[Pattern, str], ...] = ()
    """Those that are named and not dismissed, each with the key of the deck it was seen with."""


Informant = Callable[[Sequence[Student]], dict[int, Needs]]
_informants: list[Informant] = []


def hear_from(informant: Informant) -> None:
    _informants[:] = [informant]


def needs_of(students: Sequence[Student]) -> dict[int, Needs]:
    """By student id. It reads their play, so it is never called on the way of a move."""
    known = _informants[0](students) if _informants and students else {}
    return {student.pk: known.get(student.pk, Needs()) for student in students}
