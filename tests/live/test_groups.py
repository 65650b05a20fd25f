"""Seating a lesson whose groups have games and workouts of their own."""

import pytest
from django.db import connection
from django.urls import reverse

from classroom.live import learners
from classroom.live.changes import CannotDo
from classroom.live.lesson import seating, sessions
from classroom.live.lesson.groups import Group, groups_had, groups_of
from classroom.live.lesson.plans import Plan, open_plan
from classroom.live.models import Table
from classroom.live.play.deadlines import AWAY_SECONDS, RESULTS_SECONDS
from classroom.live.play.gathering import ALONE_SECONDS, STRAGGLER_SECONDS
from classroom.live.players import actions
from classroom.rosters import students as roster
from games.learner.level_games import setup_at
from games.learner.levels import Level
from games.learner.workouts import workout_setup
from games.options import Options
from games.presets import preset
from games.setups import Setup
from tests.factories import NAMES, make_class
from tests.live.lesson import Lesson, later, wait

pytestmark = pytest.mark.django_db

WORKOUT = workout_setup(Level.TO_20)
SMALL = setup_at(Level.TO_20, "between", 4)
LARGE = setup_at(Level.TO_1000, "switch", 4)


class Planned(Lesson):
    """Ada, Ben and Cem work out and then play, Dora and Eun play, and Finn only works out."""

    def __init__(self, school_class, absent=""):
        self.students = {one.name: one for one in school_class.students.all()}
        groups = (
            Group(self.ids("Ada Ben Cem"), SMALL, "Snails", WORKOUT),
            Group(self.ids("Dora Eun"), LARGE, "Hares"),
            Group(self.ids("Finn"), WORKOUT, "Moles"),
        )
        self.session = open_plan(school_class, Plan(preset("cento", "short", 4), "short", groups))
        self.tablets = []
        for name in self.students:
            if name not in absent:
                self.arrive(name)

    def ids(self, names):
        return tuple(self.students[name].pk for name in names.split())

    def arrive(self, name, partner=None):
        self.tablets.append(self.join(self.students[name], partner=self.students.get(partner)))
        return self.tablets[-1]

    def __getitem__(self, name):
        return next(tablet for tablet in self.tablets if tablet.student.name == name)

    def finish(self, names):
        for name in names.split():
            while self[name].view.asked:
                self[name].move()

    def nearly_finish(self, names):
        for name in names.split():
            while (board := self[name].view.board).answered < board.most * 2 / 3:
                self[name].move()

    def doing(self, name):
        """The game, and who is at the table, with `*` for a bot."""
        table = self[name].table
        return table.game, " ".join(sorted("*" if it.bot else it.name for it in table.players))


@pytest.fixture
def school_class(teacher):
    return make_class(teacher, NAMES)


@pytest.fixture
def lesson(school_class):
    return Planned(school_class).start()


def test_each_group_gets_its_own_work_at_once(lesson):
    assert [lesson.doing(name) for name in ("Ada", "Dora", "Finn", "Jun")] == [
        ("workout", "Ada"),
        ("switch", "Dora Eun"),
        ("workout", "Finn"),
        ("cento", "Gül Hana Ivo Jun"),
    ]
    assert (lesson["Ada"].table.next, lesson["Finn"].table.next) == ("deal", "again")
    assert lesson["Dora"].screen.deck == "thousand"
    assert "Snails" not in repr(lesson["Ada"].screen)


def test_the_lobby_names_each_childs_own_game_and_deck(school_class):
    lesson = Planned(school_class)
    screens = [lesson[name].screen for name in ("Ada", "Dora", "Finn", "Jun")]
    named = [(screen.game, screen.deck) for screen in screens]
    assert named == [("between", ""), ("switch", "thousand"), ("workout", ""), ("cento", "")]


def test_the_lobby_of_a_follow_up_names_the_sessions_game(school_class):
    everyone = tuple(one.pk for one in school_class.students.all())
    screen = Lesson(school_class, groups=[Group(everyone, LARGE)]).tablets[0].screen
    assert (screen.game, screen.deck) == ("cento", "")


def test_children_who_finish_minutes_apart_go_to_their_game_together(lesson):
    lesson.finish("Ada")
    lesson.nearly_finish("Cem")
    wait(170)
    with later(170):
        lesson.finish("Ben")
    wait(260)
    with later(260):
        lesson.finish("Cem")
    wait(260 + RESULTS_SECONDS - 5)
    assert (lesson.doing("Ada"), lesson.doing("Cem")) == (("workout", "Ada"), ("workout", "Cem"))
    before = lesson["Ada"].screen.number
    wait(260 + RESULTS_SECONDS + 1)
    assert lesson.doing("Ada") == ("between", "Ada Ben Cem")
    assert lesson["Ada"].screen.number > before


@pytest.mark.parametrize(("stuck", "seconds"), [("", RESULTS_SECONDS), ("Cem", STRAGGLER_SECONDS)])
def test_two_who_are_ready_wait_only_a_while_and_only_for_one_who_is_half_done(
    lesson, stuck, seconds
):
    lesson.nearly_finish(stuck)
    lesson.finish("Ada Ben")
    wait(seconds - 10)
    assert lesson.doing("Ada") == ("workout", "Ada")
    wait(seconds + 1)
    assert (lesson.doing("Ada"), lesson.doing("Cem")) == (
        ("between", "Ada Ben"),
        ("workout", "Cem"),
    )


