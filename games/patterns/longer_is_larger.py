"""Reading what follows the decimal point as a whole number: 0.5 before 0.45."""

from functools import cache

from games.courses import (
    COMPARING,
    SHORT_SORTS,
    Course,
    Material,
    climbing,
    pairs,
)
from games.courses.pools import mixed_decimals, one_of_each_length
from games.errors import gettext_noop
from games.patterns.base import Advice, Thinking, new_hands
from games.patterns.kinds import Kind
from games.patterns.misreading import Misreading
from games.patterns.written import decimal, in_turn
from games.tasks.nearest import NEAREST

ADVICE = Advice(
    title=gettext_noop("Taking longer decimals for larger"),
    may_be=gettext_noop(
        "%(name)s may be reading the decimal part as a whole number, so that longer decimals seem "
        "larger."
    ),
    question=gettext_noop(
        "Write 0.5 and 0.45. Ask: “Which is larger, and how do you know?” Listen for “45 is more "
        "than 5”."
    ),
    activity=gettext_noop(
        "Shade 0.5 and 0.45 on a hundred square each: 5 whole columns, against 4 columns and 5 "
        "small squares. Write both in place-value columns and compare the tenths first. Do the "
        "same with 0.3 and 0.18. Then try 0.4 and 0.47, where the longer one is larger."
    ),
    for_parents=gettext_noop(
        "%(name)s may be thinking that a decimal with more digits is always bigger, so that 0.45 "
        "seems bigger than 0.5."
    ),
    at_home=gettext_noop(
        "Find 0.5 metres (50 cm) and 0.45 metres (45 cm) on a tape measure, and ask which is "
        "longer. Then try 0.3 and 0.18 metres, and 0.4 and 0.47 metres, guessing first."
    ),
)


@cache
def _as_a_whole_number(card: str) -> int:
    """0.05 seems the same as 0.5."""
    whole, part, _places = decimal(card)
    return in_turn(whole, part)


@cache
def _by_length(card: str) -> int:
    whole, part, places = decimal(card)
    return in_turn(whole, places, part)


@cache
def _by_length_alone(card: str) -> int:
    whole, _part, places = decimal(card)
    return in_turn(whole, places)


@cache
def _zeros_make_it_small(card: str) -> int:
    """0.08 is known to be less than 0.3."""
    whole, part, places = decimal(card)
    return in_turn(whole, len(str(part)) - places, part)


MISREADING = Misreading(
    mark=".",
    keys=((0.75, _as_a_whole_number), (0.25, _by_length)),
    variants=((0.6, _as_a_whole_number), (0.2, _zeros_make_it_small), (0.2, _by_length_alone)),
)


WORKOUT = Course(
    title=gettext_noop("Tenths first"),
    tip=gettext_noop("Compare the tenths first, however many digits follow."),
    sample=("0.45", "0.5"),
    materials={
        "decimals": Material(
            pairs(("0.5", "0.45"), ("0.27", "0.4")),
            practice=climbing(COMPARING, mixed_decimals),
            contrast=climbing(SHORT_SORTS, one_of_each_length),
        )
    },
)
THINKING = Thinking(
    advice=ADVICE,
    workout=WORKOUT,
    predicts=MISREADING.predicts,
    practice=new_hands("decimals", hand_size=8),
    kinds=(Kind.DECIMALS, Kind.MIXED),
    decks=("decimals",),
    also_harms=(NEAREST,),
)
