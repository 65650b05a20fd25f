import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom.live.changes import CannotDo
from classroom.live.lesson import seating, sessions
from classroom.live.lesson.seating import Group, table_sizes
from classroom.live.models import Game
from classroom.live.players import actions
from games.errors import BadSetup
from games.moves import Sort
from games.options import Options
from games.presets import preset
from games.setups import Setup
from tests.factories import NAMES, make_class
from tests.live.lesson import Lesson


def seatmates(tablet):
    return {player.name for player in tablet.table.players if not player.bot}


@pytest.mark.parametrize(
    ("children", "about", "fewest", "sizes"),
    [
        (5, 4, 2, [5]),
        (6, 4, 2, [3, 3]),
        (9, 4, 2, [3, 3, 3]),
        (30, 4, 2, [4, 4, 4, 4, 4, 4, 3, 3]),
        (7, 2, 2, [3, 2, 2]),
        (11, 10, 2, [6, 5]),
        (5, 3, 3, [5]),
    ],
)
def test_table_sizes(children, about, fewest, sizes):
    assert table_sizes(children, about, fewest, lambda size: size <= 10) == sizes


@given(st.integers(3, 200), st.integers(3, 10), st.integers(2, 3))
def test_everyone_is_seated_evenly_and_nobody_alone(children, about, fewest):
    sizes = table_sizes(children, about, fewest, lambda size: size <= 10)
    assert sum(sizes) == children
    assert fewest <= min(sizes) <= max(sizes) <= min(10, min(sizes) + 1)


def test_a_table_never_grows_past_what_the_deck_covers(teacher):
    lesson = Lesson(make_class(teacher, NAMES[:5]), options={"hand_size": 5, "highest": 20}).start()
    assert sorted(game.seats.count() for game in lesson.games) == [2, 3]


def test_an_impossible_set_up_opens_no_session(school_class):
    with pytest.raises(BadSetup, match="at least 40 cards"):
        Lesson(school_class, options={"highest": 20})
    assert not school_class.sessions.exists()


def test_start_needs_somebody_and_counts_once(school_class):
    lesson = Lesson(school_class, join=False)
    with pytest.raises(CannotDo, match="Nobody"):
        lesson.start()
    lesson.join(school_class.students.first())
    lesson.start().start()
    assert lesson.games.count() == 1


def test_a_group_sits_together_with_its_own_game_and_a_classmate(teacher):
    school_class = make_class(teacher, NAMES[:7])
    ada, ben, *_ = school_class.students.all()
    group = Group((ada.pk, ben.pk), Setup("hundred"))
    lesson = Lesson(school_class, groups=[group]).start()
    assert seatmates(lesson.tablets[0]) > {"Ada", "Ben"}
    assert sorted(tablet.table.game for tablet in lesson.tablets) == ["cento"] * 4 + ["hundred"] * 3


def test_by_level_seats_those_who_struggle_together(teacher):
    lesson = Lesson(make_class(teacher, NAMES[:8])).start()
    for index, tablet in enumerate(lesson.tablets):
        tablet.move(Sort(tuple(sorted(tablet.view.board.loose, reverse=index % 2 == 1))))
    sessions.seat_anew(lesson.session, seating.by_level)
    assert (lesson.tablets[1].table.number, seatmates(lesson.tablets[1])) == (1, set(NAMES[1:8:2]))


def test_by_hand_with_a_preset_and_a_starter_for_each_table(school_class, teacher_client):
    lesson = Lesson(school_class)
    ada, ben, cem, dora = lesson.tablets
    form = {f"table-{t.player.pk}": n for t, n in [(ada, 1), (cem, 1), (ben, 3), (dora, 3)]}
    form |= {"rules-3": "starter", "starter-1": cem.player.pk}
    teacher_client.post(f"/sessions/{lesson.session.pk}/seats/", form)

    assert (seatmates(ada), seatmates(ben)) == ({"Ada", "Cem"}, {"Ben", "Dora"})
    assert ada.view.active == cem.view.seat
    assert len(ben.view.board.loose) < len(ada.view.board.loose) == 10


def test_seats_that_cannot_be_dealt_are_refused_and_kept_on_the_page(school_class, teacher_client):
    lesson = Lesson(school_class, options={"highest": 20}, table_size=2)
    form = {f"table-{tablet.player.pk}": 1 for tablet in lesson.tablets}
    page = teacher_client.post(f"/sessions/{lesson.session.pk}/seats/", form)
    assert "4 players with 10 cards each" in page.text
    assert len(page.context["tables"][0][1].players) == 4
    assert not Game.objects.exists()


def test_a_latecomer_plays_bots_at_once_and_joins_the_next_game(school_class):
    *early, dora = school_class.students.all()
    lesson = Lesson(school_class, options={"hand_size": 3}, join=False)
    lesson.tablets = [lesson.join(student) for student in early]
    lesson.start()
    late = lesson.join(dora)
    assert (late.table.number, late.view.asked, seatmates(late)) == (None, "sort", {"Dora"})

    while waiting := lesson.asked():
        waiting[0].move()
    number = late.screen.number
    sessions.play_again(lesson.games.first())
    assert (late.table.number, seatmates(late)) == (1, set(NAMES[:4]))
    assert late.screen.number > number
    assert lesson.games.filter(current=True).count() == 1


def test_a_latecomer_gets_a_new_table_when_the_deck_covers_no_more(school_class):
    *early, dora = school_class.students.all()
    lesson = Lesson(school_class, options={"highest": 30}, join=False, table_size=3)
    lesson.tablets = [lesson.join(student) for student in early]
    lesson.start()
    assert lesson.join(dora).table.number == 2


def test_the_game_changes_at_once_with_the_same_seats(teacher):
    lesson = Lesson(make_class(teacher, NAMES[:8])).start()
    before = [seatmates(tablet) for tablet in lesson.tablets]
    sessions.change_rules(lesson.session, Setup("switch"), now=True)
    assert {tablet.table.game for tablet in lesson.tablets} == {"switch"}
    assert [seatmates(tablet) for tablet in lesson.tablets] == before


def test_the_game_changes_after_these_games(school_class):
    lesson = Lesson(school_class, options={"hand_size": 3}).start()
    sessions.change_rules(lesson.session, Setup("hundred"), now=False)
    lesson.play_out()
    assert lesson.tablets[0].table.game == "cento"
    sessions.play_again(lesson.games.get())
    assert lesson.tablets[0].table.game == "hundred"


def test_a_change_that_a_seated_table_could_not_play_is_refused(school_class):
    lesson = Lesson(school_class).start()
    with pytest.raises(BadSetup):
        sessions.change_rules(
            lesson.session, Setup("cento", Options(highest=20)), now=False, table_size=2
        )
    lesson.session.refresh_from_db()
    assert lesson.session.setup == Setup("cento")


def test_a_latecomer_takes_over_a_table_whose_children_have_all_been_removed(school_class):
    *early, dora = school_class.students.all()
    lesson = Lesson(school_class, join=False)
    lesson.tablets = [lesson.join(student) for student in early]
    late = lesson.start().join(dora)
    for tablet in lesson.tablets:
        actions.remove(tablet.player)
    assert late.table.number == 1


def test_a_small_table_and_a_latecomer_play_the_preset_that_the_form_showed(school_class):
    *early, dora = school_class.students.all()
    shown = preset("cento", "short", 4)
    lesson = Lesson(school_class, setup=shown, preset="short", join=False)
    lesson.tablets = [lesson.join(student) for student in early]
    lesson.start().join(dora)
    assert [game.setup for game in lesson.games] == [shown, shown]
