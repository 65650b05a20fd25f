"""Game records, format 1: reading, writing and replaying them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from games.alone import AloneState, RecordedQuestions
from games.cards import Card
from games.chance import Deck, RecordedShuffler
from games.errors import Malformed, Refusal, gettext_noop
from games.findings import Attempt, Finding, RangeChoice
from games.moves import Move, Mover, read_move, read_mover
from games.options import Options
from games.registry import RULES
from games.rules import Ranks, Rules, State

FORMAT = 1


class BrokenRecord(Refusal):
    """The record cannot be replayed. `move` counts from 1, and is None for a fault elsewhere."""

    def __init__(self, cause: Refusal, move: int | None = None) -> None:
        super().__init__(cause.template, **cause.values)
        self.move = move

    def __str__(self) -> str:
        cause = super().__str__()
        return cause if self.move is None else f"move {self.move}: {cause}"


class Record(Struct, frozen=True, kw_only=True):
    format: int
    game: str
    players: Sequence[str]
    first: int
    options: Options = Options()
    shuffles: Sequence[Deck]
    moves: Sequence[Any]
    """As written. Each is read only when its turn comes, so that a fault has a move's number."""
    questions: Sequence[Any] | msgspec.UnsetType = msgspec.UNSET
    """As written: those that a check-up or a workout asked."""

    @property
    def rules(self) -> Rules[Any]:
        return RULES[self.game]


class _Header(Struct):
    format: int


class Step(NamedTuple):
    """The table after a move. Step 0 is the deal, which has no move."""

    number: int
    mover: Mover | None
    move: Move | None
    state: State
    findings: tuple[Finding, ...]


class RangeLine(Struct, frozen=True):
    seat: int
    drawn: Card
    played: Card
    width: float
    narrowest: float


class Result(Struct, frozen=True):
    finished: bool
    ranks: Ranks
    scores: tuple[int, ...]
    mistakes: tuple[int, ...]
    ranges: tuple[RangeLine, ...]


def read_record(data: bytes) -> Record:
    try:
        return _read(data)
    except Refusal as cause:
        raise BrokenRecord(cause) from None


def _read(data: bytes) -> Record:
    try:
        # Windows editors add a byte order mark, and PowerShell's `>` writes UTF-16.
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        version = msgspec.json.decode(text, type=_Header).format
        if version != FORMAT:
            raise Malformed(
                gettext_noop("This record has format %(format)s; only format 1 can be read."),
                format=version,
            )
        record = msgspec.json.decode(text, type=Record)
    except UnicodeError:
        raise Malformed(gettext_noop("This file is not UTF-8 text.")) from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise Malformed(
            gettext_noop("This is not a game record: %(cause)s."), cause=error
        ) from None
    if record.game not in RULES:
        raise Malformed(
            gettext_noop("There is no game “%(game)s”. The games are: %(games)s."),
            game=record.game,
            games=", ".join(RULES),
        )
    return record


def write_move(mover: Mover, move: Move) -> dict[str, Any]:
    return {"seat": mover.seat, **msgspec.to_builtins(move), **msgspec.to_builtins(mover)}


def steps(record: Record) -> Iterator[Step]:
    """Deal, then make each move. Raises BrokenRecord at the first fault."""
    rules = record.rules
    try:
        shuffle = _source(record)
        state = rules.start(len(record.players), record.first, record.options, shuffle)
    except Refusal as cause:
        raise BrokenRecord(cause) from None
    yield Step(0, None, None, state, ())
    for number, data in enumerate(record.moves, start=1):
        try:
            mover, move = read_mover(data), read_move(data)
            state, findings = rules.apply(state, mover, move, shuffle)
        except Refusal as cause:
            raise BrokenRecord(cause, number) from None
        yield Step(number, mover, move, state, findings)


def _source(record: Record) -> RecordedShuffler:
    if not record.rules.alone:
        return RecordedShuffler(record.shuffles)
    if record.questions is msgspec.UNSET:
        raise Malformed(gettext_noop("The record of a check-up or a workout needs “questions”."))
    return RecordedQuestions(record.questions)


def questions_of(state: State) -> Sequence[Any] | msgspec.UnsetType:
    """For the record of the game that has come to this state."""
    if not isinstance(state, AloneState):
        return msgspec.UNSET
    written: Sequence[Any] = msgspec.json.decode(msgspec.json.encode(state.questions))
    return written


def replay(record: Record) -> Result:
    mistakes = [0] * len(record.players)
    ranges = []
    for step in steps(record):
        for found in step.findings:
            if isinstance(found, Attempt) and not found.answer.right:
                mistakes[found.seat] += 1
            elif isinstance(found, RangeChoice):
                ranges.append(
                    RangeLine(found.seat, found.drawn, found.played, found.width, found.narrowest)
                )
    state = step.state
    scores = record.rules.scores(state)
    return Result(state.finished, state.ranks, scores, tuple(mistakes), tuple(ranges))
