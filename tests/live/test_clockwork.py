"""Bots, stand-ins, the time limit and the next deal."""

from itertools import pairwise

import pytest

from classroom.live.lesson import presence, sessions
from classroom.live.models import Attempt, Move, Sign
from classroom.live.play import moves
from classroom.live.players import actions
from games.errors import Illegal
from games.options import Options
from games.setups import Setup
from tests.factories import make_class
from tests.live.lesson import Lesson, later, wait


def made_by():
    return [(move.data["seat"], move.data.get("by")) for move in Move.objects.all()]


def test_a_bot_fills_a_table_takes_a_moment_and_leaves_no_evidence(teacher):
    lesson = Lesson(make_class(teacher, ["Ada"]), "hundred", {"chips": 1}).start()
    (child,) = lesson.tablets
    assert [player.bot for player in child.table.players] == [False, True, True]
    child.move()
    child.move()
    wait(0)
    assert len(made_by()) == 2

    lesson.play_out()
    assert set(made_by()) == {(0, None), (1, "bot"), (2, "bot")}
    assert set(Attempt.objects.values_list("player", flat=True)) <= {child.player.pk}


def test_a_bot_stands_in_after_a_disconnection_and_hands_the_seat_back(school_class):
    lesson = Lesson(school_class).start()
    child = lesson.tablets[0]
    child.disconnect()
    wait(20)
    assert made_by() == []
    wait(40)
    assert made_by() == [(child.view.seat, "bot")]
    assert not child.player.attempts.exists()

    child.connect()
    lesson.play_until("claim")
    moved = len(made_by())
    wait(1000)
    assert len(made_by()) == moved


def test_when_everyone_drops_nothing_is_played_and_the_first_back_waits_for_the_rest(school_class):
    lesson = Lesson(school_class).start()
    for tablet in lesson.tablets:
        tablet.disconnect()
    wait(600)
    with later(600):
        lesson.tablets[0].connect()
    wait(620)
    assert made_by() == []
    wait(640)
    assert len(made_by()) == 3


def test_a_bot_stands_in_at_the_teachers_tap_until_the_child_is_back(school_class):
    lesson = Lesson(school_class).start()
    child = lesson.tablets[0]
    actions.set_stand_in(child.player, True)
    wait(5)
    assert made_by() == [(child.view.seat, "bot")]
    assert child.screen.stand_in
    presence.take_seat_back(lesson.session.pk, child.key)
    assert not child.screen.stand_in


def test_a_silent_tablet_goes_offline_and_comes_back_with_its_next_heartbeat(school_class):
    lesson = Lesson(school_class).start()
    silent, *others = lesson.tablets
    heard = [(lesson.session.pk, tablet.key) for tablet in lesson.tablets]
    with later(20):
        presence.renew(heard[1:])
    assert [seat for seat, it in enumerate(others[0].table.players) if not it.online] == [
        silent.view.seat
    ]
    with later(25):
        presence.renew(heard)
    assert all(it.online for it in others[0].table.players)


def test_no_clock_runs_unless_the_teacher_sets_one(school_class):
    lesson = Lesson(school_class).start()
    wait(10_000)
    assert (made_by(), lesson.tablets[0].table.seconds_left) == ([], None)


def test_the_clock_moves_for_a_child_and_that_is_a_sign_not_a_mistake(school_class):
    lesson = Lesson(school_class, "hundred", time_limit=100).start()
    (child,) = lesson.asked()
    wait(101)
    assert made_by() == [], "the first move allows for the guide"
    wait(146)
    assert made_by() == [(child.view.seat, "clock")]
    assert [(sign.player, sign.kind) for sign in Sign.objects.all()] == [(child.player, "timeout")]
    assert not Attempt.objects.exists()


def test_nothing_is_due_during_a_pause(school_class):
    lesson = Lesson(school_class, "hundred", time_limit=10).start()
    sessions.pause(lesson.session)
    wait(500)
    assert made_by() == []


def test_a_table_plays_on_with_new_starters_until_each_child_has_had_three_turns(school_class):
    setup = Setup("cento", Options(hand_size=3, end_at_first_out=True), min_turns=3)
    lesson = Lesson(school_class, setup=setup).start()
    while lesson.play_out() or lesson.tablets[0].table.next == "deal":
        wait(16)
    wait(1000)

    games = list(lesson.games)
    assert all(game.finished for game in games)
    assert all(one.first != other.first for one, other in pairwise(games))

    def fewest_turns(games):
        made = [m.data["seat"] for g in games for m in g.moves.all() if m.data["move"] == "play"]
        return min(made.count(seat) for seat in range(4))

    assert fewest_turns(games[:-1]) < 3 <= fewest_turns(games)


@pytest.fixture
def finished(school_class):
    lesson = Lesson(school_class, options={"hand_size": 3}).start()
    lesson.play_out()
    return lesson


def test_a_finished_table_plays_again_at_once_when_everyone_asks(finished):
    before = finished.tablets[0].screen
    for tablet in finished.tablets:
        moves.ask_to_play_again(tablet.key, before.table.id)
    wait(0)
    after = finished.tablets[0].screen
    assert (finished.games.count(), after.table.view.asked) == (2, "sort")
    assert after.number > before.number
    assert after.table.view.seat == before.table.view.seat


def test_one_child_who_lingers_does_not_keep_the_others_from_playing_again(finished):
    wait(1000)
    child = finished.tablets[0]
    moves.ask_to_play_again(child.key, child.table.id)
    wait(5)
    assert finished.games.count() == 1
    wait(20)
    assert finished.games.count() == 2


def test_after_the_last_games_nothing_is_dealt(finished):
    child = finished.tablets[0]
    moves.ask_to_play_again(child.key, child.table.id)
    sessions.set_finishing(finished.session, True)
    wait(1000)
    assert (finished.games.count(), child.table.next) == (1, "stop")
    with pytest.raises(Illegal, match="last game"):
        moves.ask_to_play_again(child.key, child.table.id)


def test_the_teacher_deals_again_once_however_often_they_tap(finished):
    game = finished.games.get()
    sessions.play_again(game)
    sessions.play_again(game)
    assert finished.games.count() == 2


@pytest.mark.parametrize("offline_at_the_tap", [False, True])
def test_a_return_hands_the_seat_back_but_a_blink_does_not(school_class, offline_at_the_tap):
    child = Lesson(school_class).start().tablets[0]
    if offline_at_the_tap:
        child.disconnect()
    actions.set_stand_in(child.player, True)
    if not offline_at_the_tap:
        child.disconnect()
    child.connect()
    assert child.screen.stand_in is not offline_at_the_tap


def test_reloading_does_not_stop_the_clock_for_ever(school_class):
    lesson = Lesson(school_class, "hundred", time_limit=10).start()
    (child,) = lesson.asked()
    with later(200):
        child.disconnect()
        child.connect()
    wait(201)
    assert made_by() == [(child.view.seat, "clock")]
