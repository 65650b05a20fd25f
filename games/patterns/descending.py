"""Laying a new hand out from largest to smallest: 90, 61, 12."""

from msgspec.structs import replace

from games.courses import (
    SORTS,
    Course,
    Material,
    climbing,
)
from games.courses.ladders import FITS
from games.courses.pools import PLAIN, plain, plain_cards
from games.decks import DECKS
from games.errors import gettext_noop
from games.options import Options
from games.patterns.base import Advice, Thinking, Trace
from games.patterns.comparing import aiming_at
from games.patterns.kinds import Kind
from games.questions import SortQuestion
from games.setups import Setup
from games.tasks import SortAnswer

ADVICE = Advice(
    title=gettext_noop("Sorting from largest to smallest"),
    may_be=gettext_noop("%(name)s may be sorting from largest to smallest."),
    question=gettext_noop(
        "Hand over cards for 61, 12 and 90. Say: “Put these in order from smallest to "
        "largest. Where does the smallest go?” Watch which end they start from."
    ),
    activity=gettext_noop(
        "Draw steps that rise from left to right. Lay five number cards on them, always "
        "finding the smallest first, and read the row aloud. Do it twice more, the last time "
        "without the steps."
    ),
    for_parents=gettext_noop(
        "%(name)s may be starting with the biggest number when asked to start with the smallest."
    ),
    at_home=gettext_noop(
        "Write five numbers on scraps of paper. Ask for the smallest and put it on the left, "
        "then the next smallest. Check the row against a ruler or tape measure."
    ),
)
WITH_OTHER_NUMBERS = replace(
    ADVICE,
    question=gettext_noop(
        "Write three of the numbers that they played with on cards. Say: “Put these in order from "
        "smallest to largest. Which is the smallest, and where does it go?” Watch whether they "
        "pick the wrong card, or start from the wrong end."
    ),
    at_home=gettext_noop(
        "Write five numbers of the kind used in class on scraps of paper. Ask for the smallest "
        "and put it on the left, then the next smallest. Read the row aloud, checking that each "
        "number is bigger than the one before."
    ),
)


def _sort(answer: SortAnswer) -> Trace | None:
    if answer.held:
        return None
    solution = answer.solution
    return Trace(aiming_at(solution[::-1], answer.laid, solution), shows=len(solution) > 1)


def _practice(players: int) -> Setup:
    # Small hands make short rounds, and each round begins with a new hand to sort.
    return Setup("between", Options(hand_size=4, rounds=6))


WORKOUT = Course(
    title=gettext_noop("Up the stairs"),
    tip=gettext_noop("Find the smallest number, and put it first, on the left."),
    sample=(12, 61, 90),
    materials={
        deck: Material(
            [SortQuestion(plain_cards(deck, 0.5, 0.9, 0.1))],
            practice=climbing(SORTS, plain(deck)),
            contrast=climbing(FITS, plain(deck)),
        )
        for deck in PLAIN
    },
)
THINKING = Thinking(
    advice=ADVICE,
    workout=WORKOUT,
    other_advice=dict.fromkeys(DECKS, WITH_OTHER_NUMBERS),
    predicts={SortAnswer: _sort},
    practice=_practice,
    kinds=tuple(Kind),
    decks=("", *DECKS),
)
