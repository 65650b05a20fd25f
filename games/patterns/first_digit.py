"""Comparing from the first digit, whatever the numbers' lengths: 120 before 89."""

from functools import cache
from random import Random

from games.cards import Card
from games.courses import (
    COMPARING,
    SHORT_SORTS,
    Course,
    Material,
    climbing,
    pairs,
)
from games.errors import gettext_noop
from games.patterns.base import Advice, Thinking, Trace, new_hands
from games.patterns.comparing import PREDICTIONS, by_keys
from games.patterns.digits import ones_first_pull
from games.patterns.kinds import Kind, kind_of
from games.patterns.written import in_turn
from games.tasks.base import Task
from games.tasks.nearest import NEAREST

ADVICE = Advice(
    title=gettext_noop("Comparing the first digits, whatever their place"),
    may_be=gettext_noop(
        "%(name)s may be comparing numbers from the first digit, without looking at how many "
        "digits they have."
    ),
    question=gettext_noop(
        "Write 7 and 65, then 89 and 120. For each pair ask: “Which is larger, and how do you "
        "know?” Listen for “7 is more than 6” or “8 is more than 1”."
    ),
    activity=gettext_noop(
        "Build 7 and 65 with blocks, and write them in place-value columns, ones under ones. Say "
        "what each first digit is worth: 7 ones, 6 tens. Do the same with 89 and 120. Then try "
        "three pairs of whole numbers with no blocks, asking first: “Which has more digits?”"
    ),
    for_parents=gettext_noop(
        "%(name)s may be looking at the first digit to tell which number is bigger, so that 7 "
        "seems bigger than 65, or 89 bigger than 120."
    ),
    at_home=gettext_noop(
        "Find pages 7 and 65 in a thick book, then pages 89 and 120. Each time, ask which is "
        "further on before you look. Talk about what the first digit stands for: ones, tens or "
        "hundreds."
    ),
)


@cache
def _digit_by_digit(card: int) -> int:
    """As in a dictionary: 5, 50, 500, 51."""
    return in_turn(_lined_up_on_the_left(card), len(str(card)))


@cache
def _lined_up_on_the_left(card: int) -> int:
    """5, 50 and 500 seem the same."""
    return int(str(card).ljust(5, "0"))


@cache
def _then_rightly(card: int) -> int:
    """Only the first digit misleads: 5, 51, 500."""
    return in_turn(_first_digit(card), card)


def _first_digit(card: int) -> int:
    return int(str(card)[0])


KEYS = ((0.8, _digit_by_digit), (0.2, _then_rightly))
VARIANTS = ((0.6, _digit_by_digit), (0.4, _lined_up_on_the_left))


def _trace(answer: Task) -> Trace:
    """With long numbers, some children stop at the first digit and guess.

    That is weighed as a second form, or it would be taken for `tens-only`. But only a mistake
    between numbers of different lengths is evidence to show.
    """
    cards = answer.compared
    if len({len(str(card)) for card in cards}) == 1:
        trace = Trace(answer.right, shows=False)
    else:
        trace = by_keys(KEYS, answer, VARIANTS, ones_first_pull(cards))
    if kind_of(cards) != Kind.LARGE:
        return trace
    return trace._replace(forms=(trace, by_keys([(1, _first_digit)], answer)))


def _material(digits: int, *examples: tuple[Card, Card]) -> Material:
    """Numbers of so many digits, among shorter ones that mostly start with a larger digit."""
    unit = 10 ** (digits - 1)

    def pool(random: Random, step: int) -> list[int]:
        longer = random.sample(range(2 * unit + 1, (6 if step < 2 else 9) * unit), 3)
        return [*longer, *random.sample(range(unit * 3 // 10, unit), 3)]

    return Material(pairs(*examples), climbing(COMPARING, pool), climbing(SHORT_SORTS, pool))


WORKOUT = Course(
    title=gettext_noop("What is each digit worth?"),
    tip=gettext_noop("Count the digits first. A whole number with more digits is larger."),
    sample=(89, 120),
    materials={
        "thousand": _material(3, (120, 89), (74, 213)),
        "": _material(2, (32, 7), (8, 41)),
        "ten-thousand": _material(4, (2130, 985)),
    },
)
THINKING = Thinking(
    advice=ADVICE,
    workout=WORKOUT,
    predicts=dict.fromkeys(PREDICTIONS, _trace),
    practice=new_hands("thousand", hand_size=8),
    kinds=(Kind.TO_100, Kind.LARGE),
    forms={Kind.LARGE: 2},
    decks=("", "thousand", "ten-thousand"),
    also_harms=(NEAREST,),
)
