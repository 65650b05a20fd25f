"""Comparing the ones digits first, or reading the digits backwards: 71 before 28."""

from msgspec.structs import replace

from games.cards import Card
from games.courses import (
    COMPARING,
    SHORT_SORTS,
    Course,
    Material,
    climbing,
    pairs,
)
from games.courses.pools import different_starts, same_start
from games.errors import gettext_noop
from games.options import Options
from games.patterns.base import Advice, Thinking, Trace
from games.patterns.comparing import PREDICTIONS, by_keys
from games.patterns.digits import (
    ONES_FIRST_KEYS,
    ONES_FIRST_LARGE_KEYS,
    ONES_FIRST_NEGATIVE_KEYS,
    ones_first_pull,
)
from games.patterns.kinds import WHOLE, Kind, kind_of
from games.setups import Setup
from games.tasks.base import Task
from games.tasks.nearest import NEAREST

ADVICE = Advice(
    title=gettext_noop("Comparing the ones digits first"),
    may_be=gettext_noop(
        "%(name)s may be comparing the ones digits first, or reading the digits backwards."
    ),
    question=gettext_noop(
        "Write 71 and 28. Ask: “Read these to me. Which is larger, and how do you know?” "
        "Listen for “8 is more than 1”, or for 71 read as seventeen."
    ),
    activity=gettext_noop(
        "Build 28 and 71 with tens and ones blocks. Count the tens of each and say which is "
        "larger. Do the same with 19 and 52, and with 36 and 63. Then try three pairs with "
        "no blocks, underlining the tens first."
    ),
    for_parents=gettext_noop(
        "%(name)s may be looking at the last digit to tell which number is bigger, so that "
        "28 seems bigger than 71."
    ),
    at_home=gettext_noop(
        "Make 28 and 71 from pasta or buttons, in piles of ten. Ask which has more piles, and "
        "so which is bigger. Take turns to choose two more numbers."
    ),
)
WITH_LARGE_NUMBERS = replace(
    ADVICE,
    question=gettext_noop(
        "Write 512 and 268. Ask: “Read these to me. Which is larger, and how do you know?” Listen "
        "for “8 is more than 2”, or for digits read from the right."
    ),
    activity=gettext_noop(
        "Build 268 and 512 with hundreds, tens and ones blocks, and write them in place-value "
        "columns. Count the hundreds of each and say which is larger. Do the same with 347 and "
        "743. Then try three pairs with no blocks, underlining the largest place first."
    ),
    for_parents=gettext_noop(
        "%(name)s may be looking at the last digit to tell which number is bigger, so that 268 "
        "seems bigger than 512."
    ),
    at_home=gettext_noop(
        "Make 268 and 512 with paper money marked 100, 10 and 1. Ask which has more hundreds, and "
        "so which is bigger. Take turns to choose two more numbers."
    ),
)

KEYS = {
    Kind.TO_100: ONES_FIRST_KEYS,
    Kind.LARGE: ONES_FIRST_LARGE_KEYS,
    Kind.NEGATIVE: ONES_FIRST_NEGATIVE_KEYS,
}


def _trace(answer: Task) -> Trace:
    cards = answer.compared
    return by_keys(KEYS[kind_of(cards)], answer, pull=ones_first_pull(cards))


def _practice(players: int) -> Setup:
    # The whole deck, where the ones and the tens disagree about half of all pairs.
    return Setup("between", Options(hand_size=6, rounds=4))


def _material(digits: int, *examples: tuple[Card, Card], sign: int = 1) -> Material:
    """The contrast is that the ones do decide, when all else is the same."""
    return Material(
        pairs(*examples),
        practice=climbing(COMPARING, different_starts(digits, sign)),
        contrast=climbing(SHORT_SORTS, same_start(digits, sign)),
    )


WORKOUT = Course(
    title=gettext_noop("Big places first"),
    tip=gettext_noop("Start on the left: one ten is more than nine ones."),
    sample=(28, 71),
    materials={
        "": _material(2, (71, 28), (19, 52), (61, 37)),
        "thousand": _material(3, (512, 268), (149, 321)),
        "ten-thousand": _material(4, (4121, 2368)),
        "negative": _material(2, (-18, -41), sign=-1),
    },
)
THINKING = Thinking(
    advice=ADVICE,
    workout=WORKOUT,
    other_advice=dict.fromkeys(("thousand", "ten-thousand"), WITH_LARGE_NUMBERS),
    predicts=dict.fromkeys(PREDICTIONS, _trace),
    practice=_practice,
    kinds=WHOLE,
    decks=("", "thousand", "ten-thousand", "negative"),
    also_harms=(NEAREST,),
)
