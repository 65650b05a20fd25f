"""What a child who plays alone is asked: a task with its cards, and no table around it."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct

from games.cards import WRITTEN, Card, in_order, value
from games.errors import Malformed, gettext_noop
from games.moves import Claim, Fit, Move, Nearest, Number, NumberCard, Say, Sort
from games.playing_cards import DECK, effect
from games.rules import check_face_down, check_held, sort_answer
from games.tasks import ClaimAnswer, FitAnswer, NearestAnswer, SayAnswer, SortAnswer
from games.tasks.claim import between
from games.tasks.nearest import nearest
from games.tasks.place import places

SORT_SIZES = range(2, 11)


class _Question(Struct, frozen=True, tag_field="task"):
    """Each has `answer`, which raises Illegal for a move that cannot be made, and `right_move`."""

    @property
    def task(self) -> str:
        return str(self.__struct_config__.tag)


class SortQuestion(_Question, frozen=True, tag="sort"):
    cards: tuple[NumberCard, ...]

    def __post_init__(self) -> None:
        if len(self.cards) not in SORT_SIZES:
            raise ValueError("A sort has 2 to 10 cards")
        _check_cards(self.cards)

    def answer(self, move: Move) -> SortAnswer:
        assert isinstance(move, Sort)
        return sort_answer((), self.cards, move.cards)

    def right_move(self) -> Sort:
        return Sort(in_order(self.cards))


class ClaimQuestion(_Question, frozen=True, tag="claim"):
    low: NumberCard
    high: NumberCard
    hand: tuple[NumberCard, ...]

    def __post_init__(self) -> None:
        _check_cards(self.hand)
        _check_cards((self.low, self.high))
        if value(self.low) > value(self.high):
            raise ValueError("`low` is above `high`")

    def answer(self, move: Move) -> ClaimAnswer:
        assert isinstance(move, Claim)
        check_held(move.cards, self.hand)
        return ClaimAnswer(self.hand, self.low, self.high, move.cards)

    def right_move(self) -> Claim:
        return Claim(between(self.hand, self.low, self.high))


class NearestQuestion(_Question, frozen=True, tag="nearest"):
    drawn: NumberCard
    hand: tuple[NumberCard, ...]

    def __post_init__(self) -> None:
        _check_cards(self.hand)
        _check_cards((self.drawn,))

    def answer(self, move: Move) -> NearestAnswer:
        assert isinstance(move, Nearest)
        check_held((move.card,), self.hand)
        return NearestAnswer(self.hand, self.drawn, move.card)

    def right_move(self) -> Nearest:
        return Nearest(nearest(self.hand, self.drawn)[0])


class FitQuestion(_Question, frozen=True, tag="fit"):
    row: tuple[NumberCard | None, ...]
    card: NumberCard

    def __post_init__(self) -> None:
        face_up = tuple(card for card in self.row if card is not None)
        _check_cards((*face_up, self.card))
        if face_up != in_order(face_up):
            raise ValueError("The row's face-up cards do not rise")

    def answer(self, move: Move) -> FitAnswer:
        assert isinstance(move, Fit)
        if move.position is not None:
            check_face_down(self.row, move.position)
        return FitAnswer(self.row, self.card, move.position)

    def right_move(self) -> Fit:
        return Fit(next(iter(places(self.row, self.card)), None))


class SayQuestion(_Question, frozen=True, tag="say"):
    before: Number
    card: str
    """The playing card that stands for the sum: 6C adds six."""

    def __post_init__(self) -> None:
        if self.card not in DECK or effect(self.card).kind not in ("add", "subtract", "double"):
            raise ValueError("Expected a playing card that adds, subtracts or doubles, such as 6C")
        if self.before < 0:
            raise ValueError("`before` is below 0")

    def answer(self, move: Move) -> SayAnswer:
        assert isinstance(move, Say)
        return SayAnswer(self.before, self.card, None, move.total)

    def right_move(self) -> Say:
        return Say(self.answer(Say(0)).solution)


Question = SortQuestion | ClaimQuestion | NearestQuestion | FitQuestion | SayQuestion


def read_question(data: Any, number: int) -> Question:
    try:
        question: Question = msgspec.convert(data, Question)
    except (msgspec.ValidationError, UnicodeError) as error:
        text = gettext_noop("Question %(number)s is not a question: %(cause)s.")
        raise Malformed(text, number=number, cause=error) from None
    return question


def _check_cards(cards: Iterable[Card]) -> None:
    listed = list(cards)
    if any(isinstance(card, str) and not WRITTEN.match(card) for card in listed):
        raise ValueError('Expected an `int`, or a card such as "0.45", "3/4" or "25%"')
    if not listed:
        raise ValueError("There are no cards")
    if len({value(card) for card in listed}) < len(listed):
        raise ValueError("Two cards have one value")
