"""“Did it work?” on a lesson's report."""

from random import Random

import msgspec
import pytest
from django.urls import reverse

from classroom.live.lesson.groups import Group
from classroom.live.models import Attempt, Session
from classroom.reports.follow_up import open_follow_up
from classroom.reports.models import Dismissal
from games.learner.workouts import workout_setup
from games.options import Options
from games.patterns import Pattern, practice_setup
from games.setups import Setup
from games.simulated import Child, play_game
from tests.factories import make_class, make_teacher
from tests.live.lesson import Lesson
from tests.reports.reading import read
from tests.reports.script import simulated, store, week

PATTERN = Pattern.DESCENDING
GAME = practice_setup(PATTERN, 5)
DROPS, KEEPS = Child(slip=0), Child((PATTERN,), habit=1, slip=0)


def played(child, setups):
    random = Random(0)
    alone, with_another = {"A": child}, {"A": child, "B": DROPS}
    return [play_game(it, alone if it.rules.alone else with_another, random) for it in setups]


def teach(student, child, setups=None, absent=(), at=None, **player_fields):
    """A lesson in which the student does the pattern's workout, and then its game."""
    records = played(child, setups or [workout_setup(PATTERN), GAME])
    session = store([student], records, at or week(1), **player_fields)
    members = tuple(each.pk for each in (student, *absent))
    session.groups = msgspec.to_builtins([Group(members, GAME, "Owls", workout_setup(PATTERN))])
    session.save()
    return session


def rows(client, session):
    return read(client, "session", session)["did-it-work"].rows[1:]


@pytest.fixture(autouse=True)
def before(ada, ben):
    for student in (ada, ben):
        store([student], simulated(PATTERN))


def test_a_dropped_pattern_is_gone_in_both_reports(teacher_client, ada):
    lesson = teach(ada, DROPS)
    sorts = Attempt.objects.filter(player__session=lesson, task="sort").count()
    assert rows(teacher_client, lesson) == [["Ada", "6 of 6 2 Mar 2026", f"0 of {sorts}", "✓ Gone"]]
    page = read(teacher_client, "class", ada.school_class)
    assert "Now gone Ada" in page.text
    assert "Ada Lately:" not in page.text


def test_a_kept_pattern_is_still_there(teacher_client, ada):
    assert rows(teacher_client, teach(ada, KEEPS))[0][-1] == "Still there"


def test_one_game_is_too_little_as_it_is_for_the_class_report(teacher_client, ada):
    [row] = rows(teacher_client, teach(ada, DROPS, [GAME]))
    assert row[-1] == (
        "Too little to tell Only one workout or game tested it. Did not finish the workout."
    )
    assert "Ada" in read(teacher_client, "class", ada.school_class)["descending"].text


@pytest.mark.parametrize(
    ("child", "said"), [(DROPS, "Answers with support cannot clear it."), (KEEPS, "Still there")]
)
def test_support_can_keep_a_pattern_and_never_clear_it(teacher_client, ada, child, said):
    lesson = teach(ada, child)
    Attempt.objects.filter(player__session=lesson).update(supported=True)
    [row] = rows(teacher_client, lesson)
    assert "With support:" in row[2]
    assert row[3].endswith(said)


def test_a_pairs_right_answers_clear_it_for_neither(teacher_client, ada, ben):
    group = Group((ada.pk, ben.pk), GAME, "Owls", workout_setup(PATTERN))
    lesson = Lesson(ada.school_class, join=False, groups=[group])
    lesson.tablets = [lesson.join(ada, partner=ben)]
    lesson.start().play_out()
    found = rows(teacher_client, lesson.session)
    assert [row[-1] for row in found] == [
        "Too little to tell Answers with support cannot clear it."
    ] * 2


def test_easier_numbers_do_not_clear_it(teacher_client, school_class):
    cem = school_class.students.get(name="Cem")
    store([cem], played(KEEPS, [Setup("between", Options(deck="thousand", rounds=6))]))
    [row] = rows(teacher_client, teach(cem, DROPS))
    assert "Numbers to 1,000" in row[1]
    assert row[3] == "Too little to tell It had shown with harder numbers than these."


def test_later_play_changes_nothing(teacher_client, ada):
    lesson = teach(ada, DROPS)
    then = rows(teacher_client, lesson)
    store([ada], simulated(PATTERN), week(20))
    assert rows(teacher_client, lesson) == then
    again = teach(ada, KEEPS, at=week(21))
    assert rows(teacher_client, again)[0][1] == "6 of 6 20 Jul 2026"


