"""The workout that a child does while waiting."""

import msgspec
import pytest

from classroom.learning.selection import Selection
from classroom.live.archive import rebuild_findings, record_of
from classroom.live.dashboard.board import Board
from classroom.live.joining import sql
from classroom.live.learners import Needs
from classroom.live.lesson import seating, sessions, side_level
from classroom.live.models import Attempt, Comeback, Game, Player
from classroom.live.play import clockwork, moves, side_games
from classroom.live.players import actions, attribution
from classroom.live.rewards.album import album_of
from classroom.live.sockets import screens
from classroom.reports.children import children
from classroom.reports.decks import choose_deck
from classroom.reports.session_lists import class_sessions
from classroom.reports.session_report import SessionReport
from classroom.rosters import students
from games.learner.levels import Level
from games.questions import Question
from games.records import replay
from games.simulated import Child
from tests.live.lesson import Lesson, later, wait


def side(tablet):
    whose = tablet.session.pk, tablet.key
    return screens.at_side(side_games.open_for(*whose, side_level.level_for(*whose))).table


def answer(tablet, slip=0):
    table = side(tablet)
    move = Child(slip=slip).move("workout", table.view, tablet.random)
    return moves.make_move(tablet.key, table.task, move)


def work_out(tablet, slip=0):
    while not (table := answer(tablet, slip)).finished:
        pass
    return Game.objects.get(pk=table.game_id)


@pytest.fixture
def lesson(school_class):
    return Lesson(school_class)


def test_a_side_game_changes_no_view_and_outlasts_start_and_new_seats(lesson):
    ada = lesson.tablets[0]
    before = [tablet.screen for tablet in lesson.tablets]
    answer(ada)
    assert [tablet.screen for tablet in lesson.tablets] == before
    left = side(ada)
    lesson.start()
    sessions.seat_anew(lesson.session, seating.by_chance)
    assert side(ada) == left
    assert (ada.table.game, ada.table.number) == ("cento", 1)


def test_it_stops_with_a_pause_and_with_the_end(lesson):
    ada = lesson.tablets[0]
    recent, table = {}, side(ada)
    right = table.view.board.question.right_move()
    table = screens.at_side(moves.make_move(ada.key, table.task, right, recent)).table
    right = table.view.board.question.right_move()
    sessions.pause(lesson.session)
    with pytest.raises(moves.Paused):
        moves.make_move(ada.key, table.task, right, recent)
    sessions.end(lesson.session)
    with pytest.raises(moves.Stale):
        moves.make_move(ada.key, table.task, right, recent)
    assert side(ada) is None


def test_no_bot_or_clock_plays_it_and_a_join_does_not_wake_it(school_class):
    lesson = Lesson(school_class, time_limit=10).start()
    ada = lesson.tablets[0]
    game = answer(ada).game_id
    actions.set_stand_in(ada.player, True)
    assert game not in clockwork.due_games()
    wait(600)
    assert Game.objects.get(pk=game).moves.count() == 1


def test_time_at_the_real_table_is_not_thinking_time(lesson):
    side(lesson.tablets[0])
    with later(300):
        game = answer(lesson.tablets[0]).game_id
    assert Game.objects.get(pk=game).moves.get().took_ms == 0


def test_it_is_evidence_and_earns_stickers_but_is_no_game_of_the_lesson(lesson, school_class):
    ada = lesson.tablets[0]
    game = work_out(ada, slip=0.7)
    assert replay(record_of(game)).finished
    found = game.attempts.count()
    rebuild_findings(game)
    assert Attempt.objects.filter(player=ada.player).count() == found > 0
    right = Attempt.objects.filter(right=True).count() + Comeback.objects.count()
    assert album_of(ada.student).right == right > 0
    (child,) = children([ada.student], Selection())
    assert child.counts.attempts == found

    board, report = Board.read(lesson.session.pk), SessionReport(lesson.session)
    assert (board.games, board.needing_help) == ({}, [])
    assert board.right_answers == sessions.right_answers(lesson.session) == 0
    assert (report.games, report.worrying) == (0, [])
    assert sql.known_games([ada.student.pk]) == []
    assert class_sessions(school_class, Selection())[0].sessions == [(lesson.session, [])]


def test_the_reports_open_on_the_lessons_deck(school_class):
    ada = Lesson(school_class, options={"deck": "fractions"}).start().tablets[0]
    ada.move()
    work_out(ada)
    assert choose_deck(children([ada.student], Selection())).shown.key == "fractions"


def test_an_untouched_one_leaves_nothing_in_the_reports(lesson, school_class):
    side(lesson.tablets[0])
    assert class_sessions(school_class, Selection()) == []
    assert not Selection().players(Player.objects.all())


