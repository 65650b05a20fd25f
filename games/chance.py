"""Where shuffles come from: a random source that keeps them, or a record that repeats them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Protocol, TypeVar, cast

from games.errors import Malformed, gettext_noop

Card = TypeVar("Card", int, str)
Deck = Sequence[int | str]


class Shuffler(Protocol):
    def __call__(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """Return `cards` in a new order, top card first."""


class RandomShuffler:
    def __init__(self, random: Random) -> None:
        self._random = random
        self.made: list[Deck] = []

    def __call__(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        deck = list(cards)
        self._random.shuffle(deck)
        self.made.append(deck)
        return tuple(deck)


class RecordedShuffler:
    def __init__(self, shuffles: Sequence[Deck]) -> None:
        self._shuffles = shuffles
        self._used = 0

    def __call__(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        self._used += 1
        if self._used > len(self._shuffles):
            raise Malformed(gettext_noop("Shuffle %(number)s is missing."), number=self._used)
        deck = self._shuffles[self._used - 1]
        expected: Counter[int | str] = Counter(cards)
        found = Counter(deck)
        if found != expected:
            raise Malformed(
                gettext_noop(
                    "Shuffle %(number)s has the wrong cards: missing %(missing)s, extra %(extra)s."
                ),
                number=self._used,
                missing=list((expected - found).elements())[:10],
                extra=list((found - expected).elements())[:10],
            )
        return cast("tuple[Card, ...]", tuple(deck))


def deal(
    deck: tuple[Card, ...], players: int, size: int
) -> tuple[tuple[tuple[Card, ...], ...], tuple[Card, ...]]:
    """Deal in blocks from the top. Returns the hands and the rest of the deck."""
    hands = tuple(deck[seat * size : (seat + 1) * size] for seat in range(players))
    return hands, deck[players * size :]
