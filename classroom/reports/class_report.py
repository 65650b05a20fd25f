"""What the class report says."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import QuerySet

from classroom.learning.selection import Selection
from classroom.reports.children import Case, Child, Span, children, span
from classroom.reports.moments import Moment, mistakes
from classroom.reports.swaps import Swap, commonest_swaps
from classroom.reports.trends import Change, Trend, trends
from classroom.rosters.models import SchoolClass, Student
from classroom.rosters.students import register
from games.counts import Counts, total
from games.patterns import ADVICE, Advice, Pattern

EXAMPLE_GAMES = 4


class HelpGroup(NamedTuple):
    """The children who share a pattern, the clearest case first, and that child's latest cards."""

    pattern: Pattern
    cases: list[Case]
    example: Moment | None

    @property
    def advice(self) -> Advice:
        return ADVICE[self.pattern]


@dataclass(frozen=True)
class ClassReport:
    children: list[Child]
    span: Span | None
    groups: list[HelpGroup]
    counts: Counts
    trends: list[Trend]
    swaps: list[Swap]

    @property
    def trends_and_uncompared(self) -> list[tuple[Trend, list[Student]]]:
        """Each trend, with the children whom its comparison of weeks leaves out."""
        return [(trend, self._uncompared(trend.change)) for trend in self.trends]

    def _uncompared(self, change: Change | None) -> list[Student]:
        numbered = enumerate(self.children)
        return [one.student for at, one in numbered if change and at not in change.children]

    @property
    def worrying(self) -> list[Child]:
        return [child for child in self.children if child.worries]

    @property
    def needing_help(self) -> int:
        return sum(bool(child.named or child.worries) for child in self.children)

    @property
    def unknown(self) -> list[Child]:
        few = (child for child in self.children if not child.known)
        return [child for child in few if not child.named and not child.worries]

    @property
    def gone(self) -> list[Case]:
        return [case for child in self.children for case in child.gone]

    @property
    def unchecked(self) -> list[Case]:
        return [case for child in self.children for case in child.unchecked]

    @property
    def dismissing(self) -> list[Child]:
        return [child for child in self.children if child.dismissed]


def class_report(
    school_class: SchoolClass, selection: Selection, classes: QuerySet[SchoolClass]
) -> ClassReport:
    """`classes` are those that the reader may follow a link into."""
    everyone = children(register(school_class), selection)
    return ClassReport(
        children=everyone,
        span=span(everyone),
        groups=_groups(everyone, classes),
        counts=total(child.counts for child in everyone),
        trends=trends([child.history for child in everyone]),
        swaps=commonest_swaps(child.history.swaps for child in everyone),
    )


def _groups(everyone: Sequence[Child], classes: QuerySet[SchoolClass]) -> list[HelpGroup]:
    sharing = defaultdict(list)
    for child in everyone:
        for case in child.named:
            sharing[case.found.pattern].append(case)
    patterns = sorted((p for p in Pattern if p in sharing), key=lambda p: -len(sharing[p]))
    for cases in sharing.values():
        cases.sort(key=lambda case: -case.found.seen.percent)
    clearest = (sharing[pattern][0] for pattern in patterns)
    latest = [
        Case(student, found._replace(plays=found.plays[-EXAMPLE_GAMES:]))
        for student, found in clearest
    ]
    return [
        HelpGroup(pattern, sharing[pattern], next(iter(moments), None))
        for pattern, moments in zip(patterns, mistakes(latest, classes), strict=True)
    ]
