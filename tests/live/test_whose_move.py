"""A view says who made each seat's last move, and keeps a hint for the second try."""

import json

import pytest

from classroom.live.models import Attempt, Sign
from classroom.live.play import moves
from classroom.live.sockets.screens import LastMove
from games.moves import Say, Sort
from tests.live.lesson import Lesson, later, wait


def backwards(child):
    return Sort(tuple(sorted(child.view.board.loose, reverse=True)))


def test_a_childs_own_move_is_named_as_theirs(school_class):
    child = Lesson(school_class).start().tablets[0]
    task = child.table.task
    assert child.table.last_move is None
    child.move(backwards(child))
    assert child.table.last_move == LastMove(task, "child")


def test_an_answer_that_comes_too_late_finds_the_clocks_move_in_its_place(school_class):
    child = Lesson(school_class, time_limit=100).start().tablets[0]
    task, answer = child.table.task, backwards(child)
    wait(child.table.seconds_left + 1)
    with pytest.raises(moves.Stale):
        moves.make_move(child.key, task, answer)
    assert child.table.last_move == LastMove(task, "clock")


def test_a_returning_child_and_the_table_learn_that_a_bot_moved(school_class):
    child, other, *_ = Lesson(school_class).start().tablets
    task = child.table.task
    child.disconnect()
    wait(40)
    other.move()
    child.connect()
    assert child.table.last_move == LastMove(task, "bot")
    makers = [player.played_for_by for player in other.table.players]
    assert (makers[child.view.seat], makers[other.view.seat]) == ("bot", None)


def test_a_wrong_try_after_a_time_out_shows_the_others_nothing(school_class):
    lesson = Lesson(school_class, "hundred", time_limit=100).start()
    (child,) = lesson.asked()
    other = next(tablet for tablet in lesson.tablets if tablet is not child)
    wait(child.table.seconds_left + 1)
    before = other.table
    child.move(Say(999))
    assert before.players[child.view.seat].played_for_by == "clock"
    assert other.table == before


def test_an_older_snapshot_opens_and_does_not_guess_who_moved(school_class):
    lesson = Lesson(school_class).start()
    child = lesson.tablets[0]
    child.move()
    stored = json.loads(lesson.games.get().snapshot)
    del stored["desks"][child.view.seat]["moved_by"]
    lesson.games.update(snapshot=json.dumps(stored))
    assert (child.view.asked, child.table.last_move) == (None, None)


def test_the_seconds_left_follow_the_clock_that_moves_for_the_child(school_class):
    child = Lesson(school_class, time_limit=100).start().tablets[0]
    with later(10):
        before = child.table.seconds_left
    with later(60):
        assert child.table.seconds_left < before - 40


def test_a_hint_stays_for_the_second_try_and_counts_once(school_class):
    child = Lesson(school_class).start().tablets[0]
    moves.give_hint(child.key, child.table.task)
    child.move(backwards(child))
    assert child.table.hinted
    moves.give_hint(child.key, child.table.task)
    assert child.table.hinted
    child.move(backwards(child))
    assert not child.table.hinted
    assert [sign.kind for sign in Sign.objects.all()] == ["hint"]
    assert not Attempt.objects.exists()
