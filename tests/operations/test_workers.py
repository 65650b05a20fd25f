"""The pool for slow work, whose worker exists only while it has a job."""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
import pytest

from classroom.hosting import workers

ROOT = Path(__file__).parents[2]
SERVER = f"""
import sys, django
django.setup()
from classroom.hosting import workers
from {__name__} import write_and_wait
jobs = [workers.submit(write_and_wait) for _ in range(2)]
sys.stdin.read()
workers.stop()
"""


@pytest.fixture(autouse=True)
def real_settings(monkeypatch):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "classroom.settings")


def about_itself():
    return os.getpid(), psutil.Process().nice()


def write_and_die():
    tempfile.mkstemp()
    os._exit(1)


def write_and_wait():
    print(os.getpid(), tempfile.mkstemp()[1], flush=True)
    time.sleep(300)


def test_jobs_take_turns_at_low_priority_and_leave_no_worker():
    one, unwanted, other = (workers.submit(job) for job in (about_itself, os.abort, about_itself))
    assert unwanted.cancel()
    pid, priority = one.result()
    assert not other.done()
    assert priority != psutil.Process().nice() or priority == 19
    assert not psutil.pid_exists(pid)
    assert not psutil.pid_exists(other.result()[0])


def test_a_dead_worker_fails_its_own_job_alone_and_leaves_no_file(settings):
    dying, waiting = workers.submit(write_and_die), workers.submit(partial(pow, 2, 3))
    with pytest.raises(BrokenExecutor):
        dying.result()
    assert waiting.result() == 8
    assert not list(settings.DATA_FOLDER.glob(".draft-*"))


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize("killed", [True, False])
def test_a_worker_and_its_private_folder_end_with_the_server(settings, killed):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", SERVER], cwd=ROOT, text=True, **pipes) as server:
        pid, file = server.stdout.readline().strip().split(" ", 1)
        worker, folder = psutil.Process(int(pid)), Path(file).parent
        assert folder.parent == settings.DATA_FOLDER
        assert os.name == "nt" or folder.stat().st_mode & 0o777 == 0o700
        if killed:
            server.kill()
        server.stdin.close()
        server.wait(60)
    deadline = time.monotonic() + 60
    while not has_ended(worker):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert not folder.exists()
