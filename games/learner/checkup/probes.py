"""The sorts of question that a check-up chooses among, before they have cards."""

from collections.abc import Callable, Sequence
from math import factorial
from random import Random
from typing import Literal

from msgspec import Struct

from games.cards import Card
from games.length import SECONDS, SECONDS_A_SORTED_CARD, SECONDS_AFTER_A_TURN
from games.moves import Claim, Say, Sort
from games.patterns import Pattern
from games.questions import ClaimQuestion, Question, SortQuestion

TOTALS_GUESSED_AMONG = 15
Rising = Callable[[int, Random], Sequence[Card]]
"""Draws so many cards, in rising order."""


class Probe(Struct, frozen=True, eq=False):
    task: Literal["sort", "claim", "say"]
    cards: int
    """To be sorted, or in the hand of a claim."""
    step: int
    """How hard its numbers are: a child who is secure with more steps than this knows them."""
    shows: frozenset[Pattern]
    """The patterns that would lead to a wrong answer."""
    ask: Callable[[Random], Question]
    within_tens: int = 1
    """How many answers `tens-only` may lead to, if it shows. One of them is right."""

    @property
    def seconds(self) -> float:
        return _seconds(self.task, self.cards)

    @property
    def answers(self) -> int:
        """How many there are to guess among."""
        if self.task == "say":
            return TOTALS_GUESSED_AMONG
        return factorial(self.cards) if self.task == "sort" else 1 << self.cards


def seconds_for(question: Question) -> float:
    return _seconds(question.task, len(question.cards) if isinstance(question, SortQuestion) else 0)


def _seconds(task: str, cards: int) -> float:
    if task == "sort":
        return SECONDS_AFTER_A_TURN + SECONDS[Sort] + SECONDS_A_SORTED_CARD * cards
    return SECONDS_AFTER_A_TURN + SECONDS[Claim if task == "claim" else Say]


def sorting(cards: int, step: int, rising: Rising, *shows: Pattern, within_tens: int = 6) -> Probe:
    def ask(random: Random) -> Question:
        return sort_of(rising(cards, random), random)

    return Probe("sort", cards, step, frozenset((Pattern.DESCENDING, *shows)), ask, within_tens)


def claiming(cards: int, step: int, rising: Rising, *shows: Pattern, within_tens: int = 1) -> Probe:
    def ask(random: Random) -> Question:
        return claim_of(rising(cards + 2, random), random)

    return Probe("claim", cards, step, frozenset((Pattern.ONE_BOUND, *shows)), ask, within_tens)


def sort_of(rising: Sequence[Card], random: Random) -> SortQuestion:
    """Leaving the cards as they came is neither right nor `descending`, unless there are two."""
    while True:
        cards = tuple(random.sample(rising, len(rising)))
        if len(cards) == 2 or tuple(rising) not in (cards, cards[::-1]):
            return SortQuestion(cards)


def claim_of(rising: Sequence[Card], random: Random) -> ClaimQuestion:
    """With cards below, inside and above the range, so `one-bound` shows with either end."""
    low = random.randint(1, len(rising) - 4)
    high = random.randint(low + 2, len(rising) - 2)
    hand = [card for at, card in enumerate(rising) if at not in (low, high)]
    random.shuffle(hand)
    return ClaimQuestion(rising[low], rising[high], tuple(hand))
