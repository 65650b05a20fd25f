from datetime import date, timedelta

import pytest

from classroom.learning.counts import Counts, Level, Share, Skill, count
from classroom.learning.histories import History, Week
from classroom.reports.trends import Change, trends
from classroom.reports.worries import worries
from games.patterns import Pattern

LEVEL = Level("cento", 6, 100)


@pytest.mark.parametrize(
    ("part", "whole", "percent"),
    [(1, 8, 13), (999, 1000, 99), (1, 1000, 1), (0, 9, 0), (9, 9, 100)],
)
def test_a_share_is_all_or_nothing_only_when_it_is_so(part, whole, percent):
    assert Share(part, whole).percent == percent


def test_a_range_ten_wider_than_the_best_is_still_near():
    counts = count([], [(4, 4), (5, 4), (14, 4), (15, 4)], [])
    assert (counts.choices, counts.closest, counts.near) == (4, 1, 2)


@pytest.mark.parametrize(
    ("counts", "reasons"),
    [
        (Counts(sorts=1), []),
        (Counts(sorts=7, sorts_right=2), ["Put 2 of 7 hands in the right order."]),
        (Counts(sorts=7, sorts_right=5), []),
        (Counts(choices=50), []),
        (Counts(claims=15, wrong_cards=5), ["Picked 5 wrong cards in 15 ranges."]),
        (Counts(claims=16, wrong_cards=5), ["Made 5 mistakes in 16 tasks."]),
        (Counts(claims=3, wrong_cards=5, further_wrong_cards=4, further_slips=4), []),
        (
            Counts(sums=20, sums_right=20, crossings=4, crossings_right=1),
            ["Got 1 of 4 totals right that crossed a ten."],
        ),
        (Counts(hints=2), []),
        (Counts(timeouts=9), ["Ran out of time 9 times.", "Tried 0 tasks alone."]),
        (Counts(claims=37, hints=4), []),
        (
            Counts(claims=16, hints=1, discards=4),
            ["Used 1 hint.", "Discarded 4 cards that had a place.", "Tried 16 tasks alone."],
        ),
    ],
)
def test_needing_help_gives_its_reason(counts, reasons):
    assert worries(counts) == reasons


def test_a_pattern_explains_only_its_own_skills():
    assert worries(Counts(sorts=9, crossings=9), [Pattern.DESCENDING]) == [
        "Got 0 of 9 totals right that crossed a ten."
    ]


@pytest.mark.parametrize(
    ("found", "wrong", "direction"),
    [(38, 0, "up"), (40, 30, "mixed"), (24, 0, "same"), (5, 0, "down")],
)
def test_picking_every_card_is_not_progress(found, wrong, direction):
    before = Counts(claims=40, claims_with_cards=40, cards_to_find=40, cards_found=20)
    after = before._replace(cards_found=found, wrong_cards=wrong)
    assert Change(Skill.FIND, LEVEL, before, after).direction == direction


def test_a_year_is_drawn_in_periods_that_lose_nothing():
    mondays = [date(2026, 1, 5) + timedelta(weeks=week) for week in range(41)]
    [trend] = trends([History(tuple(Week(day, LEVEL, Counts(sorts=2)) for day in mondays))])
    assert (trend.weeks_each, trend.periods) == (4, mondays[::4])
    assert [counts.sorts for counts in trend.lines[0].counts] == [8] * 10 + [2]


def test_thin_weeks_are_joined_until_they_make_a_point():
    mondays = [date(2026, 1, 5) + timedelta(weeks=week) for week in range(6)]
    weeks = tuple(Week(monday, LEVEL, Counts(sorts=3, choices=9)) for monday in mondays)
    assert [trend.weeks_each for trend in trends([History(weeks)])] == [2, 1]


def test_many_cards_in_a_few_claims_are_not_a_clear_change():
    before = Counts(claims=4, claims_with_cards=4, cards_to_find=40, cards_found=20)
    assert Change(Skill.FIND, LEVEL, before, before._replace(cards_found=38)).direction == "same"
