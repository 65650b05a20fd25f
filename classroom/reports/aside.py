"""Long work, done in a short-lived helper process, one piece at a time."""

import asyncio
import os
import pickle
import sys
import threading
from collections.abc import AsyncGenerator, Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import IO, cast

from django.db import Error
from django.utils import timezone, translation

from classroom import helper_process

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
        with _process(order) as output:
            while chunk := await asyncio.to_thread(output.read, CHUNK):
                yield chunk
    finally:
        _turn.release()


def _order(work: Work) -> bytes:
    return pickle.dumps((work, translation.get_language(), timezone.get_current_timezone_name()))


@contextmanager
def _process(order: bytes) -> Iterator[IO[bytes]]:
    with helper_process.start(__name__) as process:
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
    helper_process.settle_in()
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
