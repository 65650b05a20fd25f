"""Long work, done in a short-lived process of low priority, one piece at a time.

Python runs one thread at a time, so in the server it would delay every move.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import AsyncGenerator, Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

import django
import psutil
from django.conf import settings
from django.db import Error
from django.utils import timezone, translation

Work = Callable[[], Iterable[bytes] | None]
"""It is pickled, so it is a module's function, or a `partial` of one."""

CHUNK = 64 * 1024

_turn = threading.Lock()


class Failed(Exception):
    pass


def run(work: Work) -> None:
    with _turn, _process(_order(work)) as output:
        output.read()


def stream(work: Work) -> AsyncGenerator[bytes, None]:
    """What `work` yields. Django would gather all of an iterator that was not asynchronous."""
    # The order is made now: the request's language and time zone end before its response is sent.
    return _stream(_order(work))


async def _stream(order: bytes) -> AsyncGenerator[bytes, None]:
    # A thread that waited for the lock would take it even after the teacher had gone.
    while not _turn.acquire(blocking=False):
        await asyncio.sleep(0.1)
    try:
        # Not asyncio's subprocesses, which Daphne's event loop lacks on Windows.
        with _process(order) as output:
            while chunk := await asyncio.to_thread(output.read, CHUNK):
                yield chunk
    finally:
        _turn.release()


def _order(work: Work) -> bytes:
    return pickle.dumps((work, translation.get_language(), timezone.get_current_timezone_name()))


@contextmanager
def _process(order: bytes) -> Iterator[IO[bytes]]:
    paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
    environment = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        "HUNDREDFOLD_DATA": str(settings.DATA_FOLDER),
    }
    # -P keeps the working folder's modules from standing in for ours.
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    with subprocess.Popen(command, 0, stdin=pipe, stdout=pipe, env=environment) as process:
        try:
            with cast("IO[bytes]", process.stdin) as orders:
                orders.write(order)
            yield cast("IO[bytes]", process.stdout)
        except BaseException:
            process.kill()
            raise
    if process.returncode:
        raise Failed(f"A process working on reports ended with status {process.returncode}.")


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        # Not the lowest, since moves wait while this process holds SQLite's write lock.
        os.nice(10)
    django.setup()
    work, language, zone = pickle.loads(sys.stdin.buffer.read())
    try:
        with translation.override(language), timezone.override(zone):
            sys.stdout.buffer.writelines(work() or ())
    except Error as error:
        sys.exit(f"The database broke off work on reports: {type(error).__name__}.")
    sys.stdout.buffer.flush()
    # The server waits for this process to end, and Python's tidying up takes long.
    os._exit(0)


if __name__ == "__main__":
    main()
