"""The lesson that a class report suggests."""

from random import Random

import pytest
from django.urls import reverse

from classroom.learning.histories import History
from classroom.live.lesson.groups import groups_of
from classroom.live.lesson.sessions import end, open_session
from classroom.live.models import Session
from classroom.reports.children import ChildReport
from classroom.reports.follow_up import open_follow_up
from classroom.reports.models import Dismissal, Overrule
from classroom.reports.next_lesson import LEVELS_DECKS
from games.decks import deck_named
from games.learner.levels import Level
from games.learner.model import Standing
from games.options import Options
from games.patterns import Pattern
from games.presets import preset
from games.setups import Setup
from games.simulated import Child, play_game
from tests.factories import NAMES, make_class
from tests.reports.reading import read
from tests.reports.script import hundred, simulated, store, week
from tests.reports.test_did_it_work import DROPS, KEEPS, played, teach


def suggested(client, school_class, **filters):
    return read(client, "class", school_class, **filters)["next-lesson"]


def form_of(section):
    [form] = section.all("form")
    fields = {it.attributes["name"]: it.attributes["value"] for it in form.all("input")}
    return form.attributes["action"], fields


def open_it(client, school_class):
    client.post(*form_of(suggested(client, school_class)))
    return Session.objects.get(ended_at=None)


def groups(session):
    names = dict(session.school_class.students.values_list("pk", "name"))
    return {it.name: sorted(names[pk] for pk in it.students) for it in groups_of(session)}


def at_levels(teacher, levels):
    """A class that has played, whose children are at these levels in the order of `NAMES`."""
    school_class = make_class(teacher, NAMES[: len(levels)])
    students = list(school_class.students.all())
    store(students[:1], [hundred()], kind="practice")
    for student, level in zip(students, levels, strict=True):
        if level:
            Overrule.objects.create(student=student, level=level)
    return school_class


def test_with_no_play_it_is_the_check_up(teacher_client, school_class):
    section = suggested(teacher_client, school_class)
    assert "Start with the check-up." in section.text
    url, fields = form_of(section)
    response = teacher_client.post(url, fields | {"checkup": ""})
    lesson = Session.objects.get()
    assert (lesson.setup.game, response.url) == ("checkup", f"/sessions/{lesson.pk}/")


def test_every_pattern_has_its_workout_and_its_game_at_once(teacher_client, school_class):
    ada, ben, cem, _dora = school_class.students.all()
    for student in (ada, ben):
        store([student], simulated(Pattern.ONES_FIRST))
    store([cem], simulated(Pattern.DESCENDING))
    page = read(teacher_client, "class", school_class)
    first = page["next-lesson"].texts("li")[0]
    assert first.startswith(
        "May be: Comparing the ones digits first Its workout, then Cento Between, 6 cards from "
        "1–100 Ada Ben Sit with this group. It is the largest group with a pattern. Write 71"
    )
    assert page.text.count("Write 71 and 28.") == 1
    assert "Set up a game" not in page.text
    lesson = open_it(teacher_client, school_class)
    assert groups(lesson) == {
        "Comparing the ones digits first": ["Ada", "Ben"],
        "Sorting from largest to smallest": ["Cem"],
    }
    assert [it.workout.options.aim for it in groups_of(lesson)] == ["ones-first", "descending"]


def test_a_child_with_two_patterns_is_in_one_group_until_it_is_dismissed(teacher_client, ada):
    store([ada], simulated(Pattern.DESCENDING, Pattern.ONE_BOUND, games=10))
    section = suggested(teacher_client, ada.school_class)
    assert section.text.count("Ada") == 1
    assert "several patterns" in section.text
    Dismissal.objects.create(student=ada, pattern="descending")
    [group] = groups_of(open_it(teacher_client, ada.school_class))
    assert group.workout.options.aim == "one-bound"


def test_after_a_lesson_it_leaves_what_has_gone_and_sits_with_what_stayed(teacher_client, teacher):
    school_class = make_class(teacher)
    ada, ben, *others = school_class.students.all()
    for student, child in ((ada, DROPS), (ben, KEEPS)):
        store([student], simulated(Pattern.DESCENDING))
        teach(student, child)
    for student in others:
        store([student], simulated(Pattern.ONES_FIRST))
    assert "Ben Sit with this group. 1 child here has done this workout before" in (
        suggested(teacher_client, school_class).text
    )
    assert groups(open_it(teacher_client, school_class))["Sorting from largest to smallest"] == [
        "Ben"
    ]


