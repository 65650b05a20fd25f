"""Two processes on PostgreSQL and Redis, behind the nginx file in deploy/."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.conf import settings
from redis import Redis as Client

from classroom.live.joining import code_limits
from tests.operations.services import Nginx, eventually
from tests.operations.table import Table, open_socket
from tests.operations.web import fetch


@pytest.fixture
def site(new_site, postgresql, redis, backup):
    site = new_site(DATABASE_URL=postgresql.new_database(), REDIS_URL=redis.url)
    site.run("restore", backup)
    return site


@pytest.fixture
def nginx(site, tmp_path, request):
    """Unless told otherwise it splits a session between the processes, which is the harder case."""
    nginx = Nginx(tmp_path)
    site.environment["HUNDREDFOLD_URL"] = nginx.url
    site.serve(2)
    nginx.upstreams, nginx.splits_sessions = site.servers, getattr(request, "param", True)
    with nginx:
        yield nginx


def health(server):
    response = fetch(server, "/health/")
    return response.status, json.loads(response.text)


def test_a_table_on_two_processes_plays_on_when_one_is_killed(site, nginx, lesson):
    table = Table([nginx], lesson.session.pk)
    table.play(6)
    site.servers[0].stop()
    table.finish(site)
    # Some children were on the process that died, and some on the other.
    assert {child.connections > 1 for child in table.children} == {False, True}
    assert "Traceback" not in site.logs()


@pytest.mark.parametrize("nginx", [False], indirect=True)
def test_the_nginx_file_keeps_a_session_on_one_process_until_that_stops(site, nginx, lesson):
    table = Table([nginx], lesson.session.pk)
    for server in site.servers:
        server.stop()
        table.play(4)
        assert all(child.listen() for child in table.children)
        assert len({child.connections for child in table.children}) == 1
        if table.children[0].connections > 1:
            break
        server.start()
    assert table.children[0].connections > 1
    table.finish(site)


def test_play_goes_on_without_redis_and_when_it_is_back(site, nginx, redis, lesson):
    table = Table([nginx], lesson.session.pk)
    table.play(3)
    redis.stop()
    table.play(3)
    assert health(site.servers[0]) == (200, {"database": True, "redis": False})
    assert fetch(nginx, f"/join/{lesson.session.code}/").status == 200
    assert fetch(nginx, "/join/AAAAA/").status < 500
    redis.start()
    table.finish(site)
    assert [child.connections for child in table.children] == [1, 1, 1]
    assert "Traceback" not in site.logs()


def test_play_goes_on_after_postgresql_crashes(site, nginx, postgresql, lesson):
    table = Table([nginx], lesson.session.pk)
    table.play(5)
    with ThreadPoolExecutor(20) as pool:
        assert {status for status, _ in pool.map(health, site.servers * 20)} == {200}
    postgresql.stop()
    try:
        table.play_until(lambda: "The database did not answer" in site.logs())
    finally:
        postgresql.start()
    table.finish(site)
    assert [child.connections for child in table.children] == [1, 1, 1]
    # The requests above have filled the pools, and none of those dead connections is used.
    for server in site.servers * 10:
        assert health(server) == (200, {"database": True, "redis": True})


def test_a_process_with_no_children_hears_of_a_move_even_after_redis_restarts(
    redis, lesson, client, request
):
    client.force_login(
        lesson.session.school_class.teachers.get(), "django.contrib.auth.backends.ModelBackend"
    )
    site = request.getfixturevalue("site")
    site.environment["SECRET_KEY"] = str(settings.SECRET_KEY)
    site.serve(2)
    table = Table(site.servers[:1], lesson.session.pk)
    cookie = f"sessionid={client.cookies['sessionid'].value}"
    with open_socket(site.servers[1], f"/ws/sessions/{lesson.session.pk}/", cookie) as dashboard:
        assert json.loads(dashboard.recv(60)) == {"type": "changed"}
        redis.stop()
        redis.start()
        with Client.from_url(redis.url) as own:
            group = f"hundredfold__group__session-{lesson.session.pk}"
            eventually(lambda: own.pubsub_numsub(group)[0][1] == 2, "both to subscribe again")
        table.play(3)
        assert json.loads(dashboard.recv(60)) == {"type": "changed"}
    table.close()


def test_wrong_codes_are_counted_across_processes(site, lesson):
    site.serve(2)
    tablet = {"Cookie": "tablet=guesser"}
    for n in range(code_limits.WRONG_FOR_A_TABLET):
        assert fetch(site.servers[n % 2], "/join/AAAAA/", tablet).status != 429
    assert fetch(site.servers[0], "/join/AAAAA/", tablet).status == 429


def test_processes_that_start_at_once_migrate_once_and_share_a_key(either_site):
    either_site.serve(3)
    assert not either_site.sql(
        "SELECT name FROM django_migrations GROUP BY app, name HAVING count(*) > 1"
    )
    assert either_site.automatic_backups() == []
    first, *others = either_site.servers
    link = re.search(r"/welcome/\w+/", eventually(lambda: first.log.read_text(), "the link"))[0]
    token = "a" * 32
    form = f"csrfmiddlewaretoken={token}&username=ada&password1=plum-cake-7&password2=plum-cake-7"
    headers = {"Cookie": f"csrftoken={token}", "Content-Type": "application/x-www-form-urlencoded"}
    signed_in = fetch(first, link, headers, form)
    cookie = re.search(r"sessionid=\w+", signed_in.getheader("Set-Cookie"))[0]
    assert [fetch(one, "/classes/", {"Cookie": cookie}).status for one in others] == [200, 200]


def test_each_header_left_out_of_the_proxy_is_named(site, nginx):
    page = fetch(nginx, "/sign-in/")
    assert page.status == 200
    assert "Secure" in page.getheader("Set-Cookie")
    assert f"connect-src 'self' wss://localhost:{nginx.port}" in page.getheader(
        "Content-Security-Policy"
    )
    assert "max-age" in page.getheader("Strict-Transport-Security")

    socket = {"Upgrade": "websocket", "Connection": "Upgrade"}
    for header in ("Host", "X-Forwarded-Proto", "X-Forwarded-For", "Upgrade", "Connection"):
        nginx.stop()
        nginx.without = header
        nginx.start()
        if header in socket:
            answer = fetch(nginx, "/ws/play/1/", socket)
        else:
            answer = fetch(nginx, "/sign-in/")
        assert answer.status in (400, 426), header
        assert header in answer.text
        assert header in site.logs()