def test_a_child_who_is_ready_alone_begins_in_the_end_and_others_join_at_the_next_deal(lesson):
    lesson.finish("Ada")
    wait(ALONE_SECONDS + 1)
    assert lesson.doing("Ada") == ("between", "* Ada")
    sessions.play_again(lesson.games.get(pk=lesson["Ada"].table.id))
    lesson.finish("Ben")
    wait(RESULTS_SECONDS + 1)
    assert lesson.doing("Ben") == ("between", "* * Ben")
    game, ahead = lesson.games.get(pk=lesson["Ada"].table.id), ALONE_SECONDS
    while not lesson["Ada"].view.finished:
        ahead += 5
        lesson["Ada"].move() if lesson["Ada"].view.asked else wait(ahead)
    sessions.play_again(game)
    assert lesson.doing("Ben") == ("between", "Ada Ben")
    assert lesson.doing("Cem") == ("workout", "Cem")


def test_nobody_waits_for_a_child_who_stays_offline_or_removed(lesson):
    actions.remove(lesson["Cem"].player)
    lesson.finish("Ada")
    lesson["Ben"].disconnect()
    wait(AWAY_SECONDS - 10)
    assert lesson.doing("Ada") == ("workout", "Ada")
    wait(AWAY_SECONDS + 1)
    assert lesson.doing("Ada") == ("between", "* Ada")


@pytest.mark.parametrize("absent", ["Ada Dora Finn Jun", "Ada Ben Cem Dora Eun Finn Jun"])
def test_latecomers_go_to_their_own_group_and_its_workout(school_class, absent):
    lesson = Planned(school_class, absent).start()
    for name in absent.split():
        lesson.arrive(name)
    games = [lesson.doing(name)[0] for name in ("Ada", "Dora", "Finn", "Jun")]
    assert games == ["workout", "switch", "workout", "cento"]
    lesson.finish("Ada Ben Cem")
    wait(RESULTS_SECONDS + 1)
    assert lesson.doing("Ada") == ("between", "Ada Ben Cem")


@pytest.mark.parametrize("game_follows", [True, False])
def test_a_child_with_no_level_works_out_with_the_numbers_of_the_game(school_class, game_follows):
    own, pks = workout_setup(None), tuple(one.pk for one in school_class.students.all())
    group = Group(pks, SMALL, "A", own) if game_follows else Group(pks, own, "A")
    lesson = Lesson(school_class, setup=LARGE, groups=[group]).start()
    assert lesson.tablets[0].view.board.options.aim == ("to-20" if game_follows else "to-1000")


def test_two_groups_with_one_game_keep_their_own_tables(school_class):
    pks = [one.pk for one in school_class.students.all()]
    groups = [Group((pks[0], pks[9]), SMALL, "A"), Group((pks[1],), SMALL, "B")]
    lesson = Lesson(school_class, groups=groups, join=False)
    first, second = (lesson.join(one) for one in school_class.students.all()[:2])
    lesson.start()
    late = lesson.join(school_class.students.last())
    assert late.player.next_table_id == first.table.table_id != second.table.table_id


def test_rules_with_few_cards_give_small_tables_and_still_take_a_latecomer(school_class):
    *early, last = school_class.students.all()
    few = Setup("cento", Options(hand_size=4, highest=10))
    group = Group(tuple(one.pk for one in (*early, last)), few, "Few")
    lesson = Lesson(school_class, groups=[group], join=False)
    tablets = [lesson.join(one) for one in early]
    lesson.start()
    assert {len(it.table.players) for it in (*tablets, lesson.join(last))} == {2}


@pytest.mark.parametrize(
    ("one", "other", "game"),
    [("Dora", "Ada", "between"), ("Dora", "Jun", "cento"), ("Jun", "Ada", "between")],
)
def test_a_pair_goes_where_the_numbers_are_easier(school_class, one, other, game):
    lesson = Planned(school_class, absent=NAMES)
    assert lesson.arrive(one, partner=other).screen.game == game
    lesson.start()
    assert lesson.doing(one)[0] == ("workout" if other == "Ada" else game)


def test_a_child_who_tapped_the_wrong_name_goes_to_their_own_group(school_class):
    lesson = Planned(school_class, absent="Ada").start()
    ada = lesson.join(lesson.students["Ada"], key=lesson["Dora"].key)
    assert (ada.table.game, ada.table.next) == ("workout", "deal")


def test_a_pause_and_finishing_hold_back_the_game(lesson):
    lesson.finish("Ada Ben Cem")
    sessions.pause(lesson.session)
    wait(60)
    sessions.set_finishing(lesson.session, True)
    sessions.resume(lesson.session)
    wait(60)
    assert (lesson["Ada"].table.game, lesson["Ada"].table.next) == ("workout", "stop")
    with later(60):
        sessions.set_finishing(lesson.session, False)
    wait(61)
    assert lesson.doing("Ada") == ("between", "Ada Ben Cem")


