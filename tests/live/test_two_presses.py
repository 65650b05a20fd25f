"""Two presses of a button that opens a session or deals count once."""

import re
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from unittest import mock
from urllib.parse import urlencode

import pytest
from django.urls import reverse

from classroom.live.lesson import sessions
from classroom.live.models import Game, Session
from tests.live.lesson import Lesson, later

FORM = {"game": "switch", "preset": "short", "table_size": 4}
TOKEN = "t" * 32


def press_at_once(server, client, path, form):
    cookie = f"sessionid={client.cookies['sessionid'].value}; csrftoken={TOKEN}"
    headers = {"Cookie": cookie, "Content-Type": "application/x-www-form-urlencoded"}
    connections = [HTTPConnection("127.0.0.1", server.port, timeout=60) for _ in range(2)]

    def press(connection):
        connection.request("POST", path, urlencode({**form, "csrfmiddlewaretoken": TOKEN}), headers)
        answer = connection.getresponse()
        connection.close()
        return answer.status, answer.getheader("Location")

    for connection in connections:
        connection.connect()
    with ThreadPoolExecutor() as threads:
        first, second = threads.map(press, connections)
    assert first == second
    assert first[0] == 302


def test_two_presses_at_once_deal_or_open_once(server, teacher_client, school_class):
    lesson = Lesson(school_class, options={"hand_size": 3})
    session = f"/sessions/{lesson.session.pk}"
    press_at_once(server, teacher_client, f"{session}/do/start/", {})
    lesson.play_out()
    press_at_once(server, teacher_client, f"/games/{lesson.games.get().pk}/again/", {})
    press_at_once(server, teacher_client, f"{session}/seats/", {})
    press_at_once(server, teacher_client, f"{session}/game/", {**FORM, "when": "now"})
    assert Game.objects.count() == 4

    sessions.end(lesson.session)
    ada = {"student": school_class.students.first().pk}
    press_at_once(server, teacher_client, follow_up(school_class), ada)
    press_at_once(server, teacher_client, f"/classes/{school_class.pk}/sessions/new/", FORM)
    press_at_once(server, teacher_client, "/sessions/quick/", FORM)
    press_at_once(server, teacher_client, "/sessions/try/", FORM)
    assert Session.objects.count() == 5


def follow_up(school_class):
    return reverse("reports:follow_up", args=[school_class.pk, "no-carry"])


def test_a_second_click_on_one_page_is_a_repeat_but_a_later_one_is_not(
    teacher_client, school_class
):
    path = f"/sessions/{Lesson(school_class).start().session.pk}/seats/"

    def page():
        hidden = r'type="hidden" name="(\w+)" value="(\w*)"'
        return dict(re.findall(hidden, teacher_client.get(path).text))

    form = page()
    teacher_client.post(path, form)
    teacher_client.post(path, form)
    assert Game.objects.count() == 2
    with later(60):
        teacher_client.post(path, form)
    teacher_client.post(path, page())
    assert Game.objects.count() == 4


@pytest.mark.parametrize("page", ["game", "seats"])
def test_a_session_deleted_during_the_press_gives_no_error(teacher_client, school_class, page):
    session = Lesson(school_class).start().session
    running = sessions.running

    def deleted_first(session_id):
        Session.objects.all().delete()
        return running(session_id)

    with mock.patch.object(sessions, "running", deleted_first):
        answer = teacher_client.post(f"/sessions/{session.pk}/{page}/", FORM)
    assert "This session has been deleted." in answer.text
