"""Taking any tenths for more than any hundredths, and so on: 0.45 before 0.4."""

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
    title=gettext_noop("Taking shorter decimals for larger"),
    may_be=gettext_noop(
        "%(name)s may be taking any number of tenths for more than any number of hundredths, so "
        "that shorter decimals seem larger."
    ),
    question=gettext_noop(
        "Write 0.4 and 0.45. Ask: “Which is larger, and how do you know?” Listen for “tenths are "
        "bigger than hundredths”, with no thought of how many there are."
    ),
    activity=gettext_noop(
        "Shade 0.4 on a hundred square: 4 whole columns, or 40 hundredths. Shade 5 more small "
        "squares to make 0.45, and ask whether the shaded part grew or shrank. Shade and compare "
        "0.2 and 0.61. Then try 0.7 and 0.38, where the shorter one is larger."
    ),
    for_parents=gettext_noop(
        "%(name)s may be thinking that a decimal with fewer digits is always bigger, so that 0.4 "
        "seems bigger than 0.45."
    ),
    at_home=gettext_noop(
        "Find 0.4 metres (40 cm) and 0.45 metres (45 cm) on a tape measure, and ask which is "
        "longer. Then try 0.2 and 0.61 metres, and 0.7 and 0.38 metres, guessing first."
    ),
)


@cache
def _by_shortness(card: str) -> int:
    whole, part, places = decimal(card)
    return in_turn(whole, -places, part)


@cache
def _by_shortness_alone(card: str) -> int:
    whole, _part, places = decimal(card)
    return in_turn(whole, -places)


@cache
def _as_a_denominator(card: str) -> int:
    """0.3 seems more than 0.4, as a third is more than a quarter."""
    whole, part, _places = decimal(card)
    return in_turn(whole, -part)


MISREADING = Misreading(
    mark=".",
    keys=((1, _by_shortness),),
    variants=((0.6, _by_shortness_alone), (0.4, _as_a_denominator)),
)


WORKOUT = Course(
    title=gettext_noop("Every place adds a little"),
    tip=gettext_noop("Add zeros until the decimals are the same length, and then compare."),
    sample=("0.4", "0.45"),
    materials={
        "decimals": Material(
            pairs(("0.45", "0.4"), ("0.3", "0.36")),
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
