"""What a child answers for whom a kind of number is too hard.

They get several cards wrong at once, as no slip does. Unless the diagnosis weighs that too, the
pattern that comes nearest is named.
"""

from games.cards import Card, value
from games.patterns.base import Trace
from games.patterns.comparing import PREDICTIONS, Keys, by_keys
from games.patterns.kinds import Kind
from games.patterns.written import decimal, top_and_bottom
from games.tasks import SayAnswer
from games.tasks.base import Task
from games.tasks.slips import Slips

SECURE_TO = {Kind.TO_100: (0, 10, 20), Kind.LARGE: (1000,)}
"""A child may be sure of whole numbers up to one of these, and mostly guess above it."""
GUESSED_WITHIN = {3: 0.4, 10: 0.45, 50: 0.1}
"""How far out a guessed total may be, each with its weight."""
A_TEN_OUT = 0.05
"""The rest. A guesser who lands there now and then has not dropped a carry."""


def _all_alike(_card: Card) -> int:
    return 0


def _alike_below_zero(card: int) -> int:
    return max(card, -1)


def _whole_part(card: str) -> int:
    return decimal(card).whole


def _which_third(card: Card) -> int:
    top, bottom = value(card).as_integer_ratio()
    return 3 * top // bottom


def _numerator(card: str) -> int:
    return top_and_bottom(card)[0]


def _parts_missing(card: str) -> int:
    top, bottom = top_and_bottom(card)
    return top - bottom


KEYS: dict[Kind, Keys] = {
    Kind.LARGE: ((1, _all_alike),),
    Kind.NEGATIVE: ((0.7, _alike_below_zero), (0.3, _all_alike)),
    Kind.DECIMALS: ((0.7, _whole_part), (0.3, _all_alike)),
    Kind.FRACTIONS: (
        (0.3, _all_alike),
        (0.2, _which_third),
        (0.25, _numerator),
        (0.25, _parts_missing),
    ),
    Kind.MIXED: ((0.5, _all_alike), (0.5, _which_third)),
}


def guesses(answer: Task, kind: Kind) -> Trace | None:
    return by_keys(KEYS[kind], answer) if kind in KEYS and type(answer) in PREDICTIONS else None


def guesses_above(answer: Task, kind: Kind, slips: Slips) -> list[float | None]:
    """For each of `SECURE_TO`, the chance of guessing the answer. None if no number is above it."""
    if kind not in SECURE_TO:
        return []
    if isinstance(answer, SayAnswer):
        largest, miss = max(answer.before, answer.solution), abs(answer.said - answer.solution)
        given = sum(weight / (2 * far + 1) for far, weight in GUESSED_WITHIN.items() if miss <= far)
        given += A_TEN_OUT / 2 * (miss == 10)
    else:
        largest, given = max(map(int, answer.compared)), slips.wild
    return [given if largest > secure else None for secure in SECURE_TO[kind]]
