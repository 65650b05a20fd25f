"""A page that follows a session is always the page that a fresh reading would draw."""

import re
from contextlib import suppress
from datetime import timedelta
from random import Random
from unittest import mock

import pytest
from django.utils import timezone, translation

from classroom.live.changes import committed
from classroom.live.dashboard.board import Board
from classroom.live.dashboard.dashboard_page import dashboard_parts
from classroom.live.dashboard.page_parts import differences, put_together, whole_page
from classroom.live.dashboard.reading import read_games, read_room
from classroom.live.dashboard.wall_page import wall_parts
from classroom.live.lesson import presence, seating, sessions
from classroom.live.lesson.seating import PlannedTable
from classroom.live.models import Attempt, Game, RangeChoice
from classroom.live.play import clockwork, moves, side_games
from classroom.live.sockets import screens
from classroom.live.views.controls import SESSION_ACTIONS
from classroom.rosters import students
from games.decks import DECKS
from games.errors import Refusal
from games.learner.levels import Level
from games.learner.workouts import workout_setup
from games.moves import Sort
from games.options import Options
from games.registry import GAMES
from games.setups import Setup
from games.simulated import Child
from tests.factories import make_class
from tests.live.lesson import Lesson, later
from tests.live.test_untidy_lessons import WEIGHTS, Room
from tests.luck import seed_play

STEPS = 60


class Page:
    """What a browser holds: only what it has been sent."""

    def __init__(self, parts_of):
        self.parts_of, self.sent, self.html = parts_of, {}, {}

    def update(self, board):
        parts = self.parts_of(board)
        changed, gone = differences(self.sent, parts)
        self.html |= {name: part.draw() for name, part in changed.items()}
        for name in gone:
            del self.html[name]
        self.sent = parts
        return set(changed)


class Follower:
    def __init__(self, session):
        self.session, self.board, self.must_read = session, Board.read(session.pk), False
        self.dashboard = Page(dashboard_parts)
        self.wall = Page(lambda board: wall_parts(board, ["http://192.0.2.7"]))

    def moved(self, table):
        if table and not table.side and table.session.id == self.session.pk:
            self.must_read |= not self.board.take_move(table)
        return table

    def changed(self, session_id, **_):
        self.must_read |= session_id == self.session.pk

    def check(self):
        if self.must_read:
            self.must_read, room = False, read_room(self.session.pk)
            self.board.take_games(read_games(room, self.board.behind(room)))
            self.board.take_room(room)
        fresh = Board.read(self.session.pk)
        now = mock.patch("django.utils.timezone.now", return_value=timezone.now())
        with now, translation.override("en"):
            for page in (self.dashboard, self.wall):
                page.update(self.board)
                assert timeless(put_together(page.html)) == timeless(
                    whole_page(page.parts_of(fresh))
                )


def timeless(html):
    """The browser counts a wait's seconds by itself."""
    return re.sub(r'(data-since="\d+">)\d+', r"\1", html)


