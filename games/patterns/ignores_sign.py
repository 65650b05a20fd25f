"""Ordering negative numbers by their digits: −3 before −7."""

from random import Random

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
from games.patterns.comparing import PREDICTIONS, Keys, by_keys
from games.patterns.kinds import Kind
from games.patterns.written import in_turn
from games.tasks.base import Task
from games.tasks.nearest import NEAREST

ADVICE = Advice(
    title=gettext_noop("Ignoring the minus sign"),
    may_be=gettext_noop(
        "%(name)s may be ordering negative numbers by their digits, as if they had no minus sign."
    ),
    question=gettext_noop(
        "Write −7, −3 and 5. Ask: “Put these in order from smallest to largest. How do you know?” "
        "Listen for “7 is more than 3”, and watch where the 5 goes."
    ),
    activity=gettext_noop(
        "Draw a thermometer from −10 to 10. Mark −7, −3 and 5, and ask which is coldest. Turn it "
        "on its side to make a number line, with −10 on the left: the further left, the smaller. "
        "Then order −12, 4, −2 and 0 with no line, and draw one to check."
    ),
    for_parents=gettext_noop(
        "%(name)s may be overlooking the minus sign, so that −7 seems bigger than −3."
    ),
    at_home=gettext_noop(
        "Look up the winter temperatures of some cold places, and mark them on a drawing of a "
        "thermometer. Ask which is colder, −7 or −3 degrees, and so which number is smaller."
    ),
)


def _reversed_below_zero(card: int) -> int:
    """−3, −7, 0, 5."""
    return in_turn(card >= 0, abs(card))


def _zero_first(card: int) -> int:
    """0, −3, −7, 5."""
    return in_turn(card > 0, abs(card))


FORMS: tuple[Keys, ...] = ([(0.9, _reversed_below_zero), (0.1, _zero_first)], [(1, abs)])


def _trace(answer: Task) -> Trace:
    return Trace.of_forms([by_keys(keys, answer) for keys in FORMS])


def _around_zero(random: Random, step: int) -> list[int]:
    reach = (10, 10, 20, 30, 50)[step]
    return [
        *random.sample(range(1 - reach, 0), 4),
        *random.sample(range(0 if step else 1, reach), 2),
    ]


def _mostly_above(random: Random, step: int) -> list[int]:
    """Above zero, larger digits still make a larger number."""
    return [-random.randint(1, 9), *random.sample(range(1, 10 * (step + 1)), 2)]


WORKOUT = Course(
    title=gettext_noop("Below zero"),
    tip=gettext_noop("The further below zero a number is, the smaller it is."),
    sample=(-7, -3, 5),
    helps=("line",),
    materials={
        "negative": Material(
            pairs((-3, -7), (-6, -2)),
            practice=climbing(COMPARING, _around_zero),
            contrast=climbing(SHORT_SORTS, _mostly_above),
        )
    },
)
THINKING = Thinking(
    advice=ADVICE,
    workout=WORKOUT,
    predicts=dict.fromkeys(PREDICTIONS, _trace),
    practice=new_hands("negative", hand_size=6),
    kinds=(Kind.NEGATIVE,),
    forms={Kind.NEGATIVE: len(FORMS)},
    decks=("negative",),
    also_harms=(NEAREST,),
)
