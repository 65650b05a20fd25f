"""The dashboard and the reports list the same children."""

from random import Random

import pytest

from classroom.learning.selection import Selection
from classroom.live.dashboard.board import Board
from classroom.live.dashboard.figures import Figures, reasons_to_help
from classroom.reports.children import children
from classroom.reports.session_report import session_report
from games.presets import preset
from games.registry import GAMES
from games.simulated import Child, play_game
from tests.reports.reading import read, sheet
from tests.reports.script import cento, store, week


def test_five_wrong_sorts_of_seven_are_flagged_everywhere(teacher_client, school_class, ada):
    session = store([ada], [cento()] * 5 + [cento(careful=True)] * 2)
    [flagged] = Board.read(session.pk).needing_help
    assert "5 of 7 sorts wrong" in [reason.text for reason in flagged.reasons]
    told = "Put 2 of 7 hands in the right order."
    assert told in read(teacher_client, "session", session)["help"].text
    assert told in read(teacher_client, "class", school_class)["help"].text
    assert told in sheet(teacher_client, school_class, "summaries")[0]["Also needs help"]


@pytest.mark.parametrize("game", GAMES)
def test_any_lesson_flags_the_same_children_from_the_same_counts(school_class, game):
    students, random, verdicts = list(school_class.students.all()), Random(0), set()
    for number in range(4):
        cast = {name: Child(slip=random.choice([0, 0.2, 0.4, 0.9])) for name in "ABCD"}
        session = store(students, [play_game(preset(game, "short", 4), cast, random)], week(number))
        day = session.opened_at.date()
        board, report = Board.read(session.pk), session_report(session)
        over_time = children(students, Selection(since=day, until=day))
        for row, attendee, child in zip(board.rows, report.attendees, over_time, strict=True):
            figures, counts = row.figures, attendee.counts
            assert (figures.mistakes, figures.crossings) == (counts.mistakes, counts.crossings)
            assert figures.sums == counts.sums + counts.crossings
            assert bool(row.reasons) == bool(attendee.worries)
            assert child.named or child.worries == attendee.worries
            verdicts.add(bool(row.reasons))
    assert verdicts == {True, False}


def test_sums_that_cross_a_ten_do_not_hide_among_easy_ones():
    figures = Figures(attempts=24, mistakes=3, sums=24, sums_right=21, crossings=4)
    figures.crossings_right = 1
    assert [one.text for one in reasons_to_help(figures)] == ["3 of 4 sums that cross a ten wrong"]


def test_a_few_hints_in_weeks_of_play_are_no_reason():
    assert not reasons_to_help(Figures(attempts=200, hints=6, timeouts=3))
