from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from msgspec.structs import replace

from classroom.learning.models import Digest
from classroom.learning.selection import Selection
from classroom.live.learners import Needs, needs_of
from classroom.live.lesson import seating
from classroom.reports.children import children
from classroom.reports.models import Dismissal, Overrule
from classroom.rosters.students import merge
from games.learner.levels import Level
from games.learner.workouts import workout_setup
from games.options import Options
from games.patterns import Pattern
from games.setups import Setup
from games.simulated import Child, play_game
from tests.games.learner.sorting import muddled, record, right
from tests.live.lesson import Lesson
from tests.reports.reading import read, sheet
from tests.reports.script import simulated, store, week

pytestmark = pytest.mark.django_db


@pytest.fixture
def checked(ada, ben):
    """Ada is working on numbers to 1,000, and Ben on numbers to 20."""
    store([ada], [record(right("to-20"), right("to-100"), muddled("to-1000"))], week(1))
    store([ben], [record(right("to-10"), muddled("to-20"))], week(1))


def overrule(client, student, **form):
    return client.post(reverse("reports:overrule", args=[student.pk]), form, follow=True)


def test_the_class_report_spreads_the_class_over_the_levels(checked, teacher_client, school_class):
    text = read(teacher_client, "class", school_class)["levels"].text
    assert "Working on numbers to 20 1 child Ben Working on numbers to 100 0 children" in text
    assert "Working on numbers to 1,000 1 child Ada No level yet Cem Dora" in text
    assert "Ready for more" not in text


def test_a_child_who_is_secure_with_their_card_games_is_ready_for_more(
    checked, ada, ben, teacher_client, school_class
):
    store([ada], simulated(games=2), week(2))
    assert "Ready for more Ada They" in read(teacher_client, "class", school_class)["levels"].text
    store([ada], simulated(Pattern.DESCENDING), week(3))
    [child] = children([ada], Selection())
    assert (child.level, child.ready_for_more) == (Level.TO_1000, False)


def test_a_childs_report_gives_the_evidence_and_each_decks_state(checked, ada, teacher_client):
    store([ada], [record([["0.2", "0.25", "0.3"]] * 9, deck="decimals")], week(2))
    level = read(teacher_client, "student", ada)["level"]
    assert level.texts("h2") == ["Working on numbers to 1,000"]
    ranges, decks = level.all("table")
    assert ranges.rows == [
        ["Up to 100", "6 of 6", "secure"],
        ["Up to 1,000", "0 of 6", "not yet secure"],
    ]
    assert [row[1:] for row in decks.rows[:2]] == [["–", "not checked"], ["9 of 9", "secure"]]


def test_a_filter_changes_the_models_level_but_not_the_teachers(checked, ada, ben, teacher_client):
    overrule(teacher_client, ben, level="to-100")
    earlier = children([ada, ben], Selection(until=week(0).date()))
    assert [child.level for child in earlier] == [None, Level.TO_100]


def test_an_overrule_stands_beside_the_answers_until_it_is_undone(
    checked, ada, teacher_client, school_class
):
    for level in ("to-10", "to-100", "to-100"):
        overrule(teacher_client, ada, level=level)
    assert needs_of([ada])[ada.pk].level is Level.TO_100
    assert sheet(teacher_client, school_class, "summaries")[0]["Level"].endswith("to 100")
    store([ada], [record(right("to-1000", 60), muddled("to-10000"))], week(2))
    for part in (
        read(teacher_client, "student", ada)["level"],
        read(teacher_client, "class", school_class)["levels"],
    ):
        assert "answers point to “Working on numbers to 10,000”" in part.text
    for _ in range(2):
        overrule(teacher_client, ada, undo="")
    assert needs_of([ada])[ada.pk].level is Level.TO_10000


def test_a_level_that_does_not_exist_is_refused_and_loses_nothing(ada, teacher_client):
    overrule(teacher_client, ada, level="to-20")
    assert "Choose one of the levels" in overrule(teacher_client, ada, level="to-7").text
    assert Overrule.objects.get().level == "to-20"


@pytest.mark.parametrize("keeps_the_later", [True, False])
def test_merging_keeps_the_later_overrule(ada, ben, teacher_client, keeps_the_later):
    overrule(teacher_client, ada, level="to-20")
    overrule(teacher_client, ben, level="beyond")
    keep, gone = (ben, ada) if keeps_the_later else (ada, ben)
    merge(keep=keep, gone=gone)
    assert list(Overrule.objects.values_list("student", "level")) == [(keep.pk, "beyond")]


def test_live_play_is_told_what_the_report_says_without_a_write(checked, ada, ben):
    store([ada], simulated(Pattern.DESCENDING), week(2))
    expected = {
        ada.pk: Needs(Level.TO_1000, ((Pattern.DESCENDING, ""),)),
        ben.pk: Needs(Level.TO_20),
    }
    with CaptureQueriesContext(connection) as queries:
        assert needs_of([ada, ben]) == expected
    assert all(query["sql"].startswith("SELECT") for query in queries)
    assert not Digest.objects.exists()
    children([ada, ben], Selection())
    assert needs_of([ada, ben]) == expected
    Dismissal.objects.create(student=ada, pattern="descending")
    assert needs_of([ada])[ada.pk].patterns == ()


def test_a_check_ups_figures_go_with_each_questions_deck(checked, teacher_client, school_class):
    rows = [it for it in sheet(teacher_client, school_class, "summaries") if it["Student"] == "Ada"]
    assert [(row["Hands ordered rightly"], row["Hands to order"]) for row in rows] == [
        ("12", "12"),
        ("0", "6"),
    ]
    attempts = sheet(teacher_client, school_class, "attempts")
    assert [row["Deck"] for row in attempts].count(rows[1]["Deck"]) == 6


def test_check_ups_and_workouts_make_no_trend_and_no_worry(checked, ada, ben):
    workout = play_game(workout_setup(Level.TO_100), {"A": Child(slip=0.9)}, Random(0))
    store([ada], [workout], week(2))
    for child in children([ada, ben], Selection()):
        assert child.counts.attempts
        assert (child.worrying, child.history.weeks) == ([], ())


def test_seating_by_level_follows_the_levels(checked, ada, ben, school_class, teacher_client):
    for student, level in zip(
        school_class.students.all(), ["beyond", "to-10", "to-1000", "to-20"], strict=True
    ):
        overrule(teacher_client, student, level=level)
    plan = seating.by_level(Lesson(school_class, table_size=2).session)
    names = [{player.student.name for player in table.players} for table in plan]
    assert names == [{"Ben", "Dora"}, {"Ada", "Cem"}]


def test_a_child_who_needs_help_with_a_deck_is_not_simply_secure_with_it(teacher_client, ada, ben):
    setup = Setup("between", Options(deck="decimals", rounds=6))
    game = play_game(setup, {"A": Child(slip=0), "B": Child(slip=0)}, Random(0))
    moves = [
        move | {"hinted": move["seat"] == 1 and n % 3 == 0} for n, move in enumerate(game.moves)
    ]
    store([ada, ben], [replace(game, moves=moves)])
    text = read(teacher_client, "class", ada.school_class)["levels"].text
    assert text.startswith("Levels Decimals secure Ada secure, but needs help lately Ben No level")


def test_a_beginners_parents_get_a_game_with_small_numbers(checked, teacher_client, ada, ben):
    assert "between 1 and 20" in read(teacher_client, "note", ben).text
    assert "from 1 to 100" in read(teacher_client, "note", ada).text
