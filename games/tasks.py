"""Answers to the four tasks. Each holds what was shown and answered, and knows what was right."""

from collections.abc import Iterable
from itertools import combinations, pairwise

from msgspec import Struct

from games.playing_cards import Effect, effect

Row = tuple[int | None, ...]
"""A Switch row as everyone sees it: None is a face-down card."""


def between(cards: Iterable[int], one: int, other: int) -> tuple[int, ...]:
    low, high = sorted((one, other))
    return tuple(card for card in cards if low < card < high)


def width(one: int, other: int) -> int:
    """How many numbers lie strictly between two cards."""
    return abs(one - other) - 1


def clashes(row: Row, card: int, position: int) -> tuple[int, ...]:
    """The face-up cards that `card` would be on the wrong side of."""
    return tuple(
        other
        for index, other in enumerate(row)
        if other is not None and (other > card) != (index > position)
    )


def places(row: Row, card: int) -> tuple[int, ...]:
    """The face-down positions where `card` keeps the row rising."""
    return tuple(
        position
        for position, other in enumerate(row)
        if other is None and not clashes(row, card, position)
    )


class _Answer(Struct, frozen=True, tag_field="task"):
    pass


class SortAnswer(_Answer, frozen=True, tag="sort"):
    held: tuple[int, ...]
    """Cards that were already in order. Empty for a new hand."""
    loose: tuple[int, ...]
    """The cards that the child had to put in order, as they were shown."""
    laid: tuple[int, ...]

    @property
    def solution(self) -> tuple[int, ...]:
        return tuple(sorted(self.laid))

    @property
    def right(self) -> bool:
        return self.laid == self.solution

    @property
    def swapped(self) -> tuple[tuple[int, int], ...]:
        """Every pair that is the wrong way round, as laid: the larger card first."""
        return tuple((a, b) for a, b in combinations(self.laid, 2) if a > b)

    @property
    def drops(self) -> tuple[tuple[int, int], ...]:
        """The swapped pairs that lie side by side."""
        return tuple((a, b) for a, b in pairwise(self.laid) if a > b)

    @property
    def culprits(self) -> tuple[int, ...]:
        return self.drops[0] if self.drops else ()


class ClaimAnswer(_Answer, frozen=True, tag="claim"):
    hand: tuple[int, ...]
    low: int
    high: int
    picked: tuple[int, ...]

    @property
    def solution(self) -> tuple[int, ...]:
        return between(self.hand, self.low, self.high)

    @property
    def found(self) -> tuple[int, ...]:
        return tuple(card for card in self.solution if card in self.picked)

    @property
    def missed(self) -> tuple[int, ...]:
        return tuple(card for card in self.solution if card not in self.picked)

    @property
    def outside(self) -> tuple[int, ...]:
        return tuple(card for card in self.picked if not self.low < card < self.high)

    @property
    def right(self) -> bool:
        return not self.missed and not self.outside

    @property
    def culprits(self) -> tuple[int, ...]:
        return self.outside or self.missed


class PlaceAnswer(_Answer, frozen=True, tag="place"):
    row: Row
    card: int
    position: int

    @property
    def solution(self) -> tuple[int, ...]:
        """The positions that were right. Empty when the card had no place."""
        return places(self.row, self.card)

    @property
    def right(self) -> bool:
        return not self.culprits

    @property
    def culprits(self) -> tuple[int, ...]:
        return clashes(self.row, self.card, self.position)


class SayAnswer(_Answer, frozen=True, tag="say"):
    before: int
    card: str
    value: int | None
    """The number picked for a black ace."""
    said: int

    @property
    def effect(self) -> Effect:
        return effect(self.card)

    @property
    def below_zero(self) -> bool:
        return self.effect.unclamped(self.before, self.value) < 0

    @property
    def solution(self) -> int:
        return max(0, self.effect.unclamped(self.before, self.value))

    @property
    def right(self) -> bool:
        return self.said == self.solution

    @property
    def is_arithmetic(self) -> bool:
        return self.effect.kind in ("add", "subtract", "double")

    @property
    def crosses_ten(self) -> bool:
        """Whether the ones carry or borrow: 47 + 6, 47 + 3 and 42 - 5 do, 47 + 10 does not."""
        ones = self.before % 10
        match self.effect.kind:
            case "add":
                return ones + self.effect.amount % 10 >= 10
            case "subtract":
                return ones < self.effect.amount % 10
            case "double":
                return ones >= 5
            case _:
                return False

    @property
    def culprits(self) -> tuple[int, ...]:
        return ()


Answer = SortAnswer | ClaimAnswer | PlaceAnswer | SayAnswer


def task_name(answer: Answer) -> str:
    return str(answer.__struct_config__.tag)


class Feedback(Struct, frozen=True):
    """What a child is told about an answer that was not right. It lasts until their next move."""

    answer: Answer
    culprits: tuple[int, ...]
    """The cards that show why."""
    final: bool
    """False while there is another try, and then the solution is kept back."""
    solution: tuple[int, ...] | int | None

    @classmethod
    def on(cls, answer: Answer, *, final: bool) -> "Feedback":
        return cls(answer, answer.culprits, final, answer.solution if final else None)
