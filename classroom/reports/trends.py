"""Change over time, like with like: the same children, at the same level."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import chain
from math import ceil, sqrt
from typing import Literal, NamedTuple, TypeVar

from classroom.learning.conditions import Conditions
from classroom.learning.shares import ENOUGH, Share
from classroom.reports.children import ChildReport
from classroom.rosters.models import Student
from games.counts import SKILLS, Counts, total
from games.tasks.base import Skill

MOST_PERIODS = 12
CLEAR = 2.5
"""How many standard errors apart two shares must be to count as a change."""
SMALLEST_CHANGE = 0.05
MORE_WRONG_CARDS = 0.1
"""A rise in wrong cards for each range that spoils a rise in cards found."""

T = TypeVar("T")
ByChild = Mapping[int, Counts]
"""By student id."""


class Change(NamedTuple):
    skill: Skill
    level: Conditions
    before: Counts
    after: Counts
    children: tuple[int, ...] = ()
    """The ids of the students who were compared."""

    @property
    def shares(self) -> tuple[Share, Share]:
        return Share.of(self.before, self.skill), Share.of(self.after, self.skill)

    @property
    def direction(self) -> Literal["up", "down", "same", "mixed"]:
        before, after = self.shares
        rise = after.part / after.whole - before.part / before.whole
        pooled = (before.part + after.part) / (before.whole + after.whole)
        # The cards of one task are found or missed together.
        picking = self.skill.picking
        tasks = self._both(picking.tasks_with_cards if picking else self.skill.of)
        error = sqrt(pooled * (1 - pooled) * (1 / tasks[0] + 1 / tasks[1]))
        if abs(rise) < max(SMALLEST_CHANGE, CLEAR * error):
            return "same"
        if rise < 0:
            return "down"
        # A child who picks every card finds them all.
        return "mixed" if picking and self._more_wrong_cards() else "up"

    @property
    def wrong_cards(self) -> tuple[int, ...]:
        return self._both(self.skill.picking.wrong_cards) if self.skill.picking else ()

    def _both(self, name: str) -> tuple[int, int]:
        return self.before.named(name), self.after.named(name)

    def _more_wrong_cards(self) -> bool:
        before = self.wrong_cards[0] / self.before.tried(self.skill)
        after = self.wrong_cards[1] / self.after.tried(self.skill)
        return after - before > MORE_WRONG_CARDS


def compare(skill: Skill, level: Conditions, before: ByChild, after: ByChild) -> Change | None:
    """Only children on both sides count: else moving the weakest to an easier game is a rise."""
    both = [
        child
        for child in before.keys() & after.keys()
        if before[child].tried(skill) and after[child].tried(skill)
    ]
    earlier, later = (total(side[child] for child in both) for side in (before, after))
    change = Change(skill, level, earlier, later, tuple(sorted(both)))
    return change if all(share.enough for share in change.shares) else None


class Line(NamedTuple):
    level: Conditions
    counts: list[Counts]
    """One for each period."""


class Trend(NamedTuple):
    skill: Skill
    periods: list[date]
    weeks_each: int
    lines: list[Line]
    """First the level that was played most in the later half of the weeks."""
    change: Change | None
    """The later half of a level's weeks against the earlier, at the first level that allows it."""
    uncompared: list[Student]
    """Those whom `change` leaves out."""


def trends(children: Sequence[ChildReport]) -> list[Trend]:
    """The children's reports must all be for one deck."""
    mondays = {week.monday for child in children for week in child.weeks}
    if not mondays:
        return []
    first = min(mondays)
    weeks = [first + timedelta(weeks=week) for week in range((max(mondays) - first).days // 7 + 1)]
    played: dict[Conditions, list[list[tuple[int, Counts]]]] = defaultdict(
        lambda: [[] for _ in weeks]
    )
    for child in children:
        for monday, level, counts in child.weeks:
            played[level][(monday - first).days // 7].append((child.student.pk, counts))
    weekly = [
        Line(level, [total(counts for _, counts in week) for week in by_week])
        for level, by_week in played.items()
    ]
    halves = {level: _halves(by_week) for level, by_week in played.items()}
    found = (_trend(skill, weeks, weekly, halves, children) for skill in SKILLS)
    return [trend for trend in found if trend]


def _trend(
    skill: Skill,
    weeks: list[date],
    weekly: list[Line],
    halves: Mapping[Conditions, tuple[ByChild, ByChild]],
    children: Sequence[ChildReport],
) -> Trend | None:
    def tries(line: Line) -> list[int]:
        return [counts.named(skill.of) for counts in line.counts]

    tried = [line for line in weekly if any(counts.tried(skill) for counts in line.counts)]
    if not tried:
        return None
    middle = len(weeks) // 2
    tried.sort(key=lambda line: (-sum(tries(line)[middle:]), -sum(tries(line)), repr(line.level)))
    step = _weeks_each(tries(tried[0]))
    lines = [Line(line.level, list(map(total, _runs(line.counts, step)))) for line in tried]
    changes = (compare(skill, line.level, *halves[line.level]) for line in tried)
    change = next(filter(None, changes), None)
    left_out = [one.student for one in children if change and one.student.pk not in change.children]
    return Trend(skill, weeks[::step], step, lines, change, left_out)


def _weeks_each(tries: list[int]) -> int:
    """One child's week often has too few tries for a point, so periods grow until most have."""
    shortest = ceil(len(tries) / MOST_PERIODS)
    longest = max(shortest, len(tries) // 2)
    for step in range(shortest, longest):
        enough = [sum(run) >= ENOUGH for run in _runs(tries, step) if any(run)]
        if 3 * sum(enough) >= 2 * len(enough):
            return step
    return longest


def _runs(items: list[T], length: int) -> list[list[T]]:
    return [items[start : start + length] for start in range(0, len(items), length)]


def _halves(by_week: list[list[tuple[int, Counts]]]) -> tuple[ByChild, ByChild]:
    weeks = [week for week in by_week if week]
    middle = len(weeks) // 2
    return by_child(chain(*weeks[:middle])), by_child(chain(*weeks[middle:]))


def by_child(entries: Iterable[tuple[int, Counts]]) -> ByChild:
    grouped = defaultdict(list)
    for child, counts in entries:
        grouped[child].append(counts)
    return {child: total(counts) for child, counts in grouped.items()}
