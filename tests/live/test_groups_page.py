"""Making groups, and preparing a lesson for another day."""

import pytest
from django.test import Client, RequestFactory

from classroom.live.lesson import plans, sessions
from classroom.live.lesson.groups import Group, groups_of
from classroom.live.lesson.plan_form import PlanForm
from classroom.live.lesson.plans import Plan, plan_in
from classroom.live.models import SavedPlan, Session
from classroom.live.views.plans import suggestion_page
from classroom.rosters import students as roster
from games.learner.level_games import setup_at
from games.learner.levels import Level
from games.learner.workouts import AIMS, workout_setup
from games.options import Options
from games.patterns import Pattern, practice_setup
from games.presets import preset
from games.setups import Setup
from tests.factories import make_class, make_teacher
from tests.live.lesson import Lesson

pytestmark = pytest.mark.django_db

USUAL = preset("cento", "short", 4)


@pytest.fixture
def pks(school_class):
    return tuple(school_class.students.values_list("pk", flat=True))


@pytest.fixture
def url(school_class):
    return f"/classes/{school_class.pk}/groups/"


@pytest.fixture
def plan(pks):
    return Plan(USUAL, "short", (Group(pks[:2], preset("switch", "starter", 4), "Owls"),))


def fields(page, **changed):
    """What a browser would send from this page."""
    shown = page.context["form"].data | {"version": page.context["version"]}
    shown |= dict.fromkeys(("add", "save"))
    shown["seen"] = getattr(page.context["open_lesson"], "pk", "")
    sent = shown | {name.replace("_", "-", 1): value for name, value in changed.items()}
    return {name: value for name, value in sent.items() if value not in (None, False)}


def test_a_lesson_is_prepared_without_touching_the_open_one(teacher_client, school_class, url, pks):
    running = Lesson(school_class).start().session
    page = teacher_client.post(url, fields(teacher_client.get(url), add="1"))
    chosen = {"group1_workout": "own-level", "group1_highest": 20, f"child_{pks[0]}": 1}
    teacher_client.post(url, fields(page, save="1", **chosen))
    [group] = plan_in(SavedPlan.objects.get()).groups
    assert (group.name, group.students, group.workout) == ("Group 1", pks[:1], Setup("workout"))
    assert (group.setup.options.highest, group.setup.options.hand_size) == (20, 5)
    assert sessions.open_lesson(school_class) == running
    assert "Cento · Numbers to 20" in teacher_client.get(f"/classes/{school_class.pk}/").text


def test_one_press_opens_it_and_the_groups_are_kept(teacher_client, school_class, url, plan):
    plans.prepare(school_class, plan)
    sent = {"seen": "", "csrfmiddlewaretoken": "page"}
    first, second = (teacher_client.post(f"{url}open/", sent) for _press in range(2))
    session = Session.objects.get()
    assert first.url == second.url == f"/sessions/{session.pk}/"
    assert groups_of(session) == list(plan.groups)
    assert "Owls" not in teacher_client.get(first.url).text
    assert "Prepared lesson" not in teacher_client.get(f"/classes/{school_class.pk}/").text
    assert teacher_client.get(url).context["form"].plan == plan


def test_it_ends_no_lesson_that_the_page_did_not_warn_of(teacher_client, school_class, url, plan):
    plans.prepare(school_class, plan)
    running = Lesson(school_class).session
    assert "opened meanwhile" in teacher_client.post(f"{url}open/", {"seen": ""}, follow=True).text
    assert (sessions.open_lesson(school_class), SavedPlan.objects.get().prepared) == (running, True)


def test_any_suggestion_comes_back_from_the_page_as_it_went_in(school_class, pks):
    games = {pattern: practice_setup(pattern, 5) for pattern in Pattern}
    groups = [
        Group((), it, aim.value, workout_setup(aim, it.deck.key)) for aim, it in games.items()
    ]
    groups += [Group((), setup_at(level, "switch", 3), level.value) for level in Level]
    groups += [Group(pks, workout_setup(AIMS["first-digit"], "ten-thousand"), "Alone")]
    plan = Plan(Setup("between", Options(target=30)), "", tuple(groups), 5)
    form = PlanForm.showing(plan, list(school_class.students.all()), [])
    assert form.is_valid()
    assert form.plan == plan


def test_a_suggestion_leaves_the_teachers_own_groups(teacher_client, teacher, school_class, plan):
    own = plans.prepare(school_class, plan)
    request = RequestFactory().get("/")
    request.user = teacher
    assert b"Nothing here changes" in suggestion_page(request, school_class, Plan(USUAL)).content
    url = f"/classes/{school_class.pk}/suggested/"
    sent = {"fresh": 1, "else-game": "switch", "table_size": 4}
    teacher_client.post(url, sent | {"save": 1})
    teacher_client.post(url, sent | {"open": 1, "else-game": "hundred"})
    assert school_class.plans.filter(prepared=True).count() == 2
    teacher_client.post(f"{url}open/")
    assert sessions.open_lesson(school_class).setup.game == "switch"
    assert list(school_class.plans.values_list("data", "prepared")) == [
        (SavedPlan.objects.get(pk=own.pk).data, True)
    ]
    assert plan_in(SavedPlan.objects.get()) == plan


