"""A class that was listed group by group."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from classroom.rosters.lists import labels
from classroom.rosters.lists.entries import Entry
from classroom.spelling import fold


@dataclass(frozen=True)
class Grouping:
    entries: list[Entry]
    doubts: list[str]
    can_choose: bool
    """Whether the sheet's columns mean anything, so that the teacher might pick one."""

    @classmethod
    def of(
        cls, groups: Sequence[str], entries: list[Entry], doubts: list[str], *, can_choose: bool
    ) -> Self:
        if sum(labels.is_class(label) and not labels.is_group(label) for label in groups) > 1:
            doubts = [*doubts, _("The list has children of more than one class. We used them all.")]
        return cls(_once_each(entries), doubts, can_choose)


def _once_each(entries: list[Entry]) -> list[Entry]:
    """Two Sams are two children, unless the class is grouped twice, as for maths and reading."""
    children = [fold(entry.name) for entry in entries if not entry.left_out]
    repeats = len(children) - len(set(children))
    if repeats < 3 or repeats * 3 < len(children):
        return entries
    seen, once = set(), []
    for entry in entries:
        again = not entry.left_out and fold(entry.name) in seen
        once.append(Entry(entry.name, _("also in another group")) if again else entry)
        if not entry.left_out:
            seen.add(fold(entry.name))
    return once
