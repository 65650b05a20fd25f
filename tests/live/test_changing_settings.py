"""A setting stays until the teacher changes it, and nothing is reshuffled or replaced unasked."""

import pytest
from django.urls import reverse

from classroom.live.changes import CannotDo
from classroom.live.lesson import seating, sessions
from classroom.live.lesson.seating import Group, PlannedTable
from classroom.live.models import SavedPreset, Session
from classroom.live.players import actions
from games.options import Options
from games.patterns import Pattern
from games.presets import preset
from games.setups import Setup
from tests.factories import NAMES, make_class
from tests.live.lesson import Lesson, Tablet
from tests.live.test_setup import Form


def seated(session):
    return {
        table.number: ({player.name for player in table.players}, table.preset)
        for table in seating.as_seated(session)
    }


@pytest.fixture
def lesson(teacher):
    """Tables of five, two and three, of which the last plays Starter."""
    lesson = Lesson(make_class(teacher, NAMES), setup=preset("cento", "short", 4), preset="short")
    everyone = seating.joined(lesson.session)
    plan = [PlannedTable(everyone[:5]), PlannedTable(everyone[5:7])]
    sessions.seat_anew(lesson.session, lambda _: [*plan, PlannedTable(everyone[7:], "starter")])
    return lesson


@pytest.fixture
def change(teacher_client, lesson):
    return Form(teacher_client, reverse("live:change_game", args=[lesson.session.pk]))


@pytest.mark.parametrize("when", ["now", "later"])
def test_another_game_keeps_every_table_and_its_preset(lesson, change, when):
    before = seated(lesson.session)
    assert "Table 3 (Starter)" in change.page.text
    assert change.change(game="hundred").submit(when=when).setup.game == "hundred"
    assert seated(lesson.session) == before


def test_tables_keep_their_numbers_when_one_has_emptied(lesson, change):
    for tablet in lesson.tablets[5:7]:
        actions.remove(tablet.player)
    change.change(game="switch").submit(when="now")
    assert list(seated(lesson.session)) == [1, 3]


def test_only_a_table_too_large_for_the_game_is_split_and_the_teacher_is_told(lesson, change):
    before = seated(lesson.session)
    change.submit(when="now", hand_size=5, highest=20)
    after = seated(lesson.session)
    assert (after[2], after[3]) == (before[2], before[3])
    assert after[1][0] | after[4][0] == before[1][0]
    assert "Some children have changed tables" in change.client.get(change.page.url).text


def test_a_new_table_size_is_refused_for_after_these_games(lesson, change):
    session = change.change(game="switch").submit(when="later", table_size=2)
    assert "Put it back to 4, or press “Deal it now”." in change.page.text
    assert (session.table_size, session.setup.game) == (4, "cento")


def test_a_new_table_size_dealt_now_keeps_each_childs_preset(lesson, change):
    change.submit(when="now", table_size=2)
    tables = seated(lesson.session).values()
    assert sorted(len(names) for names, _preset in tables) == [2, 2, 3, 3]
    assert (set(NAMES[7:]), "starter") in tables


def test_tables_of_two_stay_for_a_game_that_needs_three(teacher_client, school_class):
    session = Lesson(school_class, table_size=2, preset="printed").start().session
    before = seated(session)
    form = Form(teacher_client, reverse("live:change_game", args=[session.pk]))
    assert form.change(game="hundred").submit(when="now").setup.game == "hundred"
    assert seated(session) == before


def test_seats_by_chance_keep_each_tables_preset(teacher_client, lesson):
    page = teacher_client.get(reverse("live:seats", args=[lesson.session.pk]), {"by": "chance"})
    assert [rules for *_, rules in page.context["tables"]][:3] == ["", "", "starter"]


def test_start_on_a_stale_seats_page_stops_no_game(teacher_client, lesson):
    url = reverse("live:seats", args=[lesson.session.pk])
    assert "started meanwhile" in teacher_client.post(url, {"seen": "lobby"}).text
    assert lesson.games.count() == 3


@pytest.fixture
def new(teacher_client, school_class):
    return lambda: Form(teacher_client, reverse("live:new_session", args=[school_class.pk]))


def test_a_page_that_gave_no_warning_ends_no_lesson(new, school_class):
    form = new()
    other = Lesson(school_class).session
    assert form.submit(seen="") == other
    assert "opened meanwhile" in form.page.text
    assert form.submit(seen=other.pk) != other


