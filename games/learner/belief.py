"""Bayes' rule: from the evidence to the chance of each account of a child."""

from collections.abc import Collection, Iterator, Sequence
from math import exp
from operator import mul
from typing import NamedTuple

from games.learner.accounts import FALLS, GRASPS, SECURE, SLIP_RATES, Table, patterns_in, row_priors
from games.learner.evidence import Evidence
from games.learner.topics import Topic
from games.patterns import Pattern

_FLOOR = -135
"""Keeps a product of five topics' likelihoods above the smallest float."""

Likelihoods = Sequence[Table] | None
"""A row for each grasp. None for a topic that was not tried."""


class _Row(NamedTuple):
    """The accounts that differ only in their pattern and slip rate."""

    step: int
    """The place on the ladder of the first topic that is not secure."""
    own: int
    above: int
    prior: float
    cells: Table


class Belief:
    """For the topics of one ladder. `priors` has one for each of its `steps`."""

    def __init__(
        self, ladder: Sequence[Topic], evidence: Evidence, priors: Sequence[float]
    ) -> None:
        self._ladder = ladder
        tried = [_likelihoods(evidence[it].table) if it in evidence else None for it in ladder]
        self._rows = list(_rows(tried, priors, row_priors(ladder[0])))
        self._all = sum(row.prior * sum(row.cells) for row in self._rows)

    def steps(self, patterns: Collection[Pattern | None] | None = None) -> list[float]:
        """The chance that each topic is the first not to be secure, and last that all are.

        With `patterns`, it is the chance of that and of having one of them.
        """
        every = patterns_in(self._ladder[0])
        counted = [patterns is None or one in patterns for one in every for _ in SLIP_RATES]
        chances = [0.0] * (len(self._ladder) + 1)
        for row in self._rows:
            chances[row.step] += row.prior * sum(map(mul, row.cells, counted)) / self._all
        return chances

    def expects(self, topic: Topic, chances: Table) -> float:
        """The chance of an answer, from its `chances` under each account."""
        place, by_grasp, total = self._ladder.index(topic), _by_grasp(chances), 0.0
        for step, own, above, prior, cells in self._rows:
            grasp = SECURE if place < step else own if place == step else above
            total += prior * sum(map(mul, cells, by_grasp[grasp]))
        return total / self._all


def _rows(tried: Sequence[Likelihoods], priors: Sequence[float], below: Table) -> Iterator[_Row]:
    for step, topic in enumerate(tried):
        for (own, above), weight in FALLS.items():
            cells = _times(below, topic, own)
            for later in tried[step + 1 :]:
                if later:
                    cells = _times(cells, later, above)
            yield _Row(step, own, above, priors[step] * weight, cells)
        below = _times(below, topic, SECURE)
    yield _Row(len(tried), SECURE, SECURE, priors[-1], below)


def _times(cells: Table, topic: Likelihoods, grasp: int) -> Table:
    return list(map(mul, cells, topic[grasp])) if topic else cells


def _likelihoods(table: Table) -> Sequence[Table]:
    best = max(table)
    return _by_grasp([exp(cell - best if cell - best > _FLOOR else _FLOOR) for cell in table])


def _by_grasp(table: Table) -> list[Table]:
    width = len(table) // len(GRASPS)
    return [table[start : start + width] for start in range(0, len(table), width)]
