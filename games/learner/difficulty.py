"""How hard a task is for a child who is unsure of its numbers, and how often a guess is right."""

from collections.abc import Sequence
from itertools import pairwise
from math import factorial, log
from typing import Literal

from games.cards import Card, in_order, value
from games.tasks import (
    Answer,
    ClaimAnswer,
    FitAnswer,
    NearestAnswer,
    PlaceAnswer,
    SayAnswer,
    SortAnswer,
)

Comparison = Literal["longer", "longer-but-lower", "plain", "misleading", "rearranged"]

EACH_DOUBLING = 0.3
"""What twice as many comparisons add to the hardest one."""
CROSSING_A_TEN = 0.8
SAYING_NONE = 0.4
"""How often a child who cannot tell picks no card, or says that a card fits nowhere."""


def comparison(smaller: Card, larger: Card) -> Comparison:
    """`longer-but-lower` is 89 and 120, `misleading` 28 and 71, and `rearranged` 27 and 72."""
    if not (isinstance(smaller, int) and isinstance(larger, int)) or smaller < 0:
        return "plain"
    low, high = str(smaller), str(larger)
    if len(low) != len(high):
        return "longer-but-lower" if low > high else "longer"
    if sorted(low) == sorted(high):
        return "rearranged"
    return "misleading" if any(map(str.__gt__, low, high)) else "plain"


def difficulty(answer: Answer, comparisons: dict[Comparison, float]) -> float:
    """In log odds, where 0 is one plain comparison."""
    if isinstance(answer, SayAnswer):
        return CROSSING_A_TEN * answer.crosses_ten
    kinds = [comparison(*pair) for pair in _deciding_pairs(answer)] or ["plain"]
    return max(comparisons[kind] for kind in kinds) + EACH_DOUBLING * log(len(kinds), 2)


def _deciding_pairs(answer: Answer) -> list[tuple[Card, Card]]:
    """The neighbours in size that the child must tell apart, the smaller first."""
    match answer:
        case SortAnswer(_, loose, laid):
            return _beside(loose, laid)
        case ClaimAnswer(hand, low, high):
            return _beside((low, high), (*hand, low, high))
        case NearestAnswer(hand, drawn):
            return _beside((drawn,), (*hand, drawn))
        case PlaceAnswer() | FitAnswer():
            return _beside((answer.card,), answer.face_up)
    return []


def _beside(these: Sequence[Card], among: Sequence[Card]) -> list[tuple[Card, Card]]:
    pairs = pairwise(in_order(among))
    return [(a, b) for a, b in pairs if (a in these or b in these) and value(a) != value(b)]


def guessing(answer: Answer) -> float:
    """The chance of a right answer from a child who cannot tell. It ignores the answer given."""
    match answer:
        case SortAnswer(held, _, laid):
            return factorial(len(held)) / factorial(len(laid))
        case ClaimAnswer(hand):
            return SAYING_NONE * (not answer.solution) + (1 - SAYING_NONE) * 0.5 ** len(hand)
        case NearestAnswer(hand):
            return len(answer.solution) / len(hand)
        case PlaceAnswer():
            return len(answer.solution) / len(answer.free)
        case FitAnswer() if answer.solution:
            return len(answer.solution) / (len(answer.free) + 1)
        case FitAnswer():
            return SAYING_NONE + (1 - SAYING_NONE) / (len(answer.free) + 1)
    return 0.05
