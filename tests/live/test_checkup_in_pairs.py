"""Two children at one tablet take the check-up one after the other."""

from contextlib import suppress
from random import Random

import pytest

from classroom.live.archive import rebuild_findings, record_of
from classroom.live.changes import CannotDo
from classroom.live.lesson import sessions
from classroom.live.models import Attempt, Game, Player
from classroom.live.play import moves
from classroom.live.play.sql import tables_of_games
from classroom.live.players import actions, attribution
from classroom.rosters import students
from games.errors import Illegal, Refusal
from games.setups import Setup
from tests.live.lesson import Lesson, wait
from tests.live.test_untidy_lessons import WEIGHTS, Room
from tests.luck import seed_play

pytestmark = pytest.mark.django_db


@pytest.fixture
def children(school_class):
    return list(school_class.students.order_by("pk"))


@pytest.fixture
def lesson(school_class):
    return Lesson(school_class, "checkup", join=False)


@pytest.fixture
def pair(lesson, children):
    tablet = lesson.join(children[0], key="shared", partner=children[1])
    lesson.start()
    return tablet


def answer(tablet, questions=30):
    for _ in range(questions):
        if tablet.view.asked:
            tablet.move()
    return tablet.table.id


def pass_on(tablet):
    moves.ask_to_play_again(tablet.key, tablet.table.id)
    wait(0.1)


def whose(game_id):
    return set(Attempt.objects.filter(game=game_id).values_list("player__student", flat=True))


def test_each_has_a_whole_check_up_of_their_own(lesson, pair, children):
    first, second = children[:2]
    assert (pair.table.answerer.name, pair.table.up_next.name) == (first.name, second.name)
    games = [answer(pair)]
    assert (pair.table.answerer.name, pair.table.next) == (first.name, "again")
    pass_on(pair)
    sessions.start(lesson.session)
    assert (pair.table.answerer.name, pair.view.board.answered) == (second.name, 0)
    games.append(answer(pair))
    assert pair.table.next == "stop"
    with pytest.raises(Illegal):
        pass_on(pair)
    for child, game in zip(children, lesson.games.filter(pk__in=games), strict=False):
        rebuild_findings(game)
        assert (game.finished, whose(game.pk)) == (True, {child.pk})
        assert not game.attempts.filter(supported=True).exists()
        assert record_of(game).players == [child.name]


def test_one_childs_blocks_are_not_the_others(pair, children):
    children[1].blocks = True
    children[1].save()
    for blocks in (False, True):
        assert pair.screen.support.blocks == blocks
        marks = Attempt.objects.filter(game=answer(pair)).values_list("supported", flat=True)
        assert set(marks) == {blocks}
        if not blocks:
            pass_on(pair)


def test_the_teachers_play_again_goes_on_to_the_second_and_then_round_again(lesson, pair, children):
    for child in (children[1], children[0]):
        game = lesson.games.get(pk=answer(pair))
        sessions.play_again(game)
        sessions.play_again(game)
        assert pair.table.answerer.name == child.name
    assert (lesson.games.count(), pair.table.next) == (3, "again")


@pytest.mark.parametrize("leaver", [0, 1])
def test_a_pair_that_splits_each_keep_their_own(lesson, pair, children, leaver):
    games = [answer(pair)]
    pass_on(pair)
    games.append(answer(pair, 3))
    other = lesson.join(children[leaver], key="spare")
    actions.answer_rival(pair.player, allow=True)
    other.connect()
    done, going_on = (pair, other) if leaver else (other, pair)
    assert (done.table.id, done.view.asked, done.table.next) == (games[0], None, "stop")
    assert (going_on.table.id, going_on.view.board.answered) == (games[1], 3)
    answer(going_on)
    for child, pk in zip(children, games, strict=False):
        game = lesson.games.get(pk=pk)
        rebuild_findings(game)
        assert (whose(pk), record_of(game).players) == ({child.pk}, [child.name])