def test_the_first_groups_are_the_last_lessons(teacher_client, school_class, url, plan):
    plans.open_plan(school_class, plan)
    assert teacher_client.get(url).context["form"].plan == plan


def test_a_colleagues_save_is_not_replaced_in_silence(teacher_client, school_class, url, plan):
    plans.prepare(school_class, plan)
    colleague = Client()
    school_class.teachers.add(other := make_teacher("other"))
    colleague.force_login(other, "django.contrib.auth.backends.ModelBackend")
    mine = teacher_client.get(url)
    colleague.post(url, fields(colleague.get(url), save="1", group1_name="Theirs"))
    refused = teacher_client.post(url, fields(mine, save="1", group1_name="Mine"))
    assert "another window" in refused.text
    assert plan_in(SavedPlan.objects.get()).groups[0].name == "Theirs"
    teacher_client.post(url, fields(refused, save="1"))
    assert plan_in(SavedPlan.objects.get()).groups[0].name == "Mine"


def test_a_group_keeps_a_saved_presets_rules_when_the_preset_is_gone(
    teacher_client, teacher, school_class, url, plan
):
    plans.prepare(school_class, plan)
    saved = teacher.presets.create(name="Long", setup_data={"game": "switch", "min_turns": 9})
    teacher_client.post(
        url, fields(teacher_client.get(url), save="1", group1_rules=f"saved-{saved.pk}")
    )
    saved.delete()
    teacher_client.post(url, fields(teacher_client.get(url), save="1", group1_deck="decimals"))
    setup = plan_in(SavedPlan.objects.get()).groups[0].setup
    assert (setup.min_turns, setup.deck.key) == (9, "decimals")


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"group1_highest": 5}, "need a deck of at least"),
        ({"else_highest": 10}, "need a deck of at least 12 cards"),
        ({"group1_highest": "many"}, "whole number"),
        ({"group1_name": " "}, "required"),
        ({"group1_game": ""}, "a workout, or both"),
        ({"group1_game": "checkup", "group1_kept": "x:y", "group1_deck": "?"}, "valid choice"),
        ({"groups": 2, "group2_name": "OWLS", "group2_game": "cento"}, "Another group"),
    ],
)
def test_a_mistake_is_explained_and_loses_nothing(
    teacher_client, school_class, url, plan, wrong, message
):
    plans.prepare(school_class, plan)
    page = teacher_client.post(url, fields(teacher_client.get(url), open="1", **wrong))
    assert message in page.text
    assert [one.name for one in page.context["form"].groups[0].students] == ["Ada", "Ben"]
    assert (plan_in(SavedPlan.objects.get()), Session.objects.count()) == (plan, 0)


def test_removing_a_group_keeps_the_others_children(teacher_client, school_class, url, pks):
    groups = (Group(pks[:1], USUAL, "A"), Group(pks[1:3], USUAL, "B"))
    plans.prepare(school_class, Plan(USUAL, "short", groups))
    page = teacher_client.post(url, fields(teacher_client.get(url), remove="1"))
    assert page.context["form"].plan.groups == groups[1:]


def test_the_groups_follow_a_merge_a_move_and_a_deletion(teacher, school_class, pks):
    plans.prepare(school_class, Plan(USUAL, "short", (Group(pks[:3], USUAL, "A"),)))
    ada, ben, cem, dora = school_class.students.all()
    roster.merge(keep=dora, gone=ada)
    ben.school_class = make_class(teacher, [], name="Wrens")
    roster.save_student(ben)
    assert plan_in(SavedPlan.objects.get()).groups[0].students == (pks[3], pks[2])
    roster.delete(ben)
    roster.delete(cem)
    assert SavedPlan.objects.get().data["groups"][0]["students"] == [pks[3]]


def test_an_archived_class_keeps_its_groups_and_opens_none(teacher_client, school_class, url, plan):
    plans.prepare(school_class, plan)
    page = teacher_client.get(url)
    school_class.archived = True
    school_class.save()
    for answer in (
        teacher_client.get(url, follow=True),
        teacher_client.post(f"{url}open/", follow=True),
        teacher_client.post(url, fields(page, save="1", group1_name="New")),
    ):
        assert "back from the archive" in answer.text
    assert (plan_in(SavedPlan.objects.get()), Session.objects.count()) == (plan, 0)
