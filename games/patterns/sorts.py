"""What could lie behind a sort."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import comb, factorial, prod

from games.patterns.digits import ONES_FIRST_KEYS, Key, ones_first_pull, tens
from games.patterns.explanation import Explanation, Slips, Trace
from games.patterns.pattern import Pattern
from games.tasks import SortAnswer

FITTING_PULL = 0.8
"""A hand that is already in order shows the child how it goes."""
ALSO_SLIPS = 0.1
FEWEST_FOR_NEAR_MISS = 6
"""In a smaller hand, too many orders are one slip away from a pattern's."""


def explain_sort(answer: SortAnswer) -> Explanation:
    traces = {Pattern.ONES_FIRST: _ones_first(answer), Pattern.TENS_ONLY: _tens_only(answer)}
    if not answer.held:
        traces[Pattern.DESCENDING] = Trace(
            _aiming_at(answer.solution[::-1], answer), shows=len(answer.laid) > 1
        )
    return Explanation(traces, _slips(answer))


def _ones_first(answer: SortAnswer) -> Trace:
    orders: dict[tuple[int, ...], float] = {}
    for weight, key in ONES_FIRST_KEYS:
        ways = _orders_by(key, answer)
        for order in ways:
            orders[order] = orders.get(order, 0) + weight / len(ways)
    solution = answer.solution
    return Trace(
        sum(
            weight * (answer.right if order == solution else _aiming_at(order, answer))
            for order, weight in orders.items()
        ),
        shows=any(order != solution for order in orders),
        pull=ones_first_pull(solution) * (FITTING_PULL if answer.held else 1),
    )


def _orders_by(key: Key, answer: SortAnswer) -> list[tuple[int, ...]]:
    """The whole hand laid afresh, or the new cards fitted in from the left or from the right."""
    afresh = tuple(sorted(answer.held + answer.loose, key=key))
    if not answer.held:
        return [afresh]
    from_left = _fit_in(answer.held, answer.loose, key)
    from_right = _fit_in(answer.held[::-1], answer.loose, lambda card: -key(card))[::-1]
    return [afresh, afresh, from_left, from_right]


def _fit_in(held: Sequence[int], loose: Sequence[int], key: Key) -> tuple[int, ...]:
    row = list(held)
    for card in loose:
        larger = (index for index, other in enumerate(row) if key(other) > key(card))
        row.insert(next(larger, len(row)), card)
    return tuple(row)


def _tens_only(answer: SortAnswer) -> Trace:
    orders = _orders_within_tens(answer.laid)
    given = 0.0
    if all(tens(one) <= tens(other) for one, other in pairwise(answer.laid)):
        fittings = orders // _orders_within_tens(answer.held)
        as_they_came = tuple(sorted(answer.held + answer.loose, key=tens))
        given = (
            0.5 / orders
            + 0.4 * _held_stay_in_order(answer) / fittings
            + 0.1 * (answer.laid == as_they_came)
        )
    return Trace(given, shows=orders > 1, pull=FITTING_PULL if answer.held else 1)


def _orders_within_tens(cards: Sequence[int]) -> int:
    return prod(map(factorial, Counter(map(tens, cards)).values()))


def _held_stay_in_order(answer: SortAnswer) -> bool:
    return tuple(card for card in answer.laid if card in answer.held) == answer.held


def _aiming_at(order: tuple[int, ...], answer: SortAnswer) -> float:
    """The chance of this answer from a child who means to lay a wrong `order`, and may slip too."""
    if len(order) < FEWEST_FOR_NEAR_MISS:
        return float(answer.laid == order)
    if answer.laid == order:
        return 1 - ALSO_SLIPS
    if _one_slip(answer.solution, answer.laid) != (0, 0, 0) or answer.right:
        return 0
    return ALSO_SLIPS * sum(_one_slip(order, answer.laid)) / 3


def _one_slip(meant: tuple[int, ...], laid: tuple[int, ...]) -> tuple[float, float, float]:
    """The chance of `laid` after swapping two neighbours, swapping any two, or moving one card."""
    size = len(laid)
    wrong = [index for index in range(size) if meant[index] != laid[index]]
    if not wrong:
        return 0, 0, 0
    start, stop = wrong[0], wrong[-1] + 1
    was, now = meant[start:stop], laid[start:stop]
    ways_to_move = (now == was[1:] + was[:1]) + (now == was[-1:] + was[:-1])
    return (
        (len(was) == 2) / (size - 1),
        (len(wrong) == 2) / comb(size, 2),
        ways_to_move / (size * (size - 1)),
    )


def _slips(answer: SortAnswer) -> Slips:
    size = len(answer.laid)
    neighbours, any_two, moved = _one_slip(answer.solution, answer.laid)
    shuffled = 1 / factorial(size)
    fitted_anywhere = _held_stay_in_order(answer) * factorial(len(answer.held)) / factorial(size)
    wild = (shuffled + fitted_anywhere) / 2
    several = _several_neighbours(answer)
    return Slips.blend(
        mixed=0.35 * neighbours + 0.2 * any_two + 0.25 * moved + 0.05 * several + 0.15 * wild,
        lookalike=0.9 * neighbours + 0.1 * several,
        other_lookalike=_closest_swapped(answer),
        wild=wild,
    )


def _several_neighbours(answer: SortAnswer) -> float:
    """Two swaps of neighbours, or more, each further one a third as likely."""
    swaps = len(answer.swapped)
    if swaps < 2:
        return 0
    return 2 * 3.0 ** (1 - swaps) * (1 / comb(len(answer.laid) - 2 + swaps, swaps))


def _closest_swapped(answer: SortAnswer) -> float:
    """One swap of neighbours, the likelier the closer they are in size."""
    if len(answer.swapped) != 1:
        return 0
    [(larger, smaller)] = answer.swapped
    return 1 / (larger - smaller) / sum(1 / (b - a) for a, b in pairwise(answer.solution))
