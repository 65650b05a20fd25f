"""The pairs of cards most often laid the wrong way round."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from classroom.learning.digests import Pair

MOST_SWAPS = 8


class Swap(NamedTuple):
    larger: int
    smaller: int
    times: int
    children: int


def commonest_swaps(children: Iterable[Sequence[Pair]]) -> list[Swap]:
    times: Counter[Pair] = Counter()
    makers: Counter[Pair] = Counter()
    for swaps in children:
        times.update(swaps)
        makers.update(set(swaps))
    pairs = sorted(times, key=lambda pair: (-times[pair], -makers[pair], pair))[:MOST_SWAPS]
    return [Swap(*pair, times[pair], makers[pair]) for pair in pairs]
