"""The one thread on which sockets play. It keeps its connection open.

Jobs go over in batches, and their results come back together. Were this thread and the event
loop both busy, they would spend much of their time handing each other the interpreter's lock.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, ParamSpec, TypeVar

from django.db import Error, connection

from classroom.storage.trouble import watch

P = ParamSpec("P")
T = TypeVar("T")

LONGEST_BATCH_SECONDS = 0.01
MOST_WAITING = 4


class _Job(NamedTuple):
    work: Callable[[], Any]
    answer: "asyncio.Future[Any]"


class _Done(NamedTuple):
    answer: "asyncio.Future[Any]"
    result: object
    error: Exception | None


class DatabaseThread:
    def __init__(self, name: str = "sockets") -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._jobs: deque[_Job] = deque()
        self._feeding: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self._feeding is not None and not self._feeding.done()

    @property
    def behind(self) -> bool:
        return len(self._jobs) > MOST_WAITING

    async def __call__(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._queue(self._jobs.append, partial(work, *args, **kwargs))

    async def first(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For the sweep. If it were late, every tablet would seem to have been away."""
        return await self._queue(self._jobs.appendleft, partial(work, *args, **kwargs))

    def _queue(self, put: Callable[[_Job], None], work: Callable[[], T]) -> "asyncio.Future[T]":
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        put(_Job(work, answer))
        if not self.busy:
            self._feeding = asyncio.create_task(self._feed())
        return answer

    async def _feed(self) -> None:
        loop = asyncio.get_running_loop()
        while self._jobs:
            for answer, result, error in await loop.run_in_executor(self._thread, self._batch):
                if error:
                    watch.note(error)
                if answer.cancelled():
                    continue
                if error:
                    answer.set_exception(error)
                else:
                    answer.set_result(result)
            # One round of the loop for the sockets to make their views, and one to send them.
            await asyncio.sleep(0)
            await asyncio.sleep(0)

    def _batch(self) -> list[_Done]:
        done: list[_Done] = []
        until = time.monotonic() + LONGEST_BATCH_SECONDS
        while self._jobs and (not done or time.monotonic() < until):
            work, answer = self._jobs.popleft()
            try:
                done.append(_Done(answer, work(), None))
            except Exception as error:
                done.append(_Done(answer, None, error))
                if isinstance(error, Error):
                    # The database may have restarted, so the next job starts on a new connection.
                    with suppress(Error):
                        connection.close()
        return done


in_database = DatabaseThread()
beside_moves = DatabaseThread("levels")
"""For reading a child's whole history, which no move must wait for."""
