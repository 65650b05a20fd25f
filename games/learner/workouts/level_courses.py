"""Each level's workout, which teaches its range of whole numbers."""

from collections.abc import Sequence
from random import Random

from games.cards import Card
from games.courses import COMPARING, Course, Material, Pool, climbing, pairs
from games.courses.ladders import HARDEST, WITH_DISTANCES
from games.courses.pools import different_starts, same_start
from games.errors import gettext_noop
from games.learner.levels import Level
from games.questions import NearestQuestion


def _to_ten(random: Random, step: int) -> Sequence[Card]:
    """At first no two are neighbours."""
    return range(random.randint(1, 2), 11, 2) if step < 2 else range(1, 11)


def _teens(random: Random, step: int) -> Sequence[Card]:
    """A large single digit beside a teen is what misleads."""
    teens = random.sample(range(10, 21), 2 if step < 2 else 5)
    return [*teens, *random.sample(range(5, 10), 1 if step < 2 else 2)]


def _tens_and_ones(random: Random, step: int) -> Sequence[Card]:
    if step < 1:
        return different_starts(2)(random, step)
    starts, close = different_starts(2)(random, step), same_start(2)(random, step)
    return list({*random.sample(starts, 2 + step // 2), *close[: 2 + step // 2], *close[5:]})


def _with_zeros(places: int) -> Pool:
    """The same digits in other places, as 407, 470 and 74 have."""

    def pool(random: Random, step: int) -> Sequence[Card]:
        digits = [0, *random.sample(range(1, 10), places - 1)]
        if step < 1:
            # As in the example: one start, and the zero either next or last.
            start, rest = str(digits[1]), "".join(map(str, digits[2:]))
            others = random.sample(different_starts(places)(random, step), 1)
            return list({int(f"{start}0{rest}"), int(f"{start}{rest}0"), *others})
        cards: set[int] = set()
        while len(cards) < 6:
            cards.add(int("".join(map(str, random.sample(digits, places)))))
        return list(cards)

    return pool


def _about_a_thousand(random: Random, step: int) -> Sequence[Card]:
    """On both sides of a whole thousand, where every digit changes, and closer at each step."""
    thousand, reach = random.randint(1, 9) * 1000, (300, 200, 150, 110, 60)[step]
    unit = 10 if step < 3 else 1
    below, above = (random.sample(range(unit, reach, unit), 4) for _side in range(2))
    return [thousand - gap for gap in below] + [thousand + gap for gap in above]


TITLES = {
    Level.TO_10: gettext_noop("Numbers to 10"),
    Level.TO_20: gettext_noop("Numbers to 20"),
    Level.TO_100: gettext_noop("Numbers to 100"),
    Level.TO_1000: gettext_noop("Numbers to 1,000"),
    Level.TO_10000: gettext_noop("Numbers to 10,000"),
    Level.BEYOND: gettext_noop("The hardest whole numbers"),
}
"""For a teacher. Unlike a level's label, they claim nothing about the child."""

COURSES = {
    Level.TO_10: Course(
        title=gettext_noop("Count and compare"),
        tip=gettext_noop("Count up from 1. The number that you say first is smaller."),
        sample=(3, 5, 8),
        helps=("blocks", "blocks", "line"),
        materials={"": Material(pairs((7, 4), (3, 6), (8, 5)), climbing(COMPARING, _to_ten))},
    ),
    Level.TO_20: Course(
        title=gettext_noop("Ten and some more"),
        tip=gettext_noop("13 is a ten and 3 more, so it is larger than 9."),
        sample=(9, 13, 17),
        helps=("blocks", "blocks", "line"),
        materials={"": Material(pairs((13, 9), (8, 12), (14, 7)), climbing(COMPARING, _teens))},
    ),
    Level.TO_100: Course(
        title=gettext_noop("Tens and ones"),
        tip=gettext_noop("Look at the tens first. If they are the same, look at the ones."),
        sample=(25, 52, 57),
        materials={
            "": Material(
                pairs((52, 25), (34, 43), (42, 24)), climbing(WITH_DISTANCES, _tens_and_ones)
            )
        },
    ),
    Level.TO_1000: Course(
        title=gettext_noop("Hundreds, tens and ones"),
        tip=gettext_noop("Compare the hundreds, then the tens, then the ones. A 0 keeps a place."),
        sample=(74, 407, 470),
        materials={
            "thousand": Material(
                pairs((340, 304), (205, 250), (430, 403)), climbing(WITH_DISTANCES, _with_zeros(3))
            )
        },
    ),
    Level.TO_10000: Course(
        title=gettext_noop("Into the thousands"),
        tip=gettext_noop("Line up the places. The first one that is different decides."),
        sample=(4070, 4700),
        materials={
            "ten-thousand": Material(
                pairs((2400, 2040), (3052, 3205), (2310, 2031)),
                climbing(WITH_DISTANCES, _with_zeros(4)),
            )
        },
    ),
    Level.BEYOND: Course(
        title=gettext_noop("Close calls"),
        tip=gettext_noop("To find how far apart two numbers are, stop at a round number between."),
        sample=(3990, 4010),
        helps=("line",),
        materials={
            "ten-thousand": Material(
                [
                    NearestQuestion(3970, (3900, 4030)),
                    NearestQuestion(6030, (5970, 6100)),
                ],
                climbing(HARDEST, _about_a_thousand),
            )
        },
    ),
}
