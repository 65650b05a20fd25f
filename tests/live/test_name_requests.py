"""Tablets that wait for a name, and names that come free."""

import re

import pytest
from django.test import Client

from classroom.live.joining import solo
from classroom.live.lesson import presence, sessions
from classroom.live.lesson.presence import player_at
from classroom.live.models import NameRequest, Session
from classroom.live.players import actions
from tests.factories import make_class
from tests.live.lesson import Lesson
from tests.live.test_whose_play import err, name_on


@pytest.fixture
def lesson(school_class):
    return Lesson(school_class, join=False)


@pytest.fixture
def students(school_class):
    return list(school_class.students.all())


@pytest.mark.parametrize("page", ["/play/{pk}/", "/join/{code}/?other"])
def test_a_child_who_stopped_waiting_is_not_given_the_name(lesson, students, page):
    ada, ben, *_ = students
    holder, tablet, path = lesson.join(ben), Client(), f"/join/{lesson.session.code}/"
    tablet.post(path, {"student": ada.pk})
    assert "/asking/" in tablet.post(path, {"student": ben.pk}).url
    tablet.get(page.format(pk=lesson.session.pk, code=lesson.session.code))
    actions.free_name(holder.player)
    assert [one.name for one in lesson.session.players.exclude(tablet="")] == ["Ada"]


def test_each_of_a_pairs_waiting_tablets_has_its_own_button(lesson, students, teacher_client):
    ada, ben, *_ = students
    pair = lesson.join(ada, partner=ben, key="shared")
    lesson.join(ada, key="hers")
    lesson.join(ben, key="his")
    page = teacher_client.get(f"/sessions/{lesson.session.pk}/").text
    _for_ada, for_ben = re.findall(r'formaction="([^"]+/allow/[^"]*)"', page)
    for _press in range(2):
        teacher_client.post(for_ben)
        assert [name_on(lesson, key) for key in (pair.key, "hers", "his")] == ["Ada", None, "Ben"]


def test_a_pair_asks_for_a_partner_whose_tablet_is_dead(lesson, students):
    ada, ben, *_ = students
    dead = lesson.join(ben)
    dead.disconnect()
    pair = lesson.join(ada, partner=ben)
    assert NameRequest.objects.get().name == "Ada & Ben"
    actions.answer_rival(dead.player, allow=True)
    assert pair.screen.me.name == "Ada & Ben"


def test_both_of_a_parted_pair_get_back_into_a_locked_session(lesson, students):
    ada, ben, *_ = students
    pair = lesson.join(ada, partner=ben, key="shared")
    sessions.set_locked(lesson.start().session, True)
    actions.free_name(pair.player)
    assert [lesson.join(child).screen.screen for child in (ben, ada)] == ["table", "table"]


def test_giving_play_does_not_throw_out_a_sleeping_pair(lesson, students, teacher_client):
    ada, ben, cem, _ = students
    pair, other = lesson.join(ada, partner=ben), lesson.join(cem)
    presence.go_offline(lesson.session.pk, pair.key)
    page = teacher_client.post(f"/players/{other.player.pk}/give/", {"student": ada.pk})
    assert ("in a pair" in page.text, name_on(lesson, pair.key)) == (True, "Ada & Ben")


def test_a_moved_child_finds_her_freed_name_in_the_lesson(teacher, lesson, students, client):
    ada = students[0]
    actions.free_name(lesson.join(ada).player)
    ada.school_class = make_class(teacher, [], name="Wrens")
    ada.save()
    assert client.post(f"/join/{lesson.session.code}/", {"student": ada.pk}).url.startswith("/play")


def test_seats_chosen_before_a_change_of_tablet_hold(school_class, teacher_client):
    lesson = Lesson(school_class).start()
    ada, ben, *others = lesson.tablets
    err(ada)
    form = {f"table-{one.player.pk}": "1" if one == ben else "2" for one in (ada, ben, *others)}
    actions.free_name(ada.player)
    spare = lesson.join(ada.student, key="spare")
    teacher_client.post(f"/sessions/{lesson.session.pk}/seats/", form)
    assert player_at(lesson.session.pk, spare.key).table.number == 2


def test_practising_another_game_keeps_the_unfinished_one(students):
    cento = solo.practise(students[0], "cento", "home")
    solo.practise(students[0], "hundred", "home")
    assert solo.practise(students[0], "cento", "home") == cento
    assert Session.objects.filter(ended_at=None).count() == 2
