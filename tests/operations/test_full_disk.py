"""With no room to write, everything says so, reading goes on, and play comes back by itself."""

import errno
import json
import sqlite3
from types import SimpleNamespace
from urllib.parse import unquote

import psycopg
import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection

from classroom.storage import backups, trouble
from classroom.storage.trouble import Trouble
from tests.operations.disks import manage_with_room_for, no_room
from tests.operations.services import eventually
from tests.operations.table import Table, open_socket
from tests.operations.teacher import TOKEN
from tests.operations.test_backups import read
from tests.operations.web import fetch
from tests.server import free_port

NOTICE = "The database cannot save"


@pytest.fixture
def site(new_site, restored):
    return restored(new_site())


def health(server):
    answer = fetch(server, "/health/")
    return answer.status, json.loads(answer.text)


def refused(table):
    table.play_until(lambda: any("busy" in child.refusals for child in table.children))


def test_a_lesson_is_told_and_carries_on_when_there_is_room(site, signed_in, lesson):
    server, session = site.serve(), f"/sessions/{lesson.session.pk}/"
    dashboard, live = f"{session}dashboard/", {"X-Live": "yes"}
    table = Table([server], lesson.session.pk)
    table.play(4)
    assert NOTICE not in signed_in.get(server, dashboard).text

    with no_room(server):
        refused(table)
        assert health(server) == (503, {"database": False, "cause": "not saving"})
        assert NOTICE in signed_in.get(server, dashboard).text
        assert NOTICE in unquote(signed_in.get(server, dashboard, **live).getheader("X-Not-Saving"))
        pressed = signed_in.post(server, f"{session}do/pause/", **live)
        assert (pressed.status, pressed.text) == (503, "That was not saved.")
        sent = signed_in.post(server, f"{session}do/end/")
        assert sent.status == 503
        assert NOTICE in sent.text

    table.finish(site)
    eventually(lambda: health(server) == (200, {"database": True}), "good health")
    assert signed_in.get(server, dashboard, **live).getheader("X-Not-Saving") is None
    assert "Traceback" not in site.logs()


def test_a_refused_move_reaches_the_dashboard_although_a_trial_fits(site, signed_in, lesson):
    server = site.serve()
    table = Table([server], lesson.session.pk)
    site.sql(
        "CREATE TRIGGER full_disk BEFORE INSERT ON live_move"
        " BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END"
    )
    with open_socket(server, f"/ws/sessions/{lesson.session.pk}/", signed_in.cookie) as page:
        page.recv(60)
        refused(table)
        assert json.loads(page.recv(60)) == {"type": "changed"}
    for child in table.children:
        child.refusals.clear()
    refused(table)
    assert health(server) == (503, {"database": False, "cause": "disk full"})
    assert site.logs().count("The database cannot save (disk full)") == 1
    table.close()


def test_an_idle_server_still_gives_reports_a_backup_and_a_way_out(
    site, signed_in, lesson, tmp_path
):
    server, school_class = site.serve(), lesson.session.school_class
    table = Table([server], lesson.session.pk)
    table.finish(site)
    eventually(lambda: not site.sql("SELECT 1 FROM live_player WHERE online"), "all to leave")
    report = f"/classes/{school_class.pk}/report/"
    reports = [report, f"/students/{school_class.students.first().pk}/report/"]
    reports += [f"/sessions/{lesson.session.pk}/report/", f"{report}notes/"]

    with no_room(server):
        eventually(lambda: health(server)[0] == 503, "bad health")
        pages = [signed_in.get(server, path) for path in reports]
        assert [page.status for page in pages] == [200] * len(reports)
        assert site.sql("SELECT count(*) FROM reports_digest") == [(0,)]
        assert "Ada" in signed_in.get(server, f"{report}attempts.csv").text
        (copy := tmp_path / "download").write_bytes(signed_in.post(server, "/backup/").body)
        left = signed_in.post(server, "/sign-out/")
        assert (left.status, left.getheader("Location")) == (302, "/sign-in/")
        assert 'sessionid=""' in left.getheader("Set-Cookie")

    def figures(page):
        return [line for line in page.text.splitlines() if "<td" in line and "csrf" not in line]

    assert figures(pages[0]) == figures(signed_in.get(server, report)) != []
    with backups.checked(copy):
        assert read(copy, "SELECT count(*) FROM live_move") == [(table.moves,)]


def test_a_child_who_cannot_be_saved_is_not_let_in(site, lesson):
    server = site.serve()
    site.sql("UPDATE live_player SET tablet = ''")
    with no_room(server):
        form = f"student={lesson.tablets[0].student.pk}"
        headers = {"Cookie": f"csrftoken={TOKEN}", "X-CSRFToken": TOKEN}
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        answer = fetch(server, f"/join/{lesson.session.code}/", headers, form)
    assert answer.status == 503
    assert "Tell your teacher" in answer.text


