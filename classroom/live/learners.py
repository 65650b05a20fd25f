"""What live play is told about a child. The reports app works it out, and hands it in."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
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
_read_ahead: ContextVar[dict[int, Needs]] = ContextVar("read_ahead")


def hear_from(informant: Informant) -> None:
    _informants[:] = [informant]


def needs_of(students: Sequence[Student]) -> dict[int, Needs]:
    """By student id. It reads their play, so it is never called on the way of a move."""
    known = dict(_read_ahead.get({}))
    if _informants and (others := [student for student in students if student.pk not in known]):
        known |= _informants[0](others)
    return {student.pk: known.get(student.pk, Needs()) for student in students}


@contextmanager
def read_ahead(students: Sequence[Student]) -> Iterator[None]:
    """Read their needs now, so that `needs_of` is quick while a lock is held inside this."""
    before = _read_ahead.set(needs_of(students))
    try:
        yield
    finally:
        _read_ahead.reset(before)