def test_the_next_follows_a_finished_one_without_the_example(lesson, monkeypatch):
    monkeypatch.setattr(side_level, "level_for", lambda *_: Level.TO_100)
    ada = lesson.tablets[0]
    assert side(ada).view.board.example
    first = work_out(ada)
    assert side(ada).id > first.pk
    assert side(ada).view.board.example is None


@pytest.mark.parametrize(
    ("options", "known", "aim"),
    [
        ({"highest": 40, "hand_size": 4}, None, "to-20"),
        ({}, None, "to-100"),
        ({"deck": "ten-thousand"}, None, "to-1000"),
        ({"deck": "fractions"}, None, "to-100"),
        ({}, Level.TO_10, "to-10"),
    ],
)
def test_it_is_at_the_childs_level_or_else_within_the_lessons_numbers(
    school_class, monkeypatch, options, known, aim
):
    monkeypatch.setattr(side_level, "needs_of", lambda who: {it.pk: Needs(known) for it in who})
    assert side(Lesson(school_class, options=options).tablets[0]).view.board.options.aim == aim


def test_there_is_none_until_the_check_up_is_over(school_class):
    lesson = Lesson(school_class, "checkup")
    ada = lesson.tablets[0]
    assert side(ada) is None
    lesson.start()
    while ada.view.asked:
        assert side(ada) is None
        ada.move()
    assert side(ada).game == "workout"


def test_a_pair_takes_turns_even_in_the_lobby(school_class):
    ada, ben, *_ = school_class.students.all()
    pair = Lesson(school_class, join=False).join(ada, partner=ben)
    asked = set()
    for _ in range(4):
        asked.add(side(pair).answerer.name)
        answer(pair)
    assert asked == {ada.name, ben.name}
    assert album_of(ada).right + album_of(ben).right == 4


@pytest.mark.parametrize("paired", [False, True])
def test_a_wrong_name_put_right_leaves_no_empty_seat_and_no_question(school_class, paired):
    ada, ben, cy, *_ = school_class.students.all()
    lesson = Lesson(school_class, join=False)
    wrong = lesson.join(ada, key="one", partner=cy if paired else None)
    answer(wrong)
    answer(wrong)
    right = lesson.join(ben, key="one")
    assert [(one.student, one.unsure) for one in lesson.session.players.all()] == [(ben, False)]
    assert album_of(ada).right == album_of(ben).right == 0
    assert side(right).view.board.answered == 0


def test_a_whole_workout_is_kept_for_the_teacher_to_place_when_the_name_changes(school_class):
    ada, ben, *_ = school_class.students.all()
    lesson = Lesson(school_class, join=False)
    first = lesson.join(ada, key="one")
    found = work_out(first).attempts.count()
    lesson.join(ben, key="one")
    assert Attempt.objects.filter(player__student=ada, player__unsure=True).count() == found > 0


def test_a_new_tablet_or_a_new_partner_keeps_what_was_answered(lesson):
    ada, ben, *_ = lesson.tablets
    old = side(ada)
    answer(ada)
    actions.free_name(ada.player)
    again = lesson.join(ada.student, key="another")
    assert side(again).id != old.id
    with pytest.raises(moves.Stale):
        moves.make_move(ada.key, f"{old.id}-1", old.view.board.question.right_move())
    answer(again)
    actions.remove(ben.player)
    lesson.join(ada.student, key="another", partner=ben.student)
    assert album_of(ada.student).right == 2
    assert not attribution.open_questions()


def test_a_child_is_deleted_with_their_side_answers(lesson):
    ada = lesson.tablets[0]
    work_out(ada)
    side(ada)
    students.delete(ada.student)
    assert not Attempt.objects.exists()
    assert not Game.objects.filter(current=True).exists()


def test_only_the_socket_that_asks_is_sent_it(seated, school_class):
    _, (ada, ben, *_) = seated(school_class)
    real = ada.screen["table"]
    ada.send(type="side")
    first = ada.next("side")
    table = first["table"]
    ada.send(type="hint", task=table["task"])
    assert ada.next("side")["table"]["hinted"]
    ben.send(type="hint", task=table["task"])
    assert ben.next("refused")["cause"] == "stale"
    question = msgspec.convert(table["view"]["board"]["question"], Question)
    ada.send(type="move", task=table["task"], move=msgspec.to_builtins(question.right_move()))
    after = ada.next("side")
    assert after["number"] > first["number"]
    assert after["table"]["right"] == 1
    for child in (ada, ben):
        child.catch_up()
    assert ada.screen["table"] == real
    assert "side" not in {message["type"] for message in ben.received}
