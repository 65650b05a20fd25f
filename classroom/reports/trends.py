"""Change over time, like with like: the same children, at the same level."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil, sqrt
from typing import Literal, NamedTuple

from django.core.cache import cache
from django.utils import timezone

from classroom.reports.counts import Counts, Level, Share, Skill, total
from classroom.reports.histories import KEPT_SECONDS, History

MOST_PERIODS = 12
CLEAR = 2
"""How many standard errors apart two shares must be to count as a change."""
SMALLEST_CHANGE = 0.05
MORE_WRONG_CARDS = 0.1
"""A rise in wrong cards for each range that spoils a rise in cards found."""

ByChild = Mapping[int, Counts]


class Change(NamedTuple):
    skill: Skill
    level: Level
    before: Counts
    after: Counts

    @property
    def shares(self) -> tuple[Share, Share]:
        return self.before.share(self.skill), self.after.share(self.skill)

    @property
    def direction(self) -> Literal["up", "down", "same", "mixed"]:
        before, after = self.shares
        rise = after.part / after.whole - before.part / before.whole
        pooled = (before.part + after.part) / (before.whole + after.whole)
        error = sqrt(pooled * (1 - pooled) * (1 / before.whole + 1 / after.whole))
        if abs(rise) < max(SMALLEST_CHANGE, CLEAR * error):
            return "same"
        if rise < 0:
            return "down"
        # A child who picks every card finds them all.
        return "mixed" if self.skill == Skill.FIND and self._more_wrong_cards() else "up"

    def _more_wrong_cards(self) -> bool:
        before, after = (each.wrong_cards / each.claims for each in (self.before, self.after))
        return after - before > MORE_WRONG_CARDS


def compare(skill: Skill, level: Level, before: ByChild, after: ByChild) -> Change | None:
    """Only children on both sides count: else moving the weakest to an easier game is a rise."""
    both = [
        child
        for child in before.keys() & after.keys()
        if before[child].tried(skill) and after[child].tried(skill)
    ]
    change = Change(
        skill, level, total(before[child] for child in both), total(after[child] for child in both)
    )
    return change if all(share.enough for share in change.shares) else None


class Line(NamedTuple):
    level: Level
    counts: list[Counts]
    """One for each period."""


@dataclass(frozen=True)
class Trend:
    skill: Skill
    periods: list[date]
    weeks_each: int
    lines: list[Line]
    """The most played level first."""
    change: Change | None
    """The later half of the periods against the earlier, at the first level that allows it."""


def trends(histories: Sequence[History]) -> list[Trend]:
    stamps = hash(tuple(sorted(history.stamp for history in histories)))
    key = f"trends/{stamps}/{timezone.get_current_timezone_name()}"
    found: list[Trend] | None = cache.get_or_set(key, lambda: _trends(histories), KEPT_SECONDS)
    return found or []


def _trends(histories: Sequence[History]) -> list[Trend]:
    mondays = {monday for history in histories for monday, _ in history.weeks}
    if not mondays:
        return []
    first = min(mondays)
    weeks = (max(mondays) - first).days // 7 + 1
    step = ceil(weeks / MOST_PERIODS)
    periods = [first + timedelta(weeks=week) for week in range(0, weeks, step)]
    played: dict[Level, list[list[tuple[int, Counts]]]] = defaultdict(lambda: [[] for _ in periods])
    for child, history in enumerate(histories):
        for (monday, level), counts in history.weeks.items():
            played[level][(monday - first).days // 7 // step].append((child, counts))
    lines = [
        Line(level, [total(counts for _, counts in period) for period in by_period])
        for level, by_period in played.items()
    ]
    halves = {level: _halves(by_period) for level, by_period in played.items()}
    found = []
    for skill in Skill:
        tried = [line for line in lines if total(line.counts).tried(skill)]
        tried.sort(key=lambda line: (-total(line.counts).share(skill).whole, repr(line.level)))
        changes = (compare(skill, line.level, *halves[line.level]) for line in tried)
        if tried:
            found.append(Trend(skill, periods, step, tried, next(filter(None, changes), None)))
    return found


def _halves(by_period: list[list[tuple[int, Counts]]]) -> tuple[ByChild, ByChild]:
    periods = [period for period in by_period if period]
    middle = len(periods) // 2
    earlier, later = periods[:middle], periods[middle:]
    return (
        by_child([entry for period in earlier for entry in period]),
        by_child([entry for period in later for entry in period]),
    )


def by_child(entries: Sequence[tuple[int, Counts]]) -> ByChild:
    grouped = defaultdict(list)
    for child, counts in entries:
        grouped[child].append(counts)
    return {child: total(counts) for child, counts in grouped.items()}
