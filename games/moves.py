"""The moves of every game, in the shape that records and sockets share."""

from typing import Literal

import msgspec
from msgspec import Struct

from games.errors import Malformed, gettext_noop


class _Move(Struct, frozen=True, tag_field="move", tag=str.lower, omit_defaults=True):
    pass


class Sort(_Move, frozen=True):
    cards: tuple[int, ...]


class Draw(_Move, frozen=True, rename={"source": "from"}):
    source: int
    position: int


class Play(_Move, frozen=True):
    card: int | str
    value: int | None = None


class Claim(_Move, frozen=True):
    cards: tuple[int, ...]


class Spread(_Move, frozen=True):
    gaps: tuple[int, int, int]


class Take(_Move, frozen=True):
    card: int | None = None


class Place(_Move, frozen=True):
    position: int


class Discard(_Move, frozen=True):
    pass


class Shift(_Move, frozen=True):
    position: int
    to: int


class Say(_Move, frozen=True):
    total: int


Move = Sort | Draw | Play | Claim | Spread | Take | Place | Discard | Shift | Say
Proxy = Literal["bot", "clock", "teacher"]


class Mover(Struct, frozen=True, omit_defaults=True):
    """Whose move it is, and whether it is that child's own unaided work."""

    seat: int
    by: Proxy | None = None
    hinted: bool = False

    @property
    def unaided(self) -> bool:
        return self.by is None and not self.hinted


def read_move(data: object) -> Move:
    try:
        move: Move = msgspec.convert(data, Move)
    except msgspec.ValidationError as error:
        raise Malformed(gettext_noop("That is not a move: %(cause)s."), cause=error) from None
    return move


def move_name(move: Move) -> str:
    return type(move).__name__.lower()