def test_each_game_has_its_own_preset_of_a_name(new):
    new().submit(hand_size=4, save_as="Friday")
    new().change(game="hundred").submit(chips=5, save_as="Friday")
    assert sorted(it.setup.game for it in SavedPreset.objects.all()) == ["cento", "hundred"]


def test_the_page_asks_before_replacing_a_preset(new):
    first = new().submit(hand_size=4, save_as="Friday")
    form = new()
    assert form.submit(hand_size=5, save_as="Friday", seen=first.pk) == first
    assert "Replace my preset “Friday”" in form.page.text
    assert SavedPreset.objects.get().setup.options.hand_size == 4
    form.submit(save_as="Friday", seen=first.pk, replace="Friday")
    assert SavedPreset.objects.get().setup.options.hand_size == 5


def follow_up(client, school_class, pattern="no-carry", students=None):
    chosen = [one.pk for one in students or school_class.students.all()[:2]]
    url = reverse("reports:follow_up", args=[school_class.pk, pattern])
    return client.post(url, {"student": chosen}, follow=True)


SETTINGS = {"time_limit": 40, "picture_passwords": True, "bot_level": "strong"}


@pytest.mark.parametrize("size", [2, 6, 10])
@pytest.mark.parametrize("pattern", Pattern)
def test_a_game_from_a_report_keeps_the_classs_settings(teacher_client, teacher, pattern, size):
    school_class = make_class(teacher, NAMES)
    sessions.end(Lesson(school_class, join=False, table_size=size, **SETTINGS).session)
    follow_up(teacher_client, school_class, pattern, school_class.students.all()[:7])
    session = Session.objects.get(ended_at=None, table_size=size, **SETTINGS)
    tablets = [Tablet(session, student) for student in school_class.students.all()]
    sessions.start(session)
    assert all(tablet.table for tablet in tablets)


def test_the_session_after_it_starts_from_the_teachers_own_game(teacher_client, school_class, new):
    own = Setup("cento", Options(hand_size=4, highest=100))
    sessions.end(Lesson(school_class, setup=own, table_size=3, **SETTINGS).session)
    follow_up(teacher_client, school_class)
    form = new().page.context["form"]
    assert form.is_valid()
    assert (form.setup, form.session_fields) == (own, {"preset": "", "table_size": 3, **SETTINGS})


def test_no_session_opens_in_an_archived_class(teacher_client, school_class):
    school_class.archived = True
    school_class.save()
    url = reverse("live:new_session", args=[school_class.pk])
    form = {"game": "cento", "preset": "short", "table_size": 4}
    for page in (
        follow_up(teacher_client, school_class),
        teacher_client.post(url, form, follow=True),
    ):
        assert "Bring this class back" in page.text
    with pytest.raises(CannotDo):
        Lesson(school_class)
    assert not Session.objects.exists()


@pytest.fixture
def grouped(teacher):
    """Ada, Ben and Cem are chosen for a game of their own, and nobody has joined."""
    school_class = make_class(teacher, NAMES)
    students = list(school_class.students.all())
    group = Group(tuple(one.pk for one in students[:3]), Setup("hundred"))
    return Lesson(school_class, groups=[group], join=False), students


@pytest.mark.parametrize("as_partner", [False, True])
def test_a_chosen_child_who_is_late_goes_to_the_groups_table(grouped, as_partner):
    lesson, (ada, ben, cem, dora, eun, *others) = grouped
    for student in (ada, ben, *others):
        lesson.join(student)
    lesson.start()
    late = lesson.join(dora, partner=cem) if as_partner else lesson.join(cem)
    assert (late.table.game, lesson.join(eun).table.game) == ("hundred", "cento")
    assert {"Ada", "Ben", late.player.name} < seated(lesson.session)[1][0]


def test_chosen_children_who_are_all_late_get_a_table_with_their_game(grouped):
    lesson, (ada, ben, _cem, *others) = grouped
    for student in others:
        lesson.join(student)
    lesson.start()
    assert [lesson.join(one).table.game for one in (ada, ben)] == ["hundred"] * 2
    assert seated(lesson.session)[3][0] == {"Ada", "Ben"}


def test_a_group_keeps_its_rules_until_the_game_is_another(grouped):
    lesson, students = grouped
    ada, *_ = [lesson.join(student) for student in students]
    lesson.start()
    sessions.change_rules(lesson.session, Setup("cento", Options(hand_size=4)), now=True)
    assert ada.table.game == "hundred"
    sessions.change_rules(lesson.session, Setup("switch"), now=True)
    assert ada.table.game == "switch"
