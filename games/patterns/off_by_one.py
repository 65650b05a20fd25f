"""Counting the starting number when counting on or back: 47 + 6 = 52."""

from games.courses import Course, Material
from games.courses.sums import Sums, sums, worked
from games.errors import gettext_noop
from games.patterns.base import Advice, Thinking, Trace, many_sums
from games.tasks import SayAnswer

ADVICE = Advice(
    title=gettext_noop("Counting the starting number"),
    may_be=gettext_noop("%(name)s may be counting the starting number when counting on or back."),
    question=gettext_noop(
        "Ask: “What is 42 + 3? Count out loud for me.” Listen for whether the count starts "
        "at 42 or at 43."
    ),
    activity=gettext_noop(
        "Put a counter on 42 on a number line. Move it 3 jumps, counting only when it lands. "
        "Take turns to roll a dice and jump on or back, saying where the first jump will "
        "land before moving."
    ),
    for_parents=gettext_noop(
        "When counting on, %(name)s may be counting the starting number too, so that 42 + 3 "
        "comes out as 44 instead of 45."
    ),
    at_home=gettext_noop(
        "Play a board game with numbered squares, such as snakes and ladders. Count each "
        "jump aloud together, saying “one” only when the counter reaches the next square."
    ),
)


def _say(answer: SayAnswer) -> Trace | None:
    if answer.effect.kind == "double":
        return None
    short = answer.solution + (1 if answer.effect.kind == "subtract" else -1)
    # Many children add and take ten without counting.
    return Trace(answer.said == short, shows=True, pull=0.7 if answer.effect.amount == 10 else 1)


WORKOUT = Course(
    title=gettext_noop("Count the hops"),
    tip=gettext_noop("Put your finger on the first number. Say “one” only when you have hopped."),
    sample=(42, "+3"),
    helps=("line",),
    materials={
        "": Material(
            worked((42, "3C"), (25, "3C"), (14, "3C")),
            practice=sums(
                Sums(range(3, 30), "2C 3C", crossing=False),
                Sums(range(11, 60), "3C 5C 5H", crossing=False),
                Sums(range(11, 90), "5C 6C 5H", crossing=False),
                Sums(range(11, 90), "3C 5C 6C 5H", crossing=True),
                Sums(range(21, 90), "6C 7C 8C 5H", crossing=True),
            ),
        )
    },
)
THINKING = Thinking(advice=ADVICE, workout=WORKOUT, predicts={SayAnswer: _say}, practice=many_sums)
