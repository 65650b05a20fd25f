"""The messages of a child's socket, other than views."""

from typing import Annotated, Literal

import msgspec
from django.utils.translation import gettext_noop
from msgspec import Meta, Struct

from games.errors import Malformed
from games.moves import Move

LARGEST_FRAME = 4096
Task = Annotated[str, Meta(pattern=r"\A[0-9]{1,15}-[0-9]{1,9}\Z")]
Cause = Literal["malformed", "illegal", "stale", "paused", "busy"]


class _Message(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class MakeMove(_Message, frozen=True, tag="move"):
    task: Task
    move: Move


class Hint(_Message, frozen=True):
    task: Task


class Help(_Message, frozen=True):
    on: bool


class Again(_Message, frozen=True):
    game: Annotated[int, Meta(ge=0, lt=10**15)]


class Back(_Message, frozen=True):
    pass


class Side(_Message, frozen=True):
    pass


class Ping(_Message, frozen=True):
    number: int | None = None


class Pong(_Message, frozen=True):
    number: int


class Refused(_Message, frozen=True):
    cause: Cause
    reason: str
    task: str | None


Incoming = MakeMove | Hint | Help | Again | Back | Side | Ping
_decoder: msgspec.json.Decoder[Incoming] = msgspec.json.Decoder(Incoming)


def read_message(text: str | None) -> Incoming:
    if text is None:
        raise Malformed(gettext_noop("A message must be text."))
    if len(text) > LARGEST_FRAME:
        raise Malformed(
            gettext_noop("A message may have %(most)s characters at most."), most=LARGEST_FRAME
        )
    try:
        return _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Malformed(gettext_noop("That is not a message: %(cause)s."), cause=error) from None
