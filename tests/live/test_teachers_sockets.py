"""The dashboard and the wall over real sockets."""

import json
import re

import pytest
from django.test import Client
from websockets.exceptions import ConnectionClosed

from classroom.live.dashboard.board import Board
from classroom.live.dashboard.dashboard_page import dashboard_parts
from classroom.live.dashboard.page_parts import put_together, whole_page
from classroom.live.lesson import sessions
from classroom.live.models import Session
from classroom.live.sockets.live_pages import MOST_PARTS
from games.setups import Setup
from tests.factories import make_class, make_teacher
from tests.live.clients import PATIENCE, SocketChild, open_socket
from tests.live.lesson import Lesson
from tests.live.test_dashboard import sort_backwards
from tests.live.test_sockets import sort_of


class OpenPage:
    def __init__(self, server, client, session, page="dashboard"):
        cookie = f"sessionid={client.cookies['sessionid'].value}"
        self.socket = open_socket(server, f"/ws/sessions/{session.pk}/{page}/", cookie)
        self.messages, self.parts = [], {}
        assert self.receive()["type"] == "snapshot"

    def receive(self):
        self.messages.append(message := json.loads(self.socket.recv(PATIENCE)))
        if "parts" in message:
            assert message["number"] == len(self.messages)
            parts = (self.parts if message["type"] == "changes" else {}) | message["parts"]
            self.parts = {name: html for name, html in parts.items() if html is not None}
        return message

    def until(self, text):
        while text not in put_together(self.parts):
            self.receive()
        return put_together(self.parts)

    def until_dismissed(self):
        while self.receive() != {"type": "gone"}:
            pass
        with pytest.raises(ConnectionClosed):
            self.receive()


@pytest.fixture
def playing(seated, school_class):
    return seated(school_class)


def test_a_mistake_is_pushed_once_and_the_page_equals_a_fetched_one(
    playing, server, teacher_client
):
    session, (first, second, *_) = playing
    page = OpenPage(server, teacher_client, session)
    for number, child in enumerate((first, second), start=1):
        child.move(sort_of(child, reverse=True))
        pushed = page.until(f"mistake-{child.screen['table']['id']}-{number}")

    sent = [name for message in page.messages for name in message["parts"]]
    assert sum(name.startswith("mistake-") for name in sent) == 2
    fetched = teacher_client.get(f"/sessions/{session.pk}/dashboard/", headers={"X-Live": "yes"})
    clock = re.compile(r"<b data-since.*?</b>")
    assert clock.sub("", pushed) == clock.sub("", fetched.text)


def test_a_long_page_arrives_from_the_top_down_and_whole(teacher, server, teacher_client):
    lesson = Lesson(make_class(teacher, [f"Child {n}" for n in range(90)])).start()
    sort_backwards(lesson.tablets[-1])
    sessions.end(session := lesson.session)
    page = OpenPage(server, teacher_client, session)
    assert len(page.parts) == MOST_PARTS
    assert {"page", "help", "table-1"} <= page.parts.keys()
    wanted = dashboard_parts(Board.read(session.pk))
    while page.parts.keys() != wanted.keys():
        page.receive()
    assert put_together(page.parts) == whole_page(wanted)


def test_a_raised_hand_reaches_the_teacher_and_no_other_table(
    seated, teacher, server, teacher_client
):
    session, children = seated(make_class(teacher, [f"Child {n}" for n in range(8)]))
    page = OpenPage(server, teacher_client, session)
    table_id = children[0].screen["table"]["table_id"]
    other = next(one for one in children if one.screen["table"]["table_id"] != table_id)
    other.catch_up()
    before = other.screen["number"]

    children[0].send(type="help", on=True)
    children[0].until(lambda screen: screen["wants_teacher"])
    page.until("Asks for you")
    other.catch_up()
    assert other.screen["number"] == before


def test_a_child_who_joins_is_shown_to_the_lobby_and_to_no_waiting_child(
    school_class, server, teacher_client
):
    session = sessions.open_session(school_class, Setup("cento"))
    page = OpenPage(server, teacher_client, session, "wall")
    first, *others = (SocketChild(server, session.code, one) for one in school_class.students.all())
    page.until(f"{len(others) + 1} have joined")
    first.catch_up()
    assert [message["type"] for message in first.received] == ["view", "pong"]

    sessions.start(session)
    assert first.until_seated()
    page.until("Our hundred square")


def test_a_new_language_brings_a_new_snapshot(playing, school_class, server, teacher_client):
    page = OpenPage(server, teacher_client, playing[0])
    school_class.language = "tr"
    school_class.save()
    page.until("Masa 1")
    assert page.messages[-1]["type"] == "snapshot"


@pytest.mark.parametrize("how", ["signs out", "changes password", "loses the class", "is deleted"])
def test_a_page_is_dismissed_when_its_teacher(how, playing, school_class, server, teacher_client):
    session, colleague, client = playing[0], make_teacher("colleague"), Client()
    school_class.teachers.add(colleague)
    client.force_login(colleague, "django.contrib.auth.backends.ModelBackend")
    page, staying = (OpenPage(server, one, session) for one in (client, teacher_client))
    if how == "signs out":
        client.logout()
    elif how == "changes password":
        colleague.set_password("another one")
        colleague.save()
    elif how == "loses the class":
        school_class.teachers.remove(colleague)
    else:
        colleague.delete()
    Session.objects.filter(pk=session.pk).update(code="NEW77", number=10_000)

    page.until_dismissed()
    staying.until("NEW77")
    assert "NEW77" not in json.dumps(page.messages)


def test_a_page_is_dismissed_when_its_session_is_deleted(playing, server, teacher_client):
    page = OpenPage(server, teacher_client, playing[0], "wall")
    playing[0].delete()
    page.until_dismissed()
