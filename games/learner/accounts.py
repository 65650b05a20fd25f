"""The accounts that the model weighs of a child, and the chance of one answer under each.

An account has a level, a grasp of the numbers from there on, a rate of slips, and a pattern or
none. One topic's *table* has a row for each grasp, with a cell for each pattern and slip rate.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp, log

from msgspec import Struct
from msgspec.structs import replace

from games.learner.difficulty import SAYING_NONE, Comparison, difficulty, guessing
from games.learner.topics import RANGES, Topic
from games.patterns import Pattern
from games.patterns.evidence import explain
from games.patterns.kinds import Kind
from games.tasks import (
    Answer,
    ClaimAnswer,
    FitAnswer,
    NearestAnswer,
    PlaceAnswer,
    SayAnswer,
    SortAnswer,
)

Table = Sequence[float]


class Fitted(Struct, frozen=True, eq=False):
    """The numbers that come from real children. See docs/levels.md."""

    comparisons: dict[Comparison, float]
    """The difficulty of each, in log odds."""
    levels: tuple[float, ...]
    """The chance of each level before anything is seen, for the chance of a right answer."""


FITTED = Fitted(
    {"longer": -4, "longer-but-lower": -2, "plain": 0, "misleading": 0.5, "rearranged": 1.5},
    (0.5, 0.06, 0.16, 0.05, 0.05, 0.18),
)

SECURE, SHAKY, PARTLY, GUESSING = range(4)
GRASPS = (4.5, 1.2, 0.2, -1.8)
"""For each of those, the log odds of knowing the answer to one plain comparison."""
FALLS = {
    (GUESSING, GUESSING): 0.45,
    (PARTLY, GUESSING): 0.1,
    (PARTLY, PARTLY): 0.1,
    (SHAKY, PARTLY): 0.35,
}
"""A child's grasp of their level's own range and of those above it, each with its prior weight."""
SLIP_RATES = {0.01: 0.4, 0.1: 0.5, 0.2: 0.1}
HABIT = 0.6
"""How often a child follows their pattern where it applies."""
EACH_PATTERN = 0.04
"""Its chance before anything is seen."""
NEAREST_SLIPS = 2
"""Judging a distance takes more than order, so a secure child errs this many times as often."""

_KINDS = {
    **dict.fromkeys(RANGES, Kind.TO_100),
    Topic.NEGATIVE: Kind.NEGATIVE,
    Topic.DECIMALS: Kind.DECIMALS,
    Topic.FRACTIONS: Kind.FRACTIONS,
    Topic.PER_CENTO: Kind.MIXED,
    Topic.SUMS: Kind.TO_100,
}


@cache
def patterns_in(topic: Topic) -> tuple[Pattern | None, ...]:
    """None first, for the child who has no pattern."""
    return None, *(
        pattern
        for pattern in Pattern
        if _KINDS[topic] in pattern.thinking.kinds
        and (SayAnswer in pattern.thinking.predicts) == (topic is Topic.SUMS)
    )


@cache
def row_priors(topic: Topic) -> list[float]:
    others = len(patterns_in(topic)) - 1
    patterns = [1 - EACH_PATTERN * others] + [EACH_PATTERN] * others
    return [pattern * slips for pattern in patterns for slips in SLIP_RATES.values()]


@lru_cache(maxsize=2048)
def chances_of(answer: Answer, topic: Topic, fitted: Fitted) -> Table:
    """The chance of this very answer, under each account."""
    explanation = explain(answer)
    traces = explanation.tested if explanation else {}
    guess, right = guessing(answer), answer.right
    if right:
        slipped, guessed = 0.0, guess
    elif explanation:
        mixed, wild = explanation.slips.mixed, explanation.slips.wild
        slipped = 0.8 * mixed + 0.2 * wild / (1 - guess)
        guessed = 0.7 * wild + 0.3 * (1 - guess) * mixed
    else:
        slipped, guessed = 1, 1 - guess
    if not right and isinstance(answer, ClaimAnswer | FitAnswer):
        none = not answer.picked if isinstance(answer, ClaimAnswer) else answer.position is None
        guessed = SAYING_NONE * none + (1 - SAYING_NONE) * guessed
    nearest = isinstance(answer, NearestAnswer)
    careful = [
        (1 - rate) * right + rate * slipped
        for rate in (rate * (NEAREST_SLIPS if nearest else 1) for rate in SLIP_RATES)
    ]
    swayed = []
    for pattern in patterns_in(topic):
        if trace := pattern and traces.get(pattern):
            swayed.append((HABIT * trace.pull, trace.given))
        elif nearest and pattern and answer.skill in pattern.thinking.also_harms:
            swayed.append((HABIT / 2, guessed))
        else:
            swayed.append((0, 0))
    hardness = difficulty(answer, fitted.comparisons)
    cells = []
    for grasp in GRASPS:
        knows = 1 / (1 + exp(hardness - grasp))
        unswayed = [knows * chance + (1 - knows) * guessed for chance in careful]
        cells += [pull * given + (1 - pull) * own for pull, given in swayed for own in unswayed]
    return tuple(cells)


@lru_cache(maxsize=2048)
def table_of(answer: Answer, topic: Topic, fitted: Fitted) -> Table:
    """The logarithms of `chances_of`, which add up over answers."""
    return tuple(log(chance or 1e-300) for chance in chances_of(answer, topic, fitted))


def rightly(answer: Answer) -> Answer | None:
    """The same task, answered rightly. None for placing a card that has no place."""
    match answer:
        case SortAnswer():
            return replace(answer, laid=answer.solution)
        case ClaimAnswer():
            return replace(answer, picked=answer.solution)
        case NearestAnswer():
            return replace(answer, card=answer.solution[0])
        case SayAnswer():
            return replace(answer, said=answer.solution)
        case FitAnswer():
            return replace(answer, position=next(iter(answer.solution), None))
        case PlaceAnswer():
            return replace(answer, position=answer.solution[0]) if answer.solution else None
