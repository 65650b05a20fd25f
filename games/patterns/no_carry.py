"""Dropping the ten that is carried or borrowed: 47 + 6 = 43."""

from games.courses import Course, Material
from games.courses.sums import Sums, sums, worked
from games.errors import gettext_noop
from games.patterns.base import Advice, Thinking, Trace, many_sums
from games.patterns.digits import ones, tens
from games.tasks.say import ADD, SayAnswer

ADVICE = Advice(
    title=gettext_noop("Dropping the carried ten"),
    may_be=gettext_noop("%(name)s may be dropping the carried ten when a sum crosses a ten."),
    question=gettext_noop(
        "Ask: “What is 47 + 6? Tell me how you did it.” If the answer is 43, ask: “Should it "
        "be more or less than 47?”"
    ),
    activity=gettext_noop(
        "Build 47 with tens and ones blocks, and add 6 ones. Swap ten ones for a tens block "
        "and read the answer. Do the same with 38 + 5 and 26 + 7, asking first: “Will we "
        "make a new ten?”"
    ),
    for_parents=gettext_noop(
        "%(name)s may be losing a ten when adding, so that 47 + 6 comes out as 43 instead of 53."
    ),
    at_home=gettext_noop(
        "Lay out 27 beans or buttons as two piles of ten and 7 loose ones. Add 6 more, make "
        "a new pile of ten, and count them all. Try again with other numbers."
    ),
)


def _say(answer: SayAnswer) -> Trace | None:
    if not answer.crosses_ten:
        return None
    error = answer.said - answer.solution
    if answer.effect.kind != "subtract":
        return Trace(error == -10, shows=True, pull=1 if answer.effect.kind == "add" else 0.6)
    # 42 - 5 is 47 when the ten is borrowed and not paid, and 43 when 2 is taken from 5.
    turned_round = tens(answer.before) * 10 + answer.effect.amount - ones(answer.before)
    return Trace(0.7 * (error == 10) + 0.3 * (answer.said == turned_round), shows=True, pull=0.4)


WORKOUT = Course(
    title=gettext_noop("Make a new ten"),
    tip=gettext_noop("When the ones reach ten, they make a new ten. Count it with the others."),
    sample=(47, "+6"),
    materials={
        "": Material(
            # None adds five, where losing the ten looks the same as taking away.
            worked((47, "6C"), (28, "6C"), (36, "7C")),
            practice=sums(
                Sums(range(15, 40), "3C 6C", crossing=True),
                Sums(range(15, 60), "6C 7C", crossing=True),
                Sums(range(20, 90), "6C 7C 8C", crossing=True),
                Sums(range(30, 90), "7C 8C 9C", crossing=True),
                Sums(range(15, 90), "7C 8C 9C 2S", crossing=True),
            ),
            contrast=sums(*[Sums(range(21, 60), "3C 5C 6C", crossing=False)] * 5),
        )
    },
)
THINKING = Thinking(
    advice=ADVICE, workout=WORKOUT, predicts={SayAnswer: _say}, practice=many_sums, spares=(ADD,)
)