@pytest.mark.parametrize(
    ("levels", "expected"),
    [
        (
            ["to-20", "to-20", "to-100", "to-10000", "beyond"],
            {
                "Working on numbers to 20": ["Ada", "Ben", "Cem"],
                "Working on numbers to 10,000": ["Dora", "Eun"],
            },
        ),
        (["to-10", "to-20", "to-20"], {"Working on numbers to 10": ["Ada", "Ben", "Cem"]}),
        (
            ["to-20", "to-100", "to-1000"],
            {"Working on numbers to 20": ["Ada"], "Working on numbers to 100": ["Ben", "Cem"]},
        ),
        (
            ["to-10", "beyond"],
            {"Working on numbers to 10": ["Ada"], "Secure with numbers to 10,000": ["Ben"]},
        ),
        (
            ["to-20", "to-20", "to-100", "to-100", None],
            {"Working on numbers to 20": ["Ada", "Ben"]},
        ),
    ],
)
def test_levels_join_downwards_by_one_at_most(teacher_client, teacher, levels, expected):
    school_class = at_levels(teacher, levels)
    first = suggested(teacher_client, school_class).texts("li")[0]
    assert "Sit with this group. No pattern was found" in first
    assert groups(open_it(teacher_client, school_class)) == expected


@pytest.mark.parametrize(
    ("levels", "joined"), [(["to-10000", "beyond"], False), (["to-1000", "beyond"], True)]
)
def test_it_says_so_only_if_a_child_gets_smaller_numbers(teacher_client, teacher, levels, joined):
    text = suggested(teacher_client, at_levels(teacher, levels)).text
    assert ("join the level below" in text) == joined


def test_children_with_no_level_play_the_teachers_own_last_game(teacher_client, teacher):
    school_class = at_levels(teacher, ["to-20", "to-20", None])
    own = Setup("switch", Options(hand_size=4, highest=60))
    open_session(school_class, own, together_chosen=True, time_limit=30)
    open_follow_up(school_class, Pattern.NO_CARRY, [school_class.students.first().pk])
    end(open_session(school_class, Setup("checkup"), time_limit=30))
    for _lesson in range(2):
        lesson = open_it(teacher_client, school_class)
        assert (lesson.setup, lesson.time_limit) == (own, 30)
        [group] = groups_of(lesson)
        assert (group.setup.game, group.setup.options.highest) == ("switch", 20)
        end(lesson)


def test_a_class_at_fractions_stays_there(teacher_client, teacher):
    school_class = at_levels(teacher, ["to-100", "to-100", "to-1000", "to-1000"])
    end(open_session(school_class, preset("cento", "short", 4, deck="fractions"), preset="short"))
    lesson = open_it(teacher_client, school_class)
    assert (lesson.setup.deck.key, lesson.groups) == ("fractions", [])


def test_so_do_children_who_had_that_deck_at_their_own_table(teacher_client, teacher):
    school_class = at_levels(teacher, ["to-100"] * 4)
    setup = preset("cento", "short", 2, deck="fractions")
    record = play_game(setup, {"A": DROPS, "B": DROPS}, Random(0))
    store(list(school_class.students.all()[:2]), [record])
    assert groups(open_it(teacher_client, school_class)) == {
        "Fractions": ["Ada", "Ben"],
        "Working on numbers to 100": ["Cem", "Dora"],
    }


def test_a_pattern_that_showed_above_100_is_taught_there(teacher_client, ada):
    child = Child((Pattern.FIRST_DIGIT,), habit=1, slip=0)
    store([ada], played(child, [Setup("checkup")]))
    found = read(teacher_client, "class", ada.school_class)["first-digit"]
    assert "Numbers to 100" not in found.text
    [group] = groups_of(open_it(teacher_client, ada.school_class))
    assert group.setup.deck.key == group.workout.deck.key == "thousand"


def test_one_fitting_mistake_with_larger_numbers_does_not_move_it_there(teacher_client, ada):
    store([ada], simulated(Pattern.DESCENDING))
    store([ada], played(KEEPS, [Setup("between", Options(deck="thousand", rounds=1))]), week(1))
    found = read(teacher_client, "class", ada.school_class)["descending"]
    assert "Numbers to 100" in found.texts("h3")[0]
    [group] = groups_of(open_it(teacher_client, ada.school_class))
    assert group.setup.deck.key == ""


def test_mistakes_at_a_childs_own_level_are_one_quiet_line(teacher_client, teacher):
    school_class = at_levels(teacher, ["to-1000", "to-10000"])
    games = [Setup("between", Options(deck="thousand", rounds=4))]
    for student in school_class.students.all():
        store([student], played(Child(slip=0.6), games))
    page = read(teacher_client, "class", school_class)["help"]
    assert "1 of 2 children Ben Lately:" in page.text
    assert "Mistakes only with larger numbers Ada These" in page.text