class WatchedRoom(Room):
    def mixed_answers(self, hints=0.1):
        for tablet in [*self.holders] * 4:
            table = getattr(screens.load(self.session.pk, [tablet])[tablet], "table", None)
            if table and table.task and not self.paused:
                if self.random.random() < hints and table.game != "checkup":
                    moves.give_hint(tablet, table.task)
                move = Child(slip=0.4).move(table.game, table.view, self.random)
                moves.make_move(tablet, table.task, move)

    def answer_while_waiting(self):
        for tablet in [*self.holders]:
            if table := side_games.open_for(self.session.pk, tablet, Level.TO_100):
                view = screens.at_side(table).table.view
                move = Child(slip=0.6).move("workout", view, self.random)
                moves.make_move(tablet, table.task(0), move)

    @property
    def paused(self):
        self.session.refresh_from_db()
        return self.session.paused_at is not None

    def press_for_the_class(self):
        action = self.random.choice([one for one in SESSION_ACTIONS if one != "end"] + ["resume"])
        self.post(f"/sessions/{self.session.pk}/do/{action}/")

    def press_for_a_child(self):
        self.press(self.random.choice(["stand-in", "hand-back", "helped"]))

    def raise_hand(self):
        if self.holders:
            presence.raise_hand(self.session.pk, self.random.choice([*self.holders]), True)

    def come_online(self):
        for tablet in self.holders:
            presence.come_online(self.session.pk, tablet)

    def show_on_the_wall(self):
        found = self.random.choice([Attempt, RangeChoice]).objects.last()
        sessions.show_on_projector(self.session, found)

    def rename(self):
        child = self.random.choice(self.register())
        child.name += "e"
        child.save()

    def leave_out(self):
        if place := self.place():
            self.post(f"/players/{place.pk}/leave-out/")

    def give_to_anyone(self):
        if player := self.random.choice([*self.session.players.all(), None]):
            form = {"student": self.random.choice(self.register()).pk, "swap": "yes"}
            self.client.post(f"/players/{player.pk}/give/", form)

    def change_game(self):
        sessions.change_rules(self.session, Setup(self.random.choice([*GAMES])), now=True)

    def play_alone(self):
        setup = self.random.choice(
            [Setup("checkup", self.alone_deck())] * 3 + [workout_setup(None)]
        )
        sessions.change_rules(self.session, setup, now=True)

    def alone_deck(self):
        return Options(deck=self.random.choice([None, None, "decimals"]))

    def answer_to_the_end(self):
        for _ in range(8):
            self.mixed_answers(hints=0)
        for game in Game.objects.filter(table__session=self.session, current=True)[:3]:
            sessions.play_again(game)

    def change_deck(self):
        setup = Setup(self.random.choice(["cento", "between", "switch"]), self.any_deck())
        sessions.change_rules(self.session, setup, now=self.random.random() < 0.7)

    def move_between_decks(self):
        players = seating.joined(self.session)
        self.random.shuffle(players)
        plan = [
            PlannedTable(players[start : start + 3], setup=Setup("cento", self.any_deck()))
            for start in range(0, len(players), 3)
        ]
        sessions.seat_anew(self.session, lambda _: plan)

    def any_deck(self):
        return Options(hand_size=4, deck=self.random.choice([None, *DECKS]))

    def put_everything_right(self):
        """Play is given to anyone here, so there is no right to put it to."""

    def new_lesson(self):
        self.session = Lesson(self.robins, "between", {"hand_size": 3}, join=False).session


ACTIONS = {
    **{step: 2 for step in WEIGHTS if step not in (Room.answer, Room.give, Room.new_lesson)},
    WatchedRoom.mixed_answers: 16,
    WatchedRoom.answer_while_waiting: 5,
    WatchedRoom.come_online: 4,
    WatchedRoom.press_for_the_class: 5,
    WatchedRoom.press_for_a_child: 2,
    WatchedRoom.raise_hand: 2,
    WatchedRoom.show_on_the_wall: 2,
    WatchedRoom.rename: 2,
    WatchedRoom.leave_out: 1,
    WatchedRoom.give_to_anyone: 2,
    WatchedRoom.change_game: 1,
}
ALONE = ACTIONS | {WatchedRoom.play_alone: 3, WatchedRoom.answer_to_the_end: 3}
WITH_DECKS = ACTIONS | {WatchedRoom.change_deck: 3, WatchedRoom.move_between_decks: 3}