def test_a_pair_that_changes_tablet_goes_on(lesson, pair, children):
    answer(pair)
    pass_on(pair)
    game = answer(pair, 3)
    actions.free_name(pair.player)
    spare = lesson.join(children[1], key="spare", partner=children[0])
    assert (spare.table.answerer.name, spare.table.next) == (children[1].name, "stop")
    assert (answer(spare), whose(game)) == (game, {children[1].pk})


@pytest.mark.parametrize("partner_is_done", [False, True])
def test_a_partner_who_joins_midway_waits_unless_they_have_taken_it(
    lesson, children, partner_is_done
):
    tablet, other = lesson.join(children[1]), lesson.join(children[0])
    lesson.start()
    game = answer(tablet, 3)
    answer(other, 30 if partner_is_done else 0)
    actions.free_name(other.player)
    lesson.join(children[1], partner=children[0])
    assert (answer(tablet), whose(game)) == (game, {children[1].pk})
    assert tablet.table.next == ("stop" if partner_is_done else "again")


def test_nobody_goes_on_with_another_childs_answers(lesson, pair, children):
    game = answer(pair, 3)
    lesson.join(children[2], key="shared", partner=children[1])
    assert pair.table.id != game
    assert (pair.view.board.answered, pair.table.next) == (0, "again")


def test_the_partner_of_a_deleted_child_starts_their_own(pair, children):
    answer(pair, 3)
    students.delete(children[0])
    assert (pair.view.board.answered, pair.table.answerer, pair.table.next) == (0, None, "stop")


def test_play_that_was_nobodys_is_begun_again(lesson, children):
    tablet = lesson.join(children[0])
    lesson.start()
    answer(tablet, 3)
    attribution.give_to_nobody(tablet.player)
    assert tablet.view.board.answered == 0


def test_a_late_pair_and_a_removed_child_who_comes_back(lesson, pair, children):
    late = lesson.join(children[2], partner=children[3])
    assert (late.table.answerer.name, late.table.next) == (children[2].name, "again")
    game = answer(late, 3)
    actions.remove(late.player)
    assert lesson.join(children[2]).table.id == game


def test_no_bot_takes_a_check_up(school_class):
    lesson = Lesson(school_class).start()
    tablet = lesson.tablets[0]
    actions.set_stand_in(tablet.player, True)
    sessions.change_rules(lesson.session, Setup("checkup"), now=True)
    with pytest.raises(CannotDo, match="cannot take"):
        actions.set_stand_in(tablet.player, True)
    tablet.disconnect()
    wait(600)
    assert tablet.view.board.answered == 0
    assert not Player.objects.filter(stand_in=True).exists()


class CheckingRoom(Room):
    def new_lesson(self):
        self.session = Lesson(self.robins, "checkup", join=False).session

    def put_everything_right(self):
        """No play is given to another child here."""

    def answer_some(self):
        games = Game.objects.filter(current=True).values_list("pk", flat=True)
        for table in tables_of_games(list(games)):
            if not (tablet := table.occupants[0].tablet):
                continue
            if table.finished and table.up_next:
                sessions.play_again(Game.objects.get(pk=table.game_id))
            for _ in range(self.random.choice([1, 12])):
                if table.asked:
                    move = table.snapshot.state.posed.question.right_move()
                    table = moves.make_move(tablet, table.task(0), move)


@pytest.mark.parametrize("seed", range(2))
def test_in_an_untidy_lesson_no_check_up_has_two_childrens_answers(
    teacher, teacher_client, monkeypatch, seed
):
    random = Random(seed)
    seed_play(monkeypatch, random)
    room = CheckingRoom(teacher, teacher_client, random)
    left_out = (Room.answer, Room.give, Room.new_lesson)
    steps = {step: WEIGHTS[step] for step in WEIGHTS if step not in left_out}
    steps[CheckingRoom.answer_some] = 8
    opening = [*[Room.join_rightly] * 4, Room.pair_up, lambda it: sessions.start(it.session)]
    for step in [*opening, *random.choices(list(steps), list(steps.values()), k=50)]:
        with suppress(Refusal):
            step(room)
    answered = [whose(game.pk) for game in Game.objects.all()]
    assert max(map(len, answered)) == 1
