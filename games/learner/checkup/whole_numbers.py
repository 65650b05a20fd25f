"""The questions of a check-up with no deck: whole numbers to 10,000, and sums to 100.

Most keep the patterns apart from the level. Where the ones digits rise with the numbers, and no
two share a ten, a child who is secure with them is right whichever digits they go by.
"""

from functools import partial
from random import Random

from games.learner.checkup.probes import Probe, claiming, sorting
from games.patterns import Pattern
from games.playing_cards import DECK, effect
from games.questions import Question, SayQuestion

TO_10, TO_20, TO_100, TO_1000, TO_10000 = range(5)
ONES_FIRST, TENS_ONLY, FIRST_DIGIT = Pattern.ONES_FIRST, Pattern.TENS_ONLY, Pattern.FIRST_DIGIT
ADDING = {effect(card).amount: card for card in DECK if effect(card).kind == "add"}
AMOUNTS = sorted(amount for amount in ADDING if 2 <= amount <= 9)


def _digits(count: int, random: Random) -> list[int]:
    return sorted(random.sample(range(1, 10), count))


def _with_rising_ones(tens: list[int], random: Random) -> list[int]:
    ones = _digits(len(tens), random)
    return [10 * ten + one for ten, one in zip(sorted(tens), ones, strict=True)]


def _with_falling_ones(tens: list[int], random: Random) -> list[int]:
    """Except that the largest number's may be any, or `ones-first` would look like `descending`."""
    *ones, last = _digits(len(tens), random)[::-1]
    ones.insert(random.randrange(1, len(ones)), last)
    return sorted(10 * ten + one for ten, one in zip(sorted(tens), ones, strict=True))


def _far_apart(_count: int, random: Random) -> list[int]:
    return [random.randint(1, 4), random.randint(6, 9)]


def _teens(count: int, random: Random) -> list[int]:
    below_ten = max(1, (count - 1) // 2)
    return _with_rising_ones([0] * below_ten + [1] * (count - below_ten), random)


def _plain_tens(count: int, random: Random) -> list[int]:
    """Two may have the same ones digit, or a long row would be little but 22, 33 and 44."""
    tens, ones = sorted(random.sample(range(2, 10), count)), random.choices(range(10), k=count)
    return [10 * ten + one for ten, one in zip(tens, sorted(ones), strict=True)]


def _misleading_ones(count: int, random: Random) -> list[int]:
    return _with_falling_ones(random.sample(range(2, 10), count), random)


def _crowded_tens(count: int, random: Random) -> list[int]:
    shared, other = random.sample(range(2, 10), 2)
    return [shared] * (count - 1) + [other]


def _one_ten(count: int, random: Random) -> list[int]:
    return _with_rising_ones(_crowded_tens(count, random), random)


def _one_ten_and_misleading_ones(count: int, random: Random) -> list[int]:
    """The card of another ten has a ones digit that belongs among those of the rest."""
    ones = _digits(count, random)
    ones.append(ones.pop(random.randrange(1, count - 1)))
    tens = _crowded_tens(count, random)
    return sorted(10 * ten + one for ten, one in zip(tens, ones, strict=True))


def _long(digits: int, count: int, random: Random) -> list[int]:
    """Close enough for some to share their first digit, so that a later one must be read."""
    place = 10 ** (digits - 2)
    firsts = random.sample(range(1, 10), count - 1)
    tens = [first * place + random.randrange(place) for first in firsts[1:]]
    tens += random.sample(range(firsts[0] * place, (firsts[0] + 1) * place), 2)
    return _with_rising_ones(tens, random)


def _of_two_lengths(digits: int, count: int, random: Random) -> list[int]:
    """The shorter numbers begin with larger digits than the longer ones, as 89 and 120 do."""
    place = 10 ** (digits - 2)
    short = random.sample(range(6 * place // 10, place), count // 2)
    return _with_rising_ones(
        short + random.sample(range(place, 6 * place), count - len(short)), random
    )


def _sum_within_ten(random: Random) -> Question:
    amount = random.choice([amount for amount in AMOUNTS if amount <= 6])
    return SayQuestion(random.randint(2, 9 - amount), ADDING[amount])


def _sum_across_a_ten(tens: range, random: Random) -> Question:
    amount = random.choice([amount for amount in AMOUNTS if amount > 2])
    before = 10 * random.choice(tens) + random.randint(11 - amount, 9)
    return SayQuestion(before, ADDING[amount])


OPENER = sorting(3, TO_10, _digits, TENS_ONLY)
ORDER = (
    OPENER,
    sorting(2, TO_10, _far_apart, TENS_ONLY, within_tens=2),
    sorting(4, TO_10, _digits, TENS_ONLY, within_tens=24),
    claiming(4, TO_10, _digits, TENS_ONLY, within_tens=16),
    sorting(2, TO_20, _teens),
    sorting(4, TO_20, _teens, TENS_ONLY),
    sorting(5, TO_20, _teens, TENS_ONLY, within_tens=12),
    claiming(4, TO_20, _teens, TENS_ONLY, within_tens=16),
    sorting(3, TO_100, _plain_tens),
    sorting(4, TO_100, _plain_tens),
    sorting(4, TO_100, _misleading_ones, ONES_FIRST),
    sorting(4, TO_100, _one_ten, TENS_ONLY),
    sorting(5, TO_100, _one_ten, TENS_ONLY, within_tens=24),
    sorting(4, TO_100, _one_ten_and_misleading_ones, ONES_FIRST, TENS_ONLY),
    claiming(4, TO_100, _plain_tens),
    *(
        probe
        for step, digits in ((TO_1000, 3), (TO_10000, 4))
        for probe in (
            sorting(4, step, partial(_long, digits)),
            claiming(4, step, partial(_long, digits)),
            sorting(4, step, partial(_of_two_lengths, digits), FIRST_DIGIT),
        )
    ),
)
_BOTH = frozenset((Pattern.OFF_BY_ONE, Pattern.NO_CARRY))
SUMS = (
    Probe("say", 0, TO_10, frozenset((Pattern.OFF_BY_ONE,)), _sum_within_ten),
    Probe("say", 0, TO_20, _BOTH, partial(_sum_across_a_ten, range(1))),
    Probe("say", 0, TO_100, _BOTH, partial(_sum_across_a_ten, range(1, 9))),
)
