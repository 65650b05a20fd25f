import asyncio
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import msgspec
import pytest
from django.core.management import CommandError, call_command

from classroom.loadtest import bell, crowd, messages, tables
from classroom.loadtest.crowd import Crowd
from classroom.loadtest.errors import CannotMeasure
from classroom.loadtest.ledger import Entry, Ledger
from classroom.loadtest.school import class_sizes
from classroom.loadtest.site import temporary_site
from games.moves import Play
from tests.server import ROOT


def test_a_tiny_run_prints_its_figures_and_leaves_nothing_behind(tmp_path):
    own_data, scratch = tmp_path / "data", tmp_path / "scratch"
    scratch.mkdir()
    run = subprocess.run(
        [sys.executable, "manage.py", "loadtest", "--students", "8", "--seconds", "1", "--json"],
        cwd=ROOT,
        env={
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "classroom.settings",
            "HUNDREDFOLD_DATA": str(own_data),
            "TMPDIR": str(scratch),
        },
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    figures = json.loads(run.stdout)
    for name in ("p95_ms", "floor_p95_ms", "floor_moves_per_second", "moves", "peak_mb"):
        assert figures[name] > 0
    for name in ("lost_moves", "failed_fetches", "dropped_sockets", "logged_errors"):
        assert figures[name] == 0
    assert "moves_per_second" in figures
    assert (figures["bell_students"], figures["bell_errors"]) == (2, 0)
    assert figures["bell_p95_ms"] > 0 == figures["bell_dropped_sockets"]
    assert "The bell" in run.stderr
    assert figures["floor_view_bytes"] == pytest.approx(figures["view_bytes"], rel=0.05)
    assert not list(own_data.glob("*.sqlite3"))
    assert not list(scratch.iterdir())


def test_a_move_taken_out_of_the_database_is_noticed(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "no process that inherits this can start")

    async def play(server, lessons):
        async with Crowd([server], lessons, watched=False).connected() as children:
            await children.flat_out(0.3)
            return children.tally.ledger

    with temporary_site() as site:
        lessons = site.start_lessons(4)
        with site.serving() as server:
            ledger = asyncio.run(play(server, lessons))
        with closing(sqlite3.connect(site.folder / "hundredfold.sqlite3")) as database, database:
            database.execute("DELETE FROM live_move WHERE game_id = 1 AND number = 1")
        assert ledger.lost(site.stored_moves()) == 1


def test_every_stored_mistake_is_timed_and_one_that_never_shows_counts(monkeypatch):
    monkeypatch.setattr(messages, "WRONG_SHARE", 0.5)

    async def play(children):
        async with children.connected():
            phase = await children.flat_out(1)
            seen = await children.dashboard_figures(phase)
            children.tally.mistakes_shown.clear()
            monkeypatch.setattr(crowd, "ANSWER_SECONDS", 0.5)
            return seen, await children.dashboard_figures(phase)

    with temporary_site() as site:
        lessons = site.start_lessons(4)
        with site.serving() as server:
            seen, unseen = asyncio.run(play(children := Crowd([server], lessons)))
        with closing(sqlite3.connect(site.folder / "hundredfold.sqlite3")) as database:
            wrong = 'SELECT game_id, move_number FROM live_attempt WHERE NOT "right"'
            stored = {f"mistake-{game}-{move}" for game, move in database.execute(wrong)}
    assert stored == set(children.tally.mistakes_made)
    assert seen["mistakes"] > 0 == seen["unshown_mistakes"]
    assert unseen["unshown_mistakes"] == unseen["mistakes"]
    assert unseen["dashboard_p50_ms"] >= seen["dashboard_p50_ms"] + 500


def test_a_child_who_is_not_let_in_at_the_bell_is_an_error_and_the_slowest():
    async def play(server, lessons, lobbies):
        async with Crowd([server], lessons).connected() as children:
            return await bell.ring(children, lobbies, 0.1)

    with temporary_site() as site:
        lessons, lobbies = site.start_lessons(4), site.open_lobbies(1, 2)
        lobbies[1].cards[0].pictures.reverse()
        with site.serving() as server:
            figures = asyncio.run(play(server, lessons, lobbies))
    assert figures["bell_errors"] == 1
    assert figures["bell_p50_ms"] < figures["bell_p95_ms"] == 1000 * bell.PATIENCE_SECONDS


def test_a_server_that_dies_ends_the_run_with_a_reason():
    async def play(server, lessons):
        async with Crowd([server], lessons, watched=False).connected() as children:
            server.process.kill()
            await children.paced(3600)

    with temporary_site() as site:
        lessons = site.start_lessons(4)
        with pytest.raises(CannotMeasure, match="stopped"), site.serving() as server:
            asyncio.run(play(server, lessons))


ONE, OTHER = Entry(1, 0, Play(17)), Entry(1, 0, Play(18))


@pytest.mark.parametrize(
    ("answer", "stored", "lost"),
    [
        ("shown", [ONE], 0),
        ("shown", [], 1),
        ("shown", [ONE, ONE], 1),
        ("shown", [OTHER], 2),
        ("refused", [], 0),
        ("refused", [ONE], 1),
        (None, [], 1),
        (None, [ONE], 1),
    ],
)
def test_a_move_must_be_answered_and_stored_as_the_answer_said(answer, stored, lost):
    ledger = Ledger()
    ledger.sent.append(ONE)
    if answer:
        getattr(ledger, answer).append(ONE)
    assert ledger.lost(stored) == lost


def test_latency_runs_to_the_last_seat_and_from_when_a_held_up_move_fell_due(monkeypatch):
    now = [1]
    monkeypatch.setattr(tables, "perf_counter", lambda: now[0])
    monkeypatch.setattr(tables, "answer", lambda *_: Play(17))
    table = tables.Table(["mover", "other"], tables.Tally(), Random(0))
    for child in table.children:
        child.wire.close()

    def show(seat, number, at):
        now[0] = at
        task = None if seat else str(number)
        seated = {"id": 1, "task": task, "view": {"seat": seat, "finished": False}}
        view = {"type": "view", "number": number, "table": seated}
        table.children[seat].hear(msgspec.json.encode(view))

    show(0, number=1, at=1)
    table.move_now()
    now[0] = 3
    table.move_now()
    show(0, number=2, at=4)
    show(1, number=2, at=6)
    show(1, number=3, at=9)
    show(0, number=3, at=10)
    assert table.tally.latencies == [6 - 1, 10 - 3]


def test_classes_hold_everyone_at_tables_of_four():
    assert sorted(class_sizes(1000)) == [24] * 2 + [28] * 34
    assert all(sum(class_sizes(students)) == students for students in range(4, 200))


@pytest.mark.parametrize("option", ["--students=3", "--students=10001", "--seconds=0"])
def test_a_size_out_of_range_is_refused(option):
    with pytest.raises(CommandError, match=option.partition("=")[0] + " is a number from"):
        call_command("loadtest", option)
