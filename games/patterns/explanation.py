"""How likely one answer is under each way of coming to it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.patterns.base import Trace
from games.patterns.kinds import Kind
from games.patterns.pattern import Pattern
from games.tasks.slips import Slips, share

__all__ = ["Explanation", "Slips", "Trace", "share"]


class Explanation(NamedTuple):
    traces: Mapping[Pattern, Trace]
    slips: Slips
    kind: Kind = Kind.TO_100
    guesses: Trace | None = None
    """From a child for whom such numbers are too hard."""
    guesses_above: Sequence[float | None] = ()
    """From children who are sure of the smaller ones only: see `unsure.SECURE_TO`."""

    @property
    def tested(self) -> dict[Pattern, Trace]:
        return {pattern: trace for pattern, trace in self.traces.items() if trace.shows}

    @property
    def matched(self) -> list[Pattern]:
        """The patterns that could have led to the answer given."""
        return [pattern for pattern, trace in self.tested.items() if trace.given]
