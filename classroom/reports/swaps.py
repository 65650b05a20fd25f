"""The pairs of cards most often laid the wrong way round."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from classroom.reports.digests import Pair
from classroom.reports.histories import Detail

MOST_SWAPS = 8


class Swap(NamedTuple):
    larger: int
    smaller: int
    times: int
    children: int


def commonest_swaps(children: Iterable[Detail]) -> list[Swap]:
    times: Counter[Pair] = Counter()
    makers: Counter[Pair] = Counter()
    for detail in children:
        times.update(detail.swaps)
        makers.update(set(detail.swaps))
    pairs = sorted(times, key=lambda pair: (-times[pair], -makers[pair], pair))[:MOST_SWAPS]
    return [Swap(*pair, times[pair], makers[pair]) for pair in pairs]
