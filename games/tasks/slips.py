"""How careless answers come about, for the diagnosis to weigh against the patterns."""

from collections.abc import Iterable
from typing import NamedTuple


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


def share(outcomes: Iterable[bool]) -> float:
    """The share of equally likely outcomes that are true, or 0 if there are none."""
    listed = list(outcomes)
    return sum(listed) / len(listed) if listed else 0
