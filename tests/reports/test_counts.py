from datetime import date, timedelta

import pytest

from classroom.learning.conditions import Conditions
from classroom.learning.histories import History, Week
from classroom.learning.shares import Share
from classroom.reports.children import ChildReport
from classroom.reports.trends import Change, trends
from classroom.rosters.models import Student
from games.counts import Counts
from games.tasks.claim import FIND

LEVEL = Conditions("cento", 6, 100)


@pytest.mark.parametrize(
    ("part", "whole", "percent"),
    [(1, 8, 13), (999, 1000, 99), (1, 1000, 1), (0, 9, 0), (9, 9, 100)],
)
def test_a_share_is_all_or_nothing_only_when_it_is_so(part, whole, percent):
    assert Share(part, whole).percent == percent


@pytest.mark.parametrize(
    ("found", "wrong", "direction"),
    [(38, 0, "up"), (40, 30, "mixed"), (24, 0, "same"), (5, 0, "down")],
)
def test_picking_every_card_is_not_progress(found, wrong, direction):
    before = Counts(claims=40, claims_with_cards=40, cards_to_find=40, cards_found=20)
    after = before._replace(cards_found=found, wrong_cards=wrong)
    assert Change(FIND, LEVEL, before, after).direction == direction


def trends_over(weeks):
    return trends([ChildReport(Student(pk=1), History(tuple(weeks)), {})])


def test_a_year_is_drawn_in_periods_that_lose_nothing():
    mondays = [date(2026, 1, 5) + timedelta(weeks=week) for week in range(41)]
    [trend] = trends_over(Week(day, LEVEL, Counts(sorts=2)) for day in mondays)
    assert (trend.weeks_each, trend.periods) == (4, mondays[::4])
    assert [counts.sorts for counts in trend.lines[0].counts] == [8] * 10 + [2]


def test_thin_weeks_are_joined_until_they_make_a_point():
    mondays = [date(2026, 1, 5) + timedelta(weeks=week) for week in range(6)]
    weeks = tuple(Week(monday, LEVEL, Counts(sorts=3, choices=9)) for monday in mondays)
    assert [trend.weeks_each for trend in trends_over(weeks)] == [2, 1]


def test_many_cards_in_a_few_claims_are_not_a_clear_change():
    before = Counts(claims=4, claims_with_cards=4, cards_to_find=40, cards_found=20)
    assert Change(FIND, LEVEL, before, before._replace(cards_found=38)).direction == "same"