@pytest.mark.parametrize("planner", [seating.by_chance, seating.by_level, seating.as_seated])
def test_seating_anew_interrupts_no_workout_and_repeats_none(lesson, planner):
    lesson.finish("Ada")
    before = [lesson[name].table.id for name in ("Ben", "Finn")]
    sessions.start(lesson.session)
    sessions.seat_anew(lesson.session, planner)
    assert [lesson[name].table.id for name in ("Ben", "Finn")] == before
    assert lesson.doing("Ada") == ("between", "* Ada")
    assert lesson.doing("Dora") == ("switch", "Dora Eun")
    numbers = list(Table.objects.exclude(number=None).values_list("number", flat=True))
    assert len(numbers) == len(set(numbers))


def move(lesson, teacher_client, **to_table_of):
    url = reverse("live:seats", args=[lesson.session.pk])
    page = teacher_client.get(url)
    assert "Snails · Cento Between" in page.text
    posted = {"deal": "changed"}
    for number, table, rules in page.context["tables"]:
        posted |= {f"table-{one.pk}": number for one in table.players} | {f"rules-{number}": rules}
    for name, host in to_table_of.items():
        posted[f"table-{lesson[name].player.pk}"] = lesson[host].table.number
    assert teacher_client.post(url, posted).status_code == 302


def test_a_child_who_is_moved_finishes_the_workout_first_and_stops_no_game(lesson, teacher_client):
    lesson.finish("Ben Cem")
    wait(RESULTS_SECONDS + 1)
    before = [tablet.table.id for tablet in lesson.tablets]
    move(lesson, teacher_client, Ada="Dora")
    assert [tablet.table.id for tablet in lesson.tablets] == before
    lesson.finish("Ada")
    wait(RESULTS_SECONDS + 1)
    assert (lesson["Ada"].table.game, lesson["Ada"].screen.deck) == ("switch", "thousand")


def test_the_table_that_such_a_child_leaves_can_be_dealt_again(lesson, teacher_client):
    lesson.finish("Ben Cem")
    wait(RESULTS_SECONDS + 1)
    move(lesson, teacher_client, Ada="Dora", Jun="Ben")
    assert lesson.doing("Ben") == ("between", "Ben Cem Jun")
    assert lesson.games.filter(current=True, table=lesson["Ben"].table.table_id).count() == 1


def test_a_child_with_only_a_workout_is_moved_to_a_game_at_once(lesson, teacher_client):
    move(lesson, teacher_client, Finn="Dora")
    assert lesson.doing("Finn") == ("switch", "Dora Eun Finn")


def test_another_game_is_for_everyone_else_unless_it_is_for_the_groups_too(lesson):
    def games():
        return [lesson[name].table.id for name in ("Ada", "Dora", "Finn")]

    before, opened_with = games(), groups_of(lesson.session)
    sessions.change_rules(lesson.session, Setup("hundred"), now=True)
    assert (games(), lesson["Jun"].table.game) == (before, "hundred")
    with pytest.raises(CannotDo, match="cannot wait"):
        sessions.change_rules(lesson.session, Setup("hundred"), now=False, groups_too=True)
    sessions.change_rules(lesson.session, Setup("hundred"), now=True, groups_too=True)
    assert {tablet.table.game for tablet in lesson.tablets} == {"hundred"}
    assert not any(one.bot for tablet in lesson.tablets for one in tablet.table.players)
    lesson.session.refresh_from_db()
    assert (groups_of(lesson.session), groups_had(lesson.session)) == ([], opened_with)


def test_a_check_up_is_for_the_groups_too(lesson):
    sessions.change_rules(lesson.session, Setup("checkup"), now=True)
    assert {tablet.table.game for tablet in lesson.tablets} == {"checkup"}


def test_a_lessons_groups_follow_a_merge_and_forget_a_deleted_child(lesson):
    ada, ben, cem, dora = (lesson.students[name] for name in NAMES[:4])
    jun, expected = lesson.students["Jun"], [lesson.ids("Jun"), lesson.ids("Dora Eun")]
    roster.merge(keep=jun, gone=ada)
    roster.merge(keep=dora, gone=ben)
    roster.delete(cem)
    lesson.session.refresh_from_db()
    assert [group.students for group in groups_of(lesson.session)[:2]] == expected


def test_start_reads_everyones_level_at_once_and_before_it_locks(school_class, monkeypatch):
    outside, readings = len(connection.atomic_blocks), []

    def informant(students):
        readings.append((len(students), len(connection.atomic_blocks)))
        return {student.pk: learners.Needs(Level.TO_20) for student in students}

    monkeypatch.setattr(learners, "_informants", [informant])
    everyone = tuple(school_class.students.values_list("pk", flat=True))
    lesson = Lesson(school_class, groups=[Group(everyone, SMALL, "All", workout_setup(None))])
    lesson.start()
    assert {tablet.view.board.options.aim for tablet in lesson.tablets} == {"to-20"}
    assert readings == [(len(everyone), outside)]
