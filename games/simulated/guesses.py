"""What a child does with numbers that are beyond them. A guess may happen to be right."""

from collections.abc import Iterable
from random import Random

from games.cards import Card
from games.learner.levels import Level
from games.tasks import Row

WIDEST_MISS = 12


def beyond(level: Level | None, shown: Iterable[Card | None]) -> bool:
    """Below the last level, that includes negative numbers, decimals and fractions."""
    if level is None or level is Level.BEYOND:
        return False
    secure_to = max((lower.highest for lower in Level if lower.highest < level.highest), default=0)
    cards = [card for card in shown if card is not None]
    return not all(isinstance(card, int) and 0 <= card <= secure_to for card in cards)


def sort(held: tuple[Card, ...], loose: tuple[Card, ...], random: Random) -> tuple[Card, ...]:
    row = list(held)
    for card in loose:
        row.insert(random.randint(0, len(row)), card)
    return tuple(row)


def claim(hand: tuple[Card, ...], random: Random) -> tuple[Card, ...]:
    return tuple(card for card in hand if random.random() < 0.5)


def free_places(row: Row) -> list[int]:
    return [position for position, card in enumerate(row) if card is None]


def total(right: int, random: Random) -> int:
    return random.randint(max(0, right - WIDEST_MISS), right + WIDEST_MISS)
