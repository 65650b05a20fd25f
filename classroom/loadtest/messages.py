"""The little of docs/protocol.md that a simulated child reads, and how it answers."""

from random import Random

import msgspec
from msgspec import Struct

from games.alone import AloneBoard
from games.bots import choose
from games.cento import CentoBoard
from games.moves import Claim, Move, Sort
from games.rules import View
from games.simulated import Child

WRONG_SHARE = 0.15


class Feedback(Struct, gc=False):
    final: bool


class Standing(Struct, gc=False):
    seat: int
    finished: bool
    feedback: Feedback | None = None


class LastMove(Struct, gc=False):
    task: str


class Seated(Struct, gc=False):
    id: int
    task: str | None
    view: Standing
    last_move: LastMove | None = None
    game: str = ""

    @property
    def moves_made(self) -> int:
        """A task ends with the number of moves that its seat had made before."""
        return int(self.last_move.task.partition("-")[2]) + 1 if self.last_move else 0


class Message(Struct, gc=False):
    type: str
    number: int = 0
    table: Seated | None = None
    cause: str = ""
    task: str | None = None


class _CentoView(View, frozen=True, kw_only=True):
    board: CentoBoard


class _WholeTable(Struct):
    game: str
    view: _CentoView


class _WholeView(Struct):
    table: _WholeTable


class _Asking(Struct):
    board: AloneBoard


class _AloneTable(Struct):
    view: _Asking


class _AloneView(Struct):
    table: _AloneTable


_read_alone = msgspec.json.Decoder(_AloneView).decode
read_message = msgspec.json.Decoder(Message).decode
_read_whole = msgspec.json.Decoder(_WholeView).decode


def answer(text: bytes, random: Random) -> Move:
    """A legal move for a view that asks for one. Only now is the whole view parsed."""
    table = _read_whole(text).table
    move = choose(table.game, "gentle", table.view, random)
    if random.random() < WRONG_SHARE:
        match move:
            case Sort((first, second, *rest)):
                return Sort((second, first, *rest))
            case Claim(cards):
                return Claim(cards[1:] if cards else table.view.board.hand[:1])
    return move


def answer_alone(text: bytes, random: Random) -> Move:
    """The same for a check-up, from a child who is secure, and so is asked the most."""
    question = _read_alone(text).table.view.board.question
    assert question
    return Child(slip=WRONG_SHARE).answer(question, random)
