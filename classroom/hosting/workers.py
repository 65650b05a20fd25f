"""Slow work, done by a pool of one low-priority process, since a thread would delay moves.

The pool lasts for one job. So an idle server has no worker, and one that dies fails no other job.
"""

import multiprocessing
import os
import secrets
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import django
import psutil
from django.conf import settings
from django.utils import timezone, translation

T = TypeVar("T")

_queue = ThreadPoolExecutor(1, thread_name_prefix="workers")


def submit(job: Callable[[], T]) -> Future[T]:
    """Queue a job, to be done in the caller's language and time zone.

    It is pickled, so it is a module's function or a `partial` of one. It sees only what has been
    committed. If its process dies, the future raises `BrokenProcessPool`.
    """
    language, zone = translation.get_language(), timezone.get_current_timezone_name()
    return _queue.submit(_in_a_worker, job, language, zone)


def stop() -> None:
    """Give up the jobs that are left, which Python would wait for before it exits."""
    _queue.shutdown(wait=False, cancel_futures=True)
    for worker in multiprocessing.active_children():
        worker.kill()


def _in_a_worker(job: Callable[[], T], language: str | None, zone: str) -> T:
    # The job's temporary files hold children's names, so whichever process outlives the other
    # removes them. After a power cut, `backups.forget_old` does.
    folder = settings.DATA_FOLDER / f".draft-{secrets.token_hex(8)}"
    spawn = multiprocessing.get_context("spawn")
    try:
        with ProcessPoolExecutor(1, spawn, _start_worker, (folder, language, zone)) as pool:
            return pool.submit(job).result()
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _start_worker(folder: Path, language: str | None, zone: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        # Not the lowest, since moves wait while this process holds SQLite's write lock.
        os.nice(10)
    # On a full disk, a job that needs no file can still be done.
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True)
    threading.Thread(target=_end_with_server, args=[folder], daemon=True).start()
    tempfile.tempdir = str(folder)
    django.setup()
    translation.activate(language or settings.LANGUAGE_CODE)
    timezone.activate(zone)


def _end_with_server(folder: Path) -> None:
    """A pool's workers would otherwise wait for ever for a server that was killed."""
    if server := multiprocessing.parent_process():
        server.join()
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(1)
