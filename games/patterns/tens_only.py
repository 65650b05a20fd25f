"""Ordering by the tens, and guessing within a ten: 34, 31, 38, 52."""

from collections.abc import Callable
from functools import partial
from typing import Any

from games.cards import Card
from games.courses import (
    COMPARING,
    SHORT_SORTS,
    SORTS,
    Course,
    Material,
    climbing,
    pairs,
)
from games.courses.pools import different_starts, same_start
from games.errors import gettext_noop
from games.options import HIGHEST_CARD, Options
from games.patterns.base import Advice, Thinking, Trace
from games.patterns.comparing import FITTING_PULL, Keys, fit_by, orders_of_ties, place_by
from games.patterns.digits import keeping_the_sign, tens
from games.patterns.kinds import WHOLE, Kind, kind_of
from games.setups import Setup
from games.tasks import ClaimAnswer, FitAnswer, PlaceAnswer, SortAnswer
from games.tasks.base import Task
from games.tasks.nearest import NEAREST

ADVICE = Advice(
    title=gettext_noop("Looking only at the tens"),
    may_be=gettext_noop(
        "%(name)s may be ordering by the tens, and guessing when the tens are the same."
    ),
    question=gettext_noop(
        "Write 34, 31 and 38. Ask: “Which comes first, and how do you know?” Then ask: "
        "“Is 41 between 43 and 58?” Listen for whether the ones are mentioned."
    ),
    activity=gettext_noop(
        "Draw a number line from 30 to 40. Take turns to put 34, 31, 38 and 36 on it, saying "
        "“same tens, so look at the ones”. Then order four numbers from the sixties with no "
        "line, and draw one to check."
    ),
    for_parents=gettext_noop(
        "%(name)s may be unsure of the order of numbers that start with the same digit, such "
        "as 34 and 31."
    ),
    at_home=gettext_noop(
        "Name two pages of a book that are close together, such as 34 and 31. Ask which comes "
        "first, then turn the pages together to find out."
    ),
)
WITH_LARGE_NUMBERS = Advice(
    title=gettext_noop("Looking only at the larger places"),
    may_be=gettext_noop(
        "%(name)s may be ordering by the larger places, and guessing when two numbers start the "
        "same."
    ),
    question=gettext_noop(
        "Write 374, 318 and 371. Ask: “Put these in order from smallest to largest. How do you "
        "know?” Listen for whether the tens, and then the ones, are mentioned."
    ),
    activity=gettext_noop(
        "Write 374, 318 and 371 in place-value columns, and cover the digits. Uncover one column "
        "at a time from the left, saying “the same, so look at the next place” until the order is "
        "certain. Then order four more numbers that start the same, with no columns."
    ),
    for_parents=gettext_noop(
        "%(name)s may be unsure of the order of numbers that start with the same digits, such as "
        "374 and 371."
    ),
    at_home=gettext_noop(
        "Name two pages of a thick book that are close together, such as 174 and 171. Ask which "
        "comes first, then turn the pages together to find out."
    ),
)


def _largest_place(card: int) -> int:
    """374 seems to be 300, and 4070 to be 4000."""
    return card - card % int(10 ** max(1, len(str(card)) - 1))


def _hundreds(card: int) -> int:
    return card // 100


def _tens_either_side_of_zero(card: int) -> int:
    return int(card / 10)


FORMS: dict[Kind, tuple[Keys, ...]] = {
    Kind.TO_100: ([(1, tens)],),
    Kind.LARGE: ([(1, tens)], [(0.65, _largest_place), (0.35, _hundreds)]),
    Kind.NEGATIVE: (
        [(0.45, keeping_the_sign(tens)), (0.35, tens), (0.2, _tens_either_side_of_zero)],
    ),
}
"""What a child sees of a card. With long numbers, some stop at the tens and some sooner."""


def _trace(predict: Callable[[Keys, Any], Trace], answer: Task) -> Trace:
    return Trace.of_forms([predict(keys, answer) for keys in FORMS[kind_of(answer.compared)]])


def _sort(keys: Keys, answer: SortAnswer) -> Trace:
    cards, kept = answer.held + answer.loose, answer.held_stay_in_order
    given, shows = 0.0, False
    for weight, key in keys:
        sizes = list(map(key, answer.laid))
        orders = orders_of_ties(sizes)
        shows |= orders > 1
        if sizes == sorted(sizes):
            fittings = orders // orders_of_ties(list(map(key, answer.held)))
            as_they_came = answer.laid == tuple(sorted(cards, key=key))
            given += weight * (0.5 / orders + 0.4 * kept / fittings + 0.1 * as_they_came)
    return Trace(given, shows, pull=FITTING_PULL if answer.held else 1)


def _claim(keys: Keys, answer: ClaimAnswer) -> Trace:
    """Cards in the same ten as an end are guessed at, all taken, or all left."""
    picked, solution = set(answer.picked), set(answer.solution)
    given, shows = 0.0, False
    for weight, key in keys:
        ends = key(answer.low), key(answer.high)
        unsure = {card for card in answer.hand if key(card) in ends}
        shows |= bool(unsure)
        if picked - unsure == solution - unsure:
            all_alike = 0.37 * (unsure <= picked) + 0.08 * (not unsure & picked)
            given += weight * (0.55 / 2 ** len(unsure) + all_alike)
    return Trace(given, shows)


def _practice(players: int) -> Setup:
    # A short deck, so that most cards share their ten with another.
    size = 8 if players <= 5 else 6
    highest = min(HIGHEST_CARD, max(40, players * size))
    return Setup("between", Options(hand_size=size, highest=highest, rounds=4))


def _material(digits: int, *examples: tuple[Card, Card], sign: int = 1) -> Material:
    """The contrast is that the larger places still come first."""
    return Material(
        pairs(*examples),
        practice=climbing([SORTS[0], *COMPARING[1:]], same_start(digits, sign)),
        contrast=climbing(SHORT_SORTS, different_starts(digits, sign)),
    )


WORKOUT = Course(
    title=gettext_noop("The ones count too"),
    tip=gettext_noop("When two numbers start the same, look at the next place."),
    sample=(31, 34, 38),
    helps=("blocks", "blocks", "line"),
    materials={
        "": _material(2, (36, 32), (43, 47), (25, 22)),
        "thousand": _material(3, (236, 232), (321, 325)),
        "ten-thousand": _material(4, (2135, 2132)),
        "negative": _material(2, (-22, -26), sign=-1),
    },
)
THINKING = Thinking(
    advice=ADVICE,
    workout=WORKOUT,
    other_advice=dict.fromkeys(("thousand", "ten-thousand"), WITH_LARGE_NUMBERS),
    predicts={
        SortAnswer: partial(_trace, _sort),
        ClaimAnswer: partial(_trace, _claim),
        PlaceAnswer: partial(_trace, place_by),
        FitAnswer: partial(_trace, fit_by),
    },
    practice=_practice,
    kinds=WHOLE,
    forms={kind: len(forms) for kind, forms in FORMS.items()},
    decks=("", "thousand", "ten-thousand", "negative"),
    also_harms=(NEAREST,),
)
