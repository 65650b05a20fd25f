"""A figure with the count that it rests on: 7 of 9."""

from typing import NamedTuple

from django.utils.translation import gettext

from games.counts import Counts
from games.tasks.base import Skill, rounded

ENOUGH = 5
"""With fewer tries than this, a share says "not enough yet"."""
LOW_PERCENT = 60


class Share(NamedTuple):
    part: int
    whole: int

    @classmethod
    def of(cls, counts: Counts, skill: Skill) -> "Share":
        return cls(counts.named(skill.right), counts.named(skill.of))

    @property
    def enough(self) -> bool:
        return self.whole >= ENOUGH

    @property
    def percent(self) -> int:
        """Rounded, but never to all or to nothing unless it is so."""
        if self.part in (0, self.whole):
            return 100 if self.part else 0
        return min(99, max(1, rounded(100 * self.part, self.whole)))

    @property
    def low(self) -> bool:
        return self.enough and self.percent < LOW_PERCENT

    def __str__(self) -> str:
        return gettext("%(part)s of %(whole)s") % {"part": self.part, "whole": self.whole}
