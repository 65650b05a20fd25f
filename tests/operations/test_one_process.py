"""Faults in mid-game on a laptop."""

import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.operations.table import Table, open_socket


@pytest.fixture
def site(new_site, backup):
    site = new_site()
    site.begin_with(backup)
    site.serve()
    yield site
    assert "Traceback" not in site.logs()


@pytest.fixture
def table(site, lesson):
    return Table(site.servers, lesson.session.pk)


def test_the_server_is_killed_with_a_move_on_its_way(site, table):
    for _ in range(2):
        table.play(4)
        site.servers[0].restart()
    table.finish(site)
    assert [child.connections for child in table.children] == [3, 3, 3]


def test_a_refused_write_shows_nothing_and_the_move_goes_in_later(site, table):
    # The snapshot is written after the move's row, so this also shows that the row is undone.
    site.sql(
        "CREATE TRIGGER full_disk BEFORE UPDATE OF snapshot ON live_game"
        " BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END"
    )
    tasks = [child.table["task"] for child in table.children]
    table.play_until(lambda: all("busy" in child.refusals for child in table.children))
    assert [child.table["task"] for child in table.children] == tasks
    assert site.sql("SELECT count(*) FROM live_move") == [(0,)]

    site.sql("DROP TRIGGER full_disk")
    table.finish(site)


def test_a_socket_goes_silent_and_delivers_its_move_long_afterwards(site, table):
    child = table.children[0]
    silent, child.socket = child.socket, None
    table.play(6)
    task, move = next(iter(child.sent.items()))

    silent.send(json.dumps({"type": "move", "task": task, "move": move}))
    answers = (json.loads(message) for message in silent)
    assert next(one for one in answers if one["type"] == "refused")["cause"] == "stale"
    silent.close()
    table.finish(site)


def test_a_client_that_stops_reading_is_dropped_and_the_game_goes_on(site, table):
    table.play(4)
    child = table.children[0]
    deaf = open_socket(child.door, child.path, child.cookie, max_queue=1, ping_interval=None)
    # Each gets an answer, and all the answers are far more than the system's buffers hold.
    with suppress(ConnectionClosed):
        for _ in range(1_000_000):
            deaf.send('{"type":"ping"}')
    table.play_until(lambda: "stopped reading" in site.logs())
    table.finish(site)
