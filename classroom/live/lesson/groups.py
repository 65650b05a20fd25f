"""The groups of a session, and which of them a child belongs to."""

import msgspec
from msgspec import Struct

from classroom.live.models import Session
from games.setups import Setup


class Group(Struct, frozen=True, omit_defaults=True):
    """Students whom Start seats together, with rules of their own."""

    students: tuple[int, ...]
    setup: Setup
    """A card game, or a workout alone."""
    name: str = ""
    """For teachers only: it may tell of ability."""
    workout: Setup | None = None
    """What each of them does before that game."""


def groups_of(session: Session) -> list[Group]:
    """Those by which children are seated now."""
    return msgspec.convert(session.groups, list[Group])


def groups_had(session: Session) -> list[Group]:
    """Those that it opened with, even if the whole class has since been given one game."""
    return msgspec.convert(session.groups or session.former_groups, list[Group])
