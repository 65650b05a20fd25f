"""Made-up play for the tests of levels: check-ups whose questions and answers are set."""

from random import Random

from games.cards import in_order
from games.learner.levels import Level
from games.options import Options
from games.records import FORMAT, Record

LOWEST = {"to-10": 1, "to-20": 11, "to-100": 21, "to-1000": 101, "to-10000": 1001}


def hands(level, count, size=4):
    random = Random(f"{level} {count}")
    return [
        random.sample(range(LOWEST[level], Level(level).highest + 1), size) for _ in range(count)
    ]


def right(level, count=6):
    return [sorted(hand) for hand in hands(level, count)]


def muddled(level, count=6):
    """Wrong in a way that no pattern leads to."""
    return [[c, a, d, b] for a, b, c, d in right(level, count)]


def backwards(level, count=6):
    return [hand[::-1] for hand in right(level, count)]


def _dealt(hand):
    smallest, *others = in_order(hand)
    return [*others, smallest]


def record(*laid, game="checkup", name="A", deck=None, **move):
    """Each of `laid` is a list of hands, as the child laid them."""
    every = [hand for some in laid for hand in some]
    return Record(
        format=FORMAT,
        game=game,
        players=[name],
        first=0,
        options=Options(deck=deck),
        shuffles=[],
        questions=[{"task": "sort", "cards": _dealt(hand)} for hand in every],
        moves=[{"seat": 0, "move": "sort", "cards": hand, **move} for hand in every],
    )
