"""The dashboard and the reports list the same children."""

from random import Random

import pytest

from classroom.learning.selection import Selection
from classroom.live.dashboard.board import Board
from classroom.reports.children import children
from classroom.reports.session_report import SessionReport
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
        board, report = Board.read(session.pk), SessionReport(session)
        over_time = children(students, Selection(since=day, until=day))
        for row, attendee, child in zip(board.rows, report.attendees, over_time, strict=True):
            assert row.counts == attendee.counts
            assert bool(row.reasons) == bool(attendee.worries)
            assert child.named or child.worries == attendee.worries
            verdicts.add(bool(row.reasons))
    assert verdicts == {True, False}