def test_postgresql_that_cannot_write_is_noticed(new_site, restored, postgresql, signed_in, lesson):
    site = restored(new_site(DATABASE_URL=postgresql.new_database()))
    server = site.serve()
    table = Table([server], lesson.session.pk)
    site.sql(
        "CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql"
        " AS $$ BEGIN RAISE disk_full; END $$;"
        " CREATE TRIGGER full_disk BEFORE INSERT ON live_move EXECUTE FUNCTION full_disk()"
    )
    refused(table)
    assert health(server) == (503, {"database": False, "cause": "disk full"})
    page = signed_in.get(server, f"/sessions/{lesson.session.pk}/dashboard/")
    assert "The disk is full" in page.text
    site.sql("DROP TRIGGER full_disk ON live_move")
    table.finish(site)
    eventually(lambda: health(server) == (200, {"database": True}), "good health")


@pytest.mark.parametrize("limit", ["temp_file_limit = 0", "default_transaction_read_only = on"])
def test_a_trial_on_postgresql_needs_room(new_site, postgresql, limit):
    site = new_site(DATABASE_URL=(url := postgresql.new_database()))
    site.run("migrate")
    ask = "from classroom.storage.trouble import watch; print(watch.current())"
    assert site.run("shell", "-v0", "-c", ask) == "None\n"
    site.sql(f"ALTER DATABASE {url.rpartition('/')[2]} SET {limit}")
    assert site.run("shell", "-v0", "-c", ask) == "Trouble.FAILING\n"


def test_a_full_disk_is_reported_before_a_write_fails(transactional_db, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=0))
    holds_the_database = connection.vendor == "sqlite"
    assert trouble.Watch().current() is (Trouble.FULL if holds_the_database else None)


def sqlite_error(code):
    error = sqlite3.OperationalError()
    error.sqlite_errorcode = code
    return error


@pytest.mark.parametrize(
    ("error", "found"),
    [
        (OSError(errno.ENOSPC, ""), Trouble.FULL),
        (sqlite_error(sqlite3.SQLITE_IOERR_SHMSIZE), Trouble.FULL),
        (sqlite_error(sqlite3.SQLITE_READONLY), Trouble.FAILING),
        (psycopg.errors.CannotConnectNow(), Trouble.FAILING),
        (sqlite_error(sqlite3.SQLITE_BUSY), None),
        (psycopg.errors.DeadlockDetected(), None),
        (psycopg.errors.UniqueViolation(), None),
        (FileNotFoundError(errno.ENOENT, ""), None),
    ],
)
def test_only_a_failure_to_store_counts_even_under_a_later_error(error, found):
    later = OperationalError("no such savepoint")
    later.__context__ = error
    assert trouble.behind(later) is found


def test_a_backup_is_made_when_not_even_a_reader_has_room(site, tmp_path):
    # The limit holds for every file, so it is lifted once the database has been opened.
    script = (
        "import gc, resource as r; from classroom.management.commands import backup as b;"
        "gc.disable();"
        "write = b.backups.write;"
        "b.backups.write = lambda path, r=r, write=write:"
        " (r.setrlimit(r.RLIMIT_FSIZE, (r.RLIM_INFINITY,) * 2), write(path));"
        f"b.Command().handle(file=b.Path({str(tmp_path / 'stick')!r}))"
    )
    site.program = manage_with_room_for(0)
    site.run("shell", "-c", script)
    assert read(tmp_path / "stick", "SELECT count(*) FROM rosters_student") == [(3,)]


def test_a_backup_to_a_full_stick_blames_the_stick(either_site, restored, tmp_path):
    site = restored(either_site)
    (stick := tmp_path / "stick").mkdir()
    site.run("backup", earlier := stick / "june.sqlite3")
    before = earlier.read_bytes()
    site.program = manage_with_room_for(100_000)
    assert f"could not be written in {stick}. That disk" in site.refusal("backup", earlier)
    assert [path.read_bytes() for path in stick.iterdir()] == [before]


def test_a_stick_that_says_late_that_it_is_full_is_believed(backup, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(CommandError, match=f"{tmp_path}. That disk is full"):
        call_command("backup", str(tmp_path / "new"))
    assert not (tmp_path / "new").exists()


def test_a_restore_with_no_room_does_not_call_the_backup_damaged(site, backup):
    site.program = manage_with_room_for(100_000)
    assert f"could not be written in {site.data}. That disk" in site.refusal("restore", backup)
    assert site.sql("SELECT count(*) FROM rosters_student") == [(3,)]


def test_a_server_that_can_read_starts_and_says_why_it_cannot_save(site, signed_in):
    site.sql("INSERT INTO django_session VALUES ('old', '', '2020-01-01 00:00:00')")
    site.sql(
        "CREATE TRIGGER full_disk BEFORE DELETE ON django_session"
        " BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END"
    )
    server = site.serve()
    eventually(lambda: "The disk is full" in site.logs(), "the warning")
    assert signed_in.get(server, "/classes/").status == 200


def test_a_server_that_cannot_read_names_the_disk(site):
    site.program = manage_with_room_for(0)
    line = site.refusal("serve", "--host", "127.0.0.1", "--port", free_port())
    assert f"The database in {site.data} could not be used" in line
    assert "full" in line
