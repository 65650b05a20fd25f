"""Stopping sharing and archiving say what they cost, and nothing else changes in silence."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classroom.rosters.models import SchoolClass
from tests.factories import make_class, make_teacher
from tests.live.lesson import Lesson
from tests.rosters.test_pages import post, signed_in


@pytest.fixture
def colleague(school_class):
    school_class.teachers.add(colleague := make_teacher("colleague"))
    return colleague


@pytest.mark.parametrize(
    ("button", "cost"),
    [("Stop sharing", "new link"), ("Leave the class", "new link"), ("Archive the class", "ends")],
)
def test_a_button_asks_and_names_the_cost(teacher_client, school_class, colleague, button, cost):
    page = teacher_client.get(reverse("rosters:settings", args=[school_class.pk])).text
    assert cost in re.search(f'data-confirm="([^"]*)">{button}<', page)[1]


@pytest.mark.parametrize("by_themselves", [False, True])
def test_the_old_link_closes_and_whoever_stays_is_told(teacher, colleague, by_themselves):
    school_class = teacher.classes.get()
    Lesson(school_class, join=False)
    SchoolClass.objects.update(practice_allowed=True)
    presser = signed_in(colleague if by_themselves else teacher)
    post(presser, "stop_sharing", school_class, teacher=colleague.pk)

    for path in ("", "practice/cento/"):
        assert Client().get(f"/c/{school_class.link}/{path}").status_code == 404
    assert "Ada" in Client().get(f"/c/{teacher.classes.get().link}/", follow=True).text
    client, path = signed_in(teacher), reverse("rosters:class", args=[school_class.pk])
    assert "The link has changed" in client.get("/classes/").text
    assert "Print new password cards" in client.get(path).text
    SchoolClass.objects.update(link_changed_at=timezone.now() - timedelta(days=15))
    assert "link changed" not in client.get(path).text


def test_the_open_lessons_code_closes_and_its_game_goes_on(teacher_client, school_class, colleague):
    lesson = Lesson(school_class).start()
    post(teacher_client, "stop_sharing", school_class, teacher=colleague.pk)
    assert Client().get(f"/join/{lesson.session.code}/").status_code == 404
    assert "Ada" in Client().get(f"/join/{school_class.sessions.get().code}/").text
    assert len(lesson.asked()) == 4


def test_a_class_comes_back_under_a_name_of_its_own(teacher, teacher_client, school_class):
    make_class(teacher, name="Robins (2)")
    old = make_class(teacher, name="ROBINS", archived=True)
    assert "back as ROBINS (3)" in post(teacher_client, "bring_back", old).text
    post(teacher_client, "bring_back", old)
    names = teacher.classes.filter(archived=False).values_list("name", flat=True)
    assert set(names) == {"Robins", "Robins (2)", "ROBINS (3)"}