def test_so_are_mistakes_in_a_range_that_their_answers_show_to_be_secure(ada):
    history = History(standing=Standing(level=Level.TO_10000))
    at_edge = [ChildReport(ada, history, {}, deck_named(key)).at_their_edge for key in LEVELS_DECKS]
    assert at_edge == [False, True, True]


def test_it_says_what_filters_it_rests_on_and_opens_what_it_showed(teacher_client, ada, ben):
    store([ada], simulated(Pattern.DESCENDING))
    store([ben], simulated(Pattern.DESCENDING), week(1))
    section = suggested(teacher_client, ada.school_class, until="2026-03-02")
    assert "only on the play that you chose: Up to 2 Mar 2026." in section.text
    store([ada], simulated(games=12), week(2))
    teacher_client.post(*form_of(section))
    assert list(groups(Session.objects.get(ended_at=None)).values()) == [["Ada", "Dora"]]
    assert "next lesson" not in read(teacher_client, "class", ada.school_class, game="switch").text


def test_it_asks_before_ending_a_lesson_and_counts_two_presses_once(teacher_client, ada):
    store([ada], simulated(Pattern.DESCENDING))
    url, fields = form_of(suggested(teacher_client, ada.school_class))
    lesson = open_session(ada.school_class, Setup("cento"))
    asked = teacher_client.post(url, fields)
    assert "A lesson is already open" in asked.text
    assert fields["plan"] in asked.text
    assert Session.objects.get(ended_at=None) == lesson
    led_to = {teacher_client.post(url, fields | {"end": lesson.pk}).url for _press in range(2)}
    assert led_to == {reverse("live:session", args=[Session.objects.get(ended_at=None).pk])}
    assert Session.objects.count() == 3


def test_a_plan_that_no_longer_fits_the_class_opens_nothing(teacher_client, teacher, ada):
    school_class = ada.school_class
    store([ada], simulated(Pattern.DESCENDING))
    url, fields = form_of(suggested(teacher_client, school_class))
    ada.school_class = make_class(teacher, name="Wrens")
    ada.save()
    elsewhere = reverse("reports:open_next", args=[ada.school_class.pk])
    for to, plan in ((url, fields["plan"]), (url, "nonsense"), (elsewhere, fields["plan"])):
        assert "out of date" in teacher_client.post(to, {"plan": plan}, follow=True).text
    assert not Session.objects.filter(ended_at=None).exists()


def test_changing_it_shows_the_groups_and_stores_nothing(teacher_client, ada):
    store([ada], simulated(Pattern.DESCENDING))
    page = teacher_client.get(suggested(teacher_client, ada.school_class).links[0])
    assert 'value="Sorting from largest to smallest"' in page.text
    assert not ada.school_class.plans.exists()


def test_an_archived_class_has_none(teacher_client, ada):
    store([ada], simulated(Pattern.DESCENDING))
    posted = form_of(suggested(teacher_client, ada.school_class))
    type(ada.school_class).objects.update(archived=True)
    page = read(teacher_client, "class", ada.school_class)
    assert "next lesson" not in page.text
    assert "Hand over cards" in page.text
    assert "from the archive" in teacher_client.post(*posted, follow=True).text


@pytest.mark.parametrize(
    ("levels", "partners"),
    [
        (["to-100"] * 3 + ["to-1000"] * 3, ["Ben", "Cem"]),
        (["to-100"] * 2 + ["to-1000"] * 3, ["Dora", "Eun"]),
        (["to-20"] * 3 + ["to-10000"] * 3, [None, None]),
        (["to-1000"] * 2 + ["beyond"], ["Ben", "Cem", "Ben"]),
    ],
)
def test_a_child_alone_with_a_pattern_gets_a_partner_whom_the_numbers_suit(
    teacher_client, teacher, levels, partners
):
    school_class = at_levels(teacher, ["to-100", *levels])
    store([school_class.students.first()], simulated(Pattern.ONES_FIRST), kind="practice")
    for partner in partners:
        said = suggested(teacher_client, school_class).text
        lesson = open_it(teacher_client, school_class)
        end(lesson)
        assert (f"Partner, with no pattern found: {partner}" in said) == bool(partner)
        assert groups(lesson)["Comparing the ones digits first"] == [
            *filter(None, ["Ada", partner])
        ]
        assert sum(map(len, groups(lesson).values())) == len(levels) + 1


@pytest.mark.parametrize(("deck", "highest"), [(None, 20), ("fractions", None)])
def test_a_child_who_missed_the_first_check_up_plays_with_the_class(
    teacher_client, teacher, deck, highest
):
    school_class = at_levels(teacher, ["to-20", "to-20", "to-20", None])
    end(open_session(school_class, Setup("checkup", Options(deck=deck))))
    lesson = open_it(teacher_client, school_class)
    options = lesson.setup.options
    assert (options.deck, options.highest, groups(lesson)) == (deck, highest, {})
