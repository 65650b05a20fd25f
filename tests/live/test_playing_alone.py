from random import Random

import pytest

from classroom.live.archive import rebuild_findings, record_of
from classroom.live.play import moves
from games.errors import Illegal
from games.learner.levels import Level
from games.learner.workouts import workout_setup
from games.records import replay
from games.simulated import Child
from tests.live.lesson import Lesson

pytestmark = pytest.mark.django_db


def careless(tablet):
    tablet.move(Child(slip=0.5).move(tablet.table.game, tablet.view, tablet.random))


def test_each_child_takes_the_check_up_alone_and_learns_nothing_of_right_or_wrong(school_class):
    lesson = Lesson(school_class, "checkup", time_limit=10).start()
    assert [len(tablet.table.players) for tablet in lesson.tablets] == [1] * 4
    tablet = lesson.tablets[0]
    while tablet.view.asked:
        assert tablet.table.seconds_left is None
        careless(tablet)
        assert (tablet.view.feedback, tablet.view.scores, tablet.table.right) == (None, (0,), 0)
    game = lesson.games.get(pk=tablet.table.id)
    record, result = record_of(game), replay(record_of(game))
    assert result.finished
    assert len(record.questions) == len(record.moves) == game.attempts.count() <= 30
    assert result.mistakes == (game.attempts.filter(right=False).count(),) != (0,)
    assert not game.comebacks.exists()


def test_a_check_up_gives_no_hint(school_class):
    tablet = Lesson(school_class, "checkup").start().tablets[0]
    with pytest.raises(Illegal, match="no hints"):
        moves.give_hint(tablet.key, tablet.table.task)


def test_only_a_workouts_questions_without_help_are_evidence(school_class):
    lesson = Lesson(school_class, setup=workout_setup(Level.TO_100)).start()
    tablet, helped = lesson.tablets[0], []
    tablet.random = Random(0)
    while tablet.view.asked:
        helped.append(bool(tablet.view.board.help))
        tablet.move()
    game = lesson.games.get(pk=tablet.table.id)
    for _ in ("as played", "as rebuilt"):
        assert game.attempts.count() == helped.count(False) > 0
        assert game.comebacks.count() == helped.count(True) > 0
        assert not game.signs.exists()
        rebuild_findings(game)
