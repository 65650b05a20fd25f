"""Where the marks of a chart go. The templates draw them as SVG, in whole units."""

from datetime import date
from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext

from classroom.i18n.numbers import written
from classroom.learning.conditions import Conditions
from classroom.learning.shares import Share
from classroom.reports.trends import Trend
from games.cards import as_shown
from games.counts import Counts, a_little_wider
from games.decks import Deck

LEFT, RIGHT, TOP, BOTTOM = 58, 326, 10, 120
INSET = 14
MOST_DATES = 4
MARKS = (
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "m-4-4h8v8h-8z",
    "m0-5l5 9h-10z",
)
"""A circle, a square and a triangle, each drawn round the point before it."""
BAR_LENGTH, BAR_STEP = 310, 44


class Stroke(NamedTuple):
    level: Conditions
    mark: str
    points: list[tuple[int, int]]


class LineChart(NamedTuple):
    dates: list[tuple[int, date]]
    percents: list[tuple[int, int]]
    strokes: list[Stroke]


def line_chart(trend: Trend) -> LineChart | None:
    """One stroke for each of the first levels. A share of too few tries has no point."""
    count = len(trend.periods)
    room = RIGHT - LEFT - 2 * INSET
    xs = [
        LEFT + INSET + (room * index // (count - 1) if count > 1 else room // 2)
        for index in range(count)
    ]
    strokes: list[Stroke] = []
    for line in trend.lines:
        shares = zip(xs, (Share.of(counts, trend.skill) for counts in line.counts), strict=True)
        points = [(x, _height(share.percent)) for x, share in shares if share.enough]
        if points and len(strokes) < len(MARKS):
            strokes.append(Stroke(line.level, MARKS[len(strokes)], points))
    if not strokes:
        return None
    dates = list(zip(xs, trend.periods, strict=True))[:: -ceil(count / MOST_DATES)]
    return LineChart(dates, [(_height(percent), percent) for percent in (0, 50, 100)], strokes)


def _height(percent: int) -> int:
    return BOTTOM - (BOTTOM - TOP) * percent // 100


class Bar(NamedTuple):
    label: str
    share: Share
    y: int
    length: int


def range_bars(counts: Counts, deck: Deck) -> list[Bar]:
    """How far the ranges were from the best that each hand allowed."""
    near = written(as_shown(a_little_wider(deck)))
    parts = {
        gettext("Closest card"): counts.closest,
        gettext("Up to %(near)s wider") % {"near": near}: counts.near,
        gettext("More than %(near)s wider") % {"near": near}: (
            counts.choices - counts.closest - counts.near
        ),
    }
    return [
        Bar(label, Share(part, counts.choices), BAR_STEP * row, BAR_LENGTH * part // counts.choices)
        for row, (label, part) in enumerate(parts.items())
    ]
