"""With a crowd of tablets, a helper process draws teachers' pages."""

from http.client import HTTPConnection

import psutil
import pytest

from classroom.live.joining.tablets import from_cookies
from classroom.live.sockets.hub import CROWD
from games.moves import Sort
from tests.factories import make_class
from tests.live.clients import PATIENCE, open_socket
from tests.live.lesson import Lesson


@pytest.fixture
def lesson(server, teacher):
    school_class = make_class(teacher, [f"Child {n}" for n in range(CROWD + 1)], language="tr")
    lesson = Lesson(school_class, join=False)
    cookies = [f"cookie{student.pk}" for student in school_class.students.all()]
    lesson.tablets = [
        lesson.join(student, key=from_cookies({"tablet": cookie}))
        for student, cookie in zip(school_class.students.all(), cookies, strict=True)
    ]
    lesson.start()
    path = f"/ws/play/{lesson.session.pk}/"
    sockets = [open_socket(server, path, f"tablet={cookie}") for cookie in cookies]
    sockets[-1].recv(PATIENCE)
    yield lesson
    for socket in sockets:
        socket.close()


def helpers(server):
    children = psutil.Process(server.process.pid).children()
    return [one for one in children if one.status() != "zombie" and "pages" in one.cmdline()[-1]]


def test_the_helper_draws_the_same_pages_and_neither_process_needs_the_other(
    server, lesson, teacher_client
):
    def dashboard(cookie=f"sessionid={teacher_client.cookies['sessionid'].value}"):
        web = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
        web.request("GET", f"/sessions/{lesson.session.pk}/dashboard/", headers={"Cookie": cookie})
        answer = web.getresponse()
        return answer.status, answer.read().decode()

    child = lesson.tablets[0]
    child.move(Sort(tuple(sorted(child.view.board.loose, reverse=True))))
    status, page = dashboard()
    assert (status, page.count("finding mistake"), 'lang="tr"' in page) == (200, 1, True)
    assert dashboard(cookie="") == (302, "")

    (first,) = helpers(server)
    first.kill()
    assert [dashboard()[0] for _ in range(2)] == [200, 200]
    (second,) = helpers(server)
    server.stop()
    while second.is_running() and second.status() != "zombie":
        psutil.wait_procs([second], timeout=0.2)
