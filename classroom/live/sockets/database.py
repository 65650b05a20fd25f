"""The one thread on which sockets use the database. It keeps its connection open."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import Error, connection

P = ParamSpec("P")
T = TypeVar("T")

_thread = ThreadPoolExecutor(1, thread_name_prefix="sockets")


async def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    job = partial(work, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(_thread, _run, job)


def _run(job: Callable[[], T]) -> T:
    try:
        return job()
    except Error:
        # The database may have restarted, so the next job starts on a new connection.
        connection.close()
        raise
