from contextlib import nullcontext
from unittest import mock

import pytest
from django.db import DatabaseError

from classroom.live.archive import rebuild_findings, record_of
from classroom.live.lesson import sessions
from classroom.live.models import Attempt, Game, Move, RangeChoice, Sign
from classroom.live.play import moves
from classroom.live.players import actions
from games.errors import Illegal
from games.moves import Claim, Draw, Play, Sort
from games.records import replay, steps
from games.registry import GAMES
from games.simulated import Child
from tests.live.lesson import Lesson, later

SMALL = {
    "cento": {"hand_size": 5},
    "between": {"hand_size": 3, "rounds": 2},
    "switch": {"hand_size": 4, "rounds": 2},
    "hundred": {"chips": 1, "end_at_first_out": True},
}


def findings():
    return [
        [{**row, "id": None} for row in model.objects.order_by("move_number", "pk").values()]
        for model in (Attempt, RangeChoice, Sign)
    ]


@pytest.mark.parametrize("game", GAMES)
def test_findings_rebuilt_from_the_moves_equal_those_saved_live(school_class, game):
    lesson = Lesson(school_class, game, SMALL[game]).start()

    def carelessly(tablet):
        if tablet.random.random() < 0.15:
            moves.give_hint(tablet.key, tablet.table.task)
        tablet.move(Child(slip=0.4).move(game, tablet.view, tablet.random))

    lesson.play_out(carelessly)
    live, played = findings(), lesson.games.get()
    Attempt.objects.update(task="spoilt")
    rebuild_findings(played)

    assert live[0]
    assert findings() == live
    result = replay(record_of(played))
    assert result.ranks == lesson.tablets[0].view.ranks
    seats = played.seats.all()
    assert list(result.mistakes) == [s.player.attempts.filter(right=False).count() for s in seats]
    *_, last = steps(record_of(played))
    assert (
        played.setup.rules.view(last.state, lesson.tablets[0].view.seat) == lesson.tablets[0].view
    )


def test_only_the_first_try_is_an_attempt(school_class):
    child = Lesson(school_class).start().tablets[0]
    backwards = tuple(sorted(child.view.board.loose, reverse=True))
    child.move(Sort(backwards))
    child.move(Sort(backwards))

    assert [(one.right, one.answer.laid) for one in Attempt.objects.all()] == [(False, backwards)]
    assert Move.objects.count() == 2
    assert child.view.board.hand == backwards[::-1]


def test_an_answer_after_a_hint_is_a_sign_and_no_attempt(school_class):
    child = Lesson(school_class).start().tablets[0]
    moves.give_hint(child.key, child.table.task)
    assert child.table.hinted
    child.move()

    assert Move.objects.get().data["hinted"] is True
    assert [sign.kind for sign in child.player.signs.all()] == ["hint"]
    assert not Attempt.objects.exists()
    assert not child.table.hinted


def test_a_range_is_stored_with_the_narrowest_and_what_was_given_up(school_class):
    lesson = Lesson(school_class).start()
    child = lesson.play_until("draw")
    child.move(Draw(child.view.board.sources[0], 0))
    drawn, hand = child.view.board.drawn.card, child.view.board.hand
    child.move(Play(hand[-1]))
    assert RangeChoice.objects.get().given is None

    low, high = sorted((drawn, hand[-1]))
    given = 0
    for other in lesson.asked("claim"):
        inside = tuple(card for card in other.view.board.hand if low < card < high)
        other.move(Claim(inside))
        given += len(inside)

    choice = child.player.ranges.get()
    assert (choice.drawn, choice.played, choice.width) == (drawn, hand[-1], high - low - 1)
    assert choice.narrowest == min(abs(card - drawn) - 1 for card in hand)
    assert (choice.hand_size, choice.given) == (10, given)


def test_anothers_move_leaves_a_task_as_it_was(school_class):
    one, other, *_ = Lesson(school_class).start().tablets
    task = one.table.task
    other.move()
    moves.make_move(one.key, task, Sort(tuple(sorted(one.view.board.loose))))
    with pytest.raises(moves.Stale):
        moves.make_move(one.key, task, Sort(()))


def test_an_illegal_move_changes_nothing(school_class):
    child = Lesson(school_class).start().tablets[0]
    before = Game.objects.values().get()
    with pytest.raises(Illegal):
        child.move(Sort(child.view.board.loose[1:]))
    assert Game.objects.values().get() == before
    assert not Move.objects.exists()


def test_a_move_that_cannot_be_saved_whole_leaves_no_trace(school_class):
    child = Lesson(school_class).start().tablets[0]
    before = child.screen
    broken = mock.patch("classroom.live.play.moves.save_findings", side_effect=DatabaseError)
    with broken, pytest.raises(DatabaseError):
        child.move()
    assert (child.screen, Move.objects.count()) == (before, 0)
    child.move()
    assert Move.objects.get().number == 1


def test_a_pause_stops_moves_and_is_no_thinking_time(school_class):
    lesson = Lesson(school_class).start()
    child = lesson.tablets[0]
    with later(100):
        sessions.pause(lesson.session)
    assert child.screen.paused
    with pytest.raises(moves.Paused):
        child.move()
    with later(1100):
        sessions.resume(lesson.session)
    with later(1200):
        child.move()
    assert round(Attempt.objects.get().took_ms, -5) == 200_000


def test_ending_keeps_everything_and_stops_moves(school_class):
    lesson = Lesson(school_class).start()
    one, other, *_ = lesson.tablets
    one.move()
    task, cards = other.table.task, other.view.board.loose
    sessions.end(lesson.session)

    with pytest.raises(moves.Stale):
        moves.make_move(other.key, task, Sort(cards))
    assert other.screen.screen == "ended"
    assert (Attempt.objects.count(), len(record_of(lesson.games.get()).moves)) == (1, 1)


@pytest.mark.parametrize("meanwhile", ["a move", "a pause", "a freed name", "the end"])
def test_a_remembered_table_never_overrules_the_database(school_class, meanwhile):
    lesson = Lesson(school_class).start()
    first, second, third, _ = lesson.tablets
    recent = {}
    moves.make_move(first.key, first.table.task, Sort(first.view.board.loose), recent)
    task, cards = third.table.task, third.view.board.loose
    change, outcome = {
        "a move": (second.move, nullcontext()),
        "a pause": (lambda: sessions.pause(lesson.session), pytest.raises(moves.Paused)),
        "a freed name": (lambda: actions.free_name(third.player), pytest.raises(moves.Stale)),
        "the end": (lambda: sessions.end(lesson.session), pytest.raises(moves.Stale)),
    }[meanwhile]
    change()
    with outcome:
        moves.make_move(third.key, task, Sort(cards), recent)
    assert Move.objects.count() == (3 if meanwhile == "a move" else 1)