@pytest.mark.parametrize(
    ("seed", "actions"),
    [
        *((seed, ACTIONS) for seed in range(6)),
        *((seed, WITH_DECKS) for seed in range(3)),
        *((seed, ALONE) for seed in range(2)),
    ],
)
def test_a_snapshot_plus_changes_equals_a_fresh_snapshot(
    teacher, teacher_client, monkeypatch, django_capture_on_commit_callbacks, seed, actions
):
    random = Random(seed)
    seed_play(monkeypatch, random)
    # No tablet pings here and no sweep runs, so on a slow machine they would fall silent unseen.
    monkeypatch.setattr("classroom.live.dashboard.reading.SILENT", timedelta(hours=1))
    room = WatchedRoom(teacher, teacher_client, random)
    follower = Follower(room.session)
    committed.connect(follower.changed)

    def heard(service):
        def call(*args):
            table = service(*args)
            if random.random() < 0.05:
                # Another process has made it, and says only that something has changed.
                follower.changed(room.session.pk)
                return table
            return follower.moved(table)

        return call

    for module, name in ((moves, "make_move"), (moves, "give_hint"), (clockwork, "run_due")):
        monkeypatch.setattr(module, name, heard(getattr(module, name)))

    opening = [
        *[Room.join_rightly] * 6,
        Room.tap_any_name,
        WatchedRoom.answer_while_waiting,
        lambda it: sessions.start(it.session),
        WatchedRoom.mixed_answers,
    ]
    if actions is WITH_DECKS:
        other = Setup("cento", Options(hand_size=4, deck="decimals"))
        opening += [lambda it: sessions.change_rules(it.session, other, now=True)]
        opening += [WatchedRoom.mixed_answers]
    if actions is ALONE:
        opening.append(lambda it: sessions.change_rules(it.session, Setup("checkup"), now=True))
    middle = random.choices(
        list(actions), list(actions.values()), k=STEPS // 2 if actions is ALONE else STEPS
    )
    for step in [*opening, *middle, lambda it: sessions.end(it.session)]:
        with django_capture_on_commit_callbacks(execute=True), suppress(Refusal):
            step(room)
        follower.check()
    assert "finding mistake" in put_together(follower.dashboard.html)
    assert any(row.checkup for row in follower.board.rows) == (actions is ALONE)
    if actions is not ALONE:
        assert any(len(row.by_deck) > 1 for row in follower.board.rows) == (actions is WITH_DECKS)


@pytest.fixture
def followed(school_class):
    lesson = Lesson(school_class).start()
    follower = Follower(lesson.session)
    follower.check()
    return lesson, follower


def test_a_move_reads_nothing_and_sends_only_what_it_changed(followed, django_assert_num_queries):
    lesson, follower = followed
    child = lesson.tablets[0]
    table = child.move(Sort(tuple(sorted(child.view.board.loose, reverse=True))))
    with django_assert_num_queries(0):
        assert follower.board.take_move(table)
        sent = follower.dashboard.update(follower.board)
    own = {f"{part}-{child.player.pk}" for part in ("row", "counts", "work")}
    assert sent == own | {f"mistake-{table.game_id}-1", "latest-mistakes", "help", "page"}
    assert follower.dashboard.update(follower.board) == set()


def test_a_move_that_is_both_read_and_heard_counts_once(followed):
    lesson, follower = followed
    first, second = (tablet.move() for tablet in lesson.tablets[:2])
    assert not follower.board.take_move(second), "the first is missing"
    follower.changed(lesson.session.pk)
    follower.check()
    assert follower.board.take_move(first)
    assert follower.board.take_move(second)
    follower.check()
    assert follower.board.right_answers == 2


def test_a_child_who_is_moved_and_then_deleted_leaves_the_open_pages(
    transactional_db, followed, teacher
):
    lesson, follower = followed
    ada = lesson.tablets[0].student
    follower.moved(lesson.tablets[0].move())
    sessions.show_on_projector(lesson.session, Attempt.objects.get())
    ada.school_class = make_class(teacher, [], name="Wrens")
    ada.save()

    def read_at_once(**change):
        follower.changed(**change)
        follower.check()

    committed.connect(read_at_once)
    students.delete(ada)
    committed.disconnect(read_at_once)
    assert "Ada" not in put_together(follower.dashboard.html)
    assert "What do you notice?" not in put_together(follower.wall.html)


def test_a_long_wait_shows_with_no_move_being_made(followed):
    _lesson, follower = followed
    with later(50):
        follower.dashboard.update(follower.board)
    page = put_together(follower.dashboard.html)
    assert re.search(r'data-since="\d+">5\d s<', page)
    assert "Let a bot play for" in page


def test_the_next_deal_to_the_same_players_reads_nothing(school_class, django_assert_num_queries):
    lesson = Lesson(school_class, options={"hand_size": 3}).start()
    lesson.play_out()
    last = lesson.games.get()
    for child in lesson.tablets:
        moves.ask_to_play_again(child.key, last.pk)
    follower = Follower(lesson.session)
    follower.check()
    table = clockwork.run_due(last.pk)
    with django_assert_num_queries(0):
        assert follower.board.take_move(table)
    follower.check()
    assert list(follower.board.tables) == [lesson.games.get(current=True).pk] != [last.pk]
