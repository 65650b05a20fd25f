"""While many children play, teachers' pages are drawn by a helper process.

A thread that draws a page makes each move wait for the interpreter some forty times. With a
whole school's dashboards open, that alone overloads the server. The helper runs the same site,
middleware and all, and only for requests that read.
"""

import asyncio
import gc
import logging
import pickle
import re
import subprocess
import sys
import threading
import time
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from django.core.handlers.asgi import ASGIHandler

from classroom import helper_process
from classroom.hosting.addresses import Listening

logger = logging.getLogger(__name__)

TEACHERS_PAGE = re.compile(r"/(classes|students|sessions|games)/(.*/)?")
"""Downloads have a file's name at the end, and stay out because they stream."""
LONGEST_SECONDS = 30
"""Pages wait for each other, so one that hangs is given up and drawn by the server itself."""

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class PagesAside:
    def __init__(
        self, site: ASGIHandler, crowded: Callable[[], bool], on_drawn: Callable[[float], None]
    ) -> None:
        """`on_drawn` hears how many seconds each page took the helper."""
        self._site, self._crowded, self._on_drawn = site, crowded, on_drawn
        self._helper: subprocess.Popen[bytes] | None = None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="pages")

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        answer = None
        if scope["method"] == "GET" and TEACHERS_PAGE.fullmatch(scope["path"]) and self._crowded():
            answer = await asyncio.get_running_loop().run_in_executor(
                self._thread, self._ask, scope
            )
        if answer is None:
            await self._site(scope, receive, send)
            return
        for message in answer:
            await send(message)

    def _ask(self, scope: dict[str, Any]) -> list[Message] | None:
        try:
            helper = self._helper = self._helper or helper_process.start(__name__)
            assert helper.stdin
            assert helper.stdout
            pickle.dump((scope, Listening.host), helper.stdin)
            helper.stdin.flush()
            watchdog = threading.Timer(LONGEST_SECONDS, helper.kill)
            watchdog.daemon = True
            watchdog.start()
            try:
                drawn: tuple[list[Message], float] = pickle.load(helper.stdout)
            finally:
                watchdog.cancel()
        except (OSError, EOFError, pickle.UnpicklingError):
            logger.warning("The process that draws pages has ended. The next page starts another.")
            if self._helper:
                with suppress(OSError), self._helper:
                    self._helper.kill()
            self._helper = None
            return None
        answer, seconds = drawn
        self._on_drawn(seconds)
        return answer


async def _draw(site: ASGIHandler, scope: dict[str, Any]) -> list[Message]:
    incoming: asyncio.Queue[Message] = asyncio.Queue()
    incoming.put_nowait({"type": "http.request"})
    answer: list[Message] = []

    async def keep(message: Message) -> None:
        answer.append(message)

    await site(scope, incoming.get, keep)
    return answer


def main() -> None:
    orders, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    helper_process.settle_in()
    site = ASGIHandler()
    gc.freeze()
    # The pipes close when the server ends, however it ends.
    with asyncio.Runner() as runner, suppress(EOFError, BrokenPipeError):
        while True:
            scope, Listening.host = pickle.load(orders)
            began = time.monotonic()
            answer = runner.run(_draw(site, scope))
            pickle.dump((answer, time.monotonic() - began), answers)
            answers.flush()


if __name__ == "__main__":
    main()
