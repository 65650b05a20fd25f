"""How likely one answer is under each way of coming to it. Each task has a module that says."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from games.patterns.pattern import Pattern


class Trace(NamedTuple):
    """What following a pattern would do on one task."""

    given: float
    """The chance that it leads to the answer that the child gave."""
    shows: bool
    """Whether it could lead to a wrong answer at all."""
    pull: float = 1
    """How strongly this sort of task brings the pattern out, against the usual."""


class Slips(NamedTuple):
    """The chance that a slip leads to the answer given, for each style of slipping.

    Two of the styles are the ones most easily taken for a pattern, so that a child who always
    slips in such a way is compared with exactly that.
    """

    mixed: float
    lookalike: float
    other_lookalike: float
    wild: float

    @classmethod
    def blend(cls, mixed: float, lookalike: float, other_lookalike: float, wild: float) -> "Slips":
        """Nobody keeps wholly to one style, and any answer at all can happen."""
        mixed = 0.92 * mixed + 0.08 * wild
        return cls(
            mixed,
            0.85 * lookalike + 0.15 * mixed,
            0.85 * other_lookalike + 0.15 * mixed,
            0.9 * wild + 0.1 * mixed,
        )


class Explanation(NamedTuple):
    traces: Mapping[Pattern, Trace]
    slips: Slips

    @property
    def tested(self) -> dict[Pattern, Trace]:
        return {pattern: trace for pattern, trace in self.traces.items() if trace.shows}

    @property
    def matched(self) -> list[Pattern]:
        """The patterns that could have led to the answer given."""
        return [pattern for pattern, trace in self.tested.items() if trace.given]


def share(outcomes: Iterable[bool]) -> float:
    """The share of equally likely outcomes that are true, or 0 if there are none."""
    listed = list(outcomes)
    return sum(listed) / len(listed) if listed else 0
