"""The questions of a check-up with one deck, found among the cards of a deal.

Nothing here knows a deck: the patterns themselves say which cards would mislead.
"""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from games.cards import Card, value
from games.decks import Deck
from games.learner.checkup.probes import Probe, claim_of, sort_of
from games.patterns import Pattern
from games.patterns.kinds import kind_of
from games.questions import Question
from games.tasks import SortAnswer

TRIES = 12
NEIGHBOURS = 14
"""Cards from a run of so many are close enough to share a whole part or a first digit."""
OF_ANY_NUMBERS = (Pattern.DESCENDING, Pattern.ONE_BOUND)
OF_THE_PRINTED_DECK = (Pattern.ONES_FIRST, Pattern.TENS_ONLY)


def own_patterns(deck: Deck) -> list[Pattern]:
    """The ways of misreading this deck's numbers."""
    kind, others = kind_of(deck.sample), (*OF_ANY_NUMBERS, *OF_THE_PRINTED_DECK)
    return [one for one in Pattern if kind in one.thinking.kinds and one not in others]


def probes(deck: Deck) -> tuple[Probe, ...]:
    """The first is the opener."""

    def probe(task: str, cards: int, pattern: Pattern | None = None) -> Probe:
        aimed = () if pattern is None else (pattern,)
        if task == "sort":
            ask = partial(_ask, deck, sort_of, cards, pattern)
            return Probe("sort", cards, 0, frozenset((Pattern.DESCENDING, *aimed)), ask)
        ask = partial(_ask, deck, claim_of, cards + 2, pattern)
        return Probe("claim", cards, 0, frozenset((Pattern.ONE_BOUND, *aimed)), ask)

    aimed = (probe("sort", 4, pattern) for pattern in own_patterns(deck))
    return probe("sort", 3), probe("sort", 2), probe("claim", 4), *aimed


def _ask(
    deck: Deck,
    question_of: Callable[[Sequence[Card], Random], Question],
    count: int,
    pattern: Pattern | None,
    random: Random,
) -> Question:
    deal = sorted(deck.draw(random), key=lambda card: float(value(card)))
    if pattern is None:
        return question_of(_plain(deal, count, own_patterns(deck), random), random)
    return question_of(_misleading(deal, count, pattern, random), random)


def _plain(deal: list[Card], count: int, patterns: list[Pattern], random: Random) -> list[Card]:
    """One card from each stretch of the deal, and if it can, none that a pattern misplaces."""
    stretch = len(deal) // count
    cards: list[Card] = []
    for start in range(0, count * stretch, stretch):
        for card in random.sample(deal[start : start + stretch], min(stretch, TRIES // 3)):
            if not cards or not any(_misleads(one, (cards[-1], card)) for one in patterns):
                break
        cards.append(card)
    return cards


def _misleading(deal: list[Card], count: int, pattern: Pattern, random: Random) -> list[Card]:
    """Cards that the pattern would lay in a wrong order, and not simply backwards."""
    for attempt in range(TRIES):
        run = len(deal) if attempt % 2 else NEIGHBOURS
        start = random.randint(0, len(deal) - run)
        cards = [deal[at] for at in sorted(random.sample(range(start, start + run), count))]
        if _misleads(pattern, cards) and not _chance(pattern, cards, cards[::-1]):
            break
    return cards


def _misleads(pattern: Pattern, rising: Sequence[Card]) -> bool:
    return _chance(pattern, rising, rising) < 0.5


def _chance(pattern: Pattern, rising: Sequence[Card], laid: Sequence[Card]) -> float:
    """That a child who follows the pattern lays the cards so."""
    answer = SortAnswer((), tuple(rising), tuple(laid))
    applies = kind_of(rising) in pattern.thinking.kinds
    trace = pattern.thinking.predicts[SortAnswer](answer) if applies else None
    return trace.given if trace and trace.shows else answer.right
