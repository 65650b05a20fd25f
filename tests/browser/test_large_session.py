"""The largest session that there can be, behind the nginx file in deploy/."""

import json

import pytest
from playwright.sync_api import expect

from classroom.live.joining.admission import MOST_PLAYERS
from classroom.live.joining.tablets import from_cookies
from tests.browser.conftest import HOST, LAPTOP
from tests.factories import make_class
from tests.live.clients import PATIENCE, open_socket
from tests.live.lesson import Lesson
from tests.operations.services import Nginx
from tests.server import Server


@pytest.fixture
def nginx(transactional_db, tmp_path):
    nginx = Nginx(tmp_path)
    nginx.url = f"https://{HOST}:{nginx.port}"
    nginx.upstreams = [server := Server(tmp_path / "server.log", HUNDREDFOLD_URL=nginx.url)]
    server.start()
    with nginx:
        yield nginx
    server.stop()
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


def sort_backwards(server, session, student):
    with open_socket(server, f"/ws/play/{session.pk}/", f"tablet=t{student.pk}") as socket:
        table = json.loads(socket.recv(PATIENCE))["table"]
        move = {"move": "sort", "cards": sorted(table["view"]["board"]["loose"], reverse=True)}
        socket.send(json.dumps({"type": "move", "task": table["task"], "move": move}))
        while not json.loads(socket.recv(PATIENCE))["table"]["view"]["feedback"]:
            pass


def test_a_session_of_200_stays_live(nginx, browser, teacher, teacher_client):
    (server,) = nginx.upstreams
    school_class = make_class(teacher, [f"Child {n}" for n in range(MOST_PLAYERS)])
    lesson, students = Lesson(school_class, join=False), list(school_class.students.all())
    for student in students:
        lesson.join(student, key=from_cookies({"tablet": f"t{student.pk}"}))
    session = lesson.start().session

    with browser.new_context(viewport=LAPTOP, ignore_https_errors=True) as context:
        cookie = teacher_client.cookies["sessionid"].value
        context.add_cookies([{"name": "sessionid", "value": cookie, "url": nginx.url}])
        page, sockets, fetched = context.new_page(), [], []
        page.on("websocket", lambda socket: sockets.append(socket))
        page.goto(f"{nginx.url}/sessions/{session.pk}/dashboard/")
        page.on("request", lambda request: fetched.append(request.url))
        expect(page.locator(".table-card tbody tr")).to_have_count(MOST_PLAYERS)

        for made, some in ((1, students[:1]), (199, students[1:-1]), (200, students[-1:])):
            for student in some:
                sort_backwards(server, session, student)
            expect(page.locator(".finding.mistake .evidence")).to_have_count(made)
        expect(page.locator("#latest b").first).to_contain_text(students[-1].name)
        assert (len(sockets), [url for url in fetched if "/static/" not in url]) == (1, [])

        # After a restart the page gets a whole snapshot, and follows on from it.
        server.stop()
        page.get_by_role("button", name="Pause").click()
        expect(page.locator("#offline")).to_be_visible()
        server.start()
        expect(page.locator("#offline")).to_be_hidden()
        page.get_by_role("button", name="Pause").click()
        expect(page.get_by_role("button", name="Resume")).to_be_visible()
        expect(page.locator(".finding.mistake .evidence")).to_have_count(MOST_PLAYERS)
