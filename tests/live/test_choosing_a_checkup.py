"""The check-up on the session form."""

import re

import pytest
from django.urls import reverse

from classroom.live.models import SavedPreset, Session
from games.options import Options
from games.presets import preset
from games.setups import Setup
from tests.live.lesson import Lesson
from tests.live.test_setup import Form

CHECKUP = Setup("checkup")


@pytest.fixture
def new(teacher_client, school_class):
    return lambda: Form(teacher_client, reverse("live:new_session", args=[school_class.pk]))


def ticked(form):
    return re.findall(r'name="game" value="(\w+)" checked', form.page.text)


def sizes(lesson):
    return [len(tablet.table.players) for tablet in lesson.tablets]


@pytest.mark.parametrize(
    "more",
    [{}, {"deck": ""}, {"preset": "short", "table_size": 4, "together": "on"}, {"table_size": 1}],
)
@pytest.mark.parametrize("route", ["live:new_session", "live:quick_session", "live:try_game"])
def test_a_check_up_needs_no_other_field(teacher_client, school_class, route, more):
    path = reverse(route, args=[school_class.pk] if route == "live:new_session" else [])
    teacher_client.post(path, {"game": "checkup", "save_as": "Mine", **more})
    assert Session.objects.get().setup == CHECKUP
    assert not SavedPreset.objects.exists()


def test_a_check_up_is_of_one_known_deck(new):
    form = new()
    assert form.submit(game="checkup", deck="marbles") is None
    assert "Choose one of the decks." in form.page.text
    session = form.change(game="hundred").submit(game="checkup", deck="fractions")
    assert session.setup == Setup("checkup", Options(deck="fractions"))


def test_it_is_suggested_first_and_not_again(new):
    assert ticked(new()) == ["checkup"]
    new().submit(game="checkup")
    assert ticked(new()) == ["cento"]
    assert new().submit().setup == preset("cento", "short", 4)


def test_looking_at_the_check_up_loses_no_house_rule(new):
    form = new().change(game="switch").change(hand_size=4).change(game="checkup")
    assert ticked(form) == ["checkup"]
    assert form.submit(game="switch").setup.options.hand_size == 4


@pytest.mark.parametrize("in_that_lesson", [True, False])
def test_the_class_keeps_its_last_card_game(new, teacher_client, in_that_lesson):
    cards = new().change(game="switch").submit(table_size=3, hand_size=4, time_limit=20)
    path = reverse("live:change_game", args=[cards.pk]) if in_that_lesson else new().path
    teacher_client.post(path, {"game": "checkup"})
    assert Session.objects.first().setup == CHECKUP
    form = new()
    assert form.page.context["form"].data["time_limit"] == 20
    again = form.submit()
    assert (again.setup, again.table_size) == (cards.setup, 3)


def test_a_lesson_goes_from_cards_to_a_check_up_and_on_to_tables(teacher_client, school_class):
    lesson = Lesson(school_class, "switch").start()
    path = reverse("live:change_game", args=[lesson.session.pk])
    form = Form(teacher_client, path)
    form.submit(game="checkup", when="later")
    assert "cannot wait" in form.page.text
    assert "After these games" not in form.page.text
    form.submit(game="checkup", when="now")
    assert sizes(lesson) == [1] * 4
    form = Form(teacher_client, path)
    assert ticked(form) == ["switch"]
    form.submit(when="now")
    assert sizes(lesson) == [4] * 4
    assert len({tablet.table.id for tablet in lesson.tablets}) == 1
