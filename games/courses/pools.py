"""Pools of cards that several workouts draw on."""

from collections.abc import Sequence
from random import Random

from games.cards import Card
from games.courses.base import Pool

PLAIN: dict[str, Sequence[Card]] = {
    "": range(5, 100, 5),
    "thousand": range(110, 1000, 40),
    "ten-thousand": range(1100, 10_000, 400),
    "negative": range(-12, 7),
    "decimals": [f"{tenths / 10}" for tenths in range(1, 22) if tenths % 10],
    "fractions": [f"{top}/12" for top in range(1, 12)],
    "per-cento": [f"{share}%" for share in range(5, 100, 5)],
}
"""By deck, rising cards that are easy to compare, for a workout that is about something else."""


def plain(deck: str) -> Pool:
    if deck:
        return lambda _random, _step: PLAIN[deck]
    return lambda _random, step: (range(1, 21), PLAIN[""], range(1, 100))[min(step, 2)]


def plain_cards(deck: str, *shares: float) -> tuple[Card, ...]:
    """The cards that stand so far along the deck's plain ones."""
    cards = PLAIN[deck]
    return tuple(cards[round(share * (len(cards) - 1))] for share in shares)


def different_starts(digits: int, sign: int = 1) -> Pool:
    """Numbers of one length, which the first digit decides. Below zero, the deck ends at −49."""
    unit = 10 ** (digits - 1)

    def pool(random: Random, step: int) -> list[int]:
        if sign < 0:
            starts = (-4, -3, -2, -1, 2, 3) if step > 1 else (-4, -3, -2, -1)
            return [start * 10 + random.randint(1, 9) * (start // abs(start)) for start in starts]
        cards = [start * unit + random.randrange(1, unit) for start in range(1, 10)]
        if step < 2:
            return cards
        cards = random.sample(cards, 4)
        mirrored = [int(str(card)[::-1]) for card in cards if card % 10]
        return list({*cards, *mirrored, *random.sample(range(unit, unit * 10), 2)})

    return pool


def same_start(digits: int, sign: int = 1) -> Pool:
    """Numbers that only the ones decide. Later, a few from the next ten join them."""
    tens = range(2, 4) if sign < 0 else range(2 * 10 ** (digits - 2), 10 ** (digits - 1) - 1)

    def pool(random: Random, step: int) -> list[int]:
        first = random.choice(tens) * 10
        cards = random.sample(range(first, first + 10), 5)
        if step > 2:
            cards += random.sample(range(first + 10, first + 20), 2)
        return [sign * card for card in cards]

    return pool


def mixed_decimals(random: Random, step: int) -> list[str]:
    """One whole part and several lengths, where one card is another with a digit more.

    Thousandths, and a zero in the tenths, come later.
    """
    whole = random.choice((0, 0, 1, 2)) if step > 1 else 0
    lengths = (1, 1, 2) if step < 2 else (1, 1, 2, 3, 3)
    while True:
        cards = [_decimal(random, whole, places, lowest=int(step < 2)) for places in lengths]
        cards.append(f"{cards[0]}{random.randint(1, 9)}")
        if len(set(cards)) == len(cards):
            return cards


def one_of_each_length(random: Random, step: int) -> list[str]:
    return [_decimal(random, 0, places, lowest=1) for places in (1, 2, 3)[: 2 + (step > 1)]]


def _decimal(random: Random, whole: int, places: int, lowest: int) -> str:
    digits = [random.randint(lowest, 9) for _ in range(places - 1)] + [random.randint(1, 9)]
    return f"{whole}.{''.join(map(str, digits))}"


def same_numerator(random: Random, step: int) -> list[str]:
    """Only the size of the parts differs."""
    if step < 1:
        return [f"1/{bottom}" for bottom in (2, 3, 4, 5, 8, 10)]
    top = random.randint(1, min(step + 1, 4))
    return [f"{top}/{bottom}" for bottom in range(top + 1, 13) if step > 2 or bottom != 11]


def either_side_of_a_half(random: Random, step: int) -> list[str]:
    """A few big parts, and many small ones. No two need a common denominator."""
    bottom = random.choice((6, 8, 10) if step < 2 else (7, 8, 9, 10, 12))
    many = range(bottom // 2 + 1, bottom)
    tops = random.sample(many, 3) if step > 1 else many[-2:]
    few = ["1/2", *random.sample(("1/3", "1/4", "1/5"), 2)]
    return [*few, *(f"{top}/{bottom}" for top in tops)]


def few_and_many(random: Random, step: int) -> list[str]:
    """The larger denominator has the larger fraction, so reversing a rule about it fails."""
    half, few, *_others, many = either_side_of_a_half(random, step)
    return [few, many, half][: 2 + (step > 2)]