def test_a_pattern_that_was_never_named_is_not_called_gone(teacher_client, school_class, ben):
    partner = school_class.students.get(name="Cem")
    partner.name = "Abe"
    partner.save()
    first, last = rows(teacher_client, teach(partner, DROPS, absent=[ben]))
    assert (first[0], last[0]) == ("Ben", "Abe")
    assert (last[1], last[3]) == ("This pattern had not been found", "Nothing to compare")


def test_one_good_workout_is_not_called_unchecked(teacher_client, school_class):
    cem, pattern = school_class.students.get(name="Cem"), Pattern.OFF_BY_ONE
    store([cem], played(Child((pattern,), habit=0.6, slip=0), [Setup("checkup")]))
    lesson = store([cem], played(DROPS, [workout_setup(pattern)]), week(1))
    assert rows(teacher_client, lesson)[0][-1].startswith("Too little to tell")
    page = read(teacher_client, "class", school_class)["help"]
    assert "Perhaps gone Cem" in page.text
    assert "Not checked lately" not in page.text
    assert "Perhaps gone" in read(teacher_client, "student", cem)["off-by-one"].text
    export = reverse("reports:export", args=[school_class.pk, "summaries", "csv"])
    assert "(Perhaps gone)" in teacher_client.get(export).getvalue().decode()
    store([cem], simulated(games=12), week(2))
    assert "Not checked lately Cem" in read(teacher_client, "class", school_class)["help"].text


def test_absent_children_and_an_open_lesson(teacher_client, ada, ben):
    lesson = teach(ada, DROPS, absent=[ben])
    assert rows(teacher_client, lesson)[1][-1] == "Did not join this lesson."
    Session.objects.filter(pk=lesson.pk).update(stage="playing", ended_at=None)
    page = read(teacher_client, "session", lesson)["did-it-work"]
    assert page.texts("h2") == ["Did it work? so far"]
    assert page.rows[-1][-1] == "Has not joined yet."


@pytest.mark.parametrize(
    ("flag", "said"),
    [("left_out", "You left this play out."), ("unsure", "until you say whose play it was.")],
)
def test_play_that_does_not_count_gives_no_result(teacher_client, ada, flag, said):
    lesson = teach(ada, DROPS, **{flag: True})
    assert rows(teacher_client, lesson)[0][-1].endswith(said)
    assert "Gone:" not in read(teacher_client, "session", lesson).text


def test_a_dismissed_pattern_gives_no_result(teacher_client, ada):
    Dismissal.objects.create(student=ada, pattern=PATTERN)
    assert rows(teacher_client, teach(ada, KEEPS)) == [["Ada", "You dismissed this pattern."]]


def test_a_moved_child_stays_with_no_link_and_a_deleted_one_goes(teacher_client, ada, ben):
    lesson = teach(ada, DROPS, absent=[ben])
    ben.delete()
    ada.school_class = make_class(make_teacher("other"))
    ada.save()
    page = read(teacher_client, "session", lesson)["did-it-work"]
    assert [(row[0], row[-1]) for row in page.rows[1:]] == [("Ada has moved class", "✓ Gone")]
    assert reverse("reports:student", args=[ada.pk]) not in page.links


def test_a_workout_outside_any_group_counts_for_those_who_had_the_pattern(teacher_client, ada):
    cem = ada.school_class.students.get(name="Cem")
    records = played(DROPS, [workout_setup(PATTERN), GAME])
    assert rows(teacher_client, store([ada], records, week(1)))[0][-1] == "✓ Gone"
    assert "Did it work?" not in read(teacher_client, "session", store([cem], records)).text


def test_a_follow_up_names_its_pattern_and_an_ordinary_lesson_none(teacher_client, ada):
    lesson = open_follow_up(ada.school_class, PATTERN, [ada.pk], together=True)
    assert read(teacher_client, "session", lesson)["did-it-work"].rows == [
        ["Sorting from largest to smallest"],
        ["Ada", "6 of 6 2 Mar 2026", "Has not joined yet."],
    ]
    ordinary = store([ada], played(DROPS, [GAME]), week(1))
    assert "Did it work?" not in read(teacher_client, "session", ordinary).text
