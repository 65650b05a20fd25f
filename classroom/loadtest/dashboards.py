"""An open dashboard. It must ask as often as static/js/teacher/follow.js does."""

import asyncio
import re
from contextlib import suppress
from time import perf_counter

from classroom.loadtest.browser import Browser
from classroom.loadtest.messages import read_message
from classroom.loadtest.school import Lesson
from classroom.loadtest.wire import Wire

IDLE_SECONDS = 15


def rest_after(fetch_seconds: float) -> float:
    return min(2, 5 * fetch_seconds)


class Dashboard:
    def __init__(self, port: int, lesson: Lesson) -> None:
        self.wire = Wire(self._hear, lambda: b'{"type":"ping"}')
        self.fetches: list[float] = []
        """The seconds that each took."""
        self.failures = 0
        self._port, self._lesson = port, lesson
        self._browser = Browser(port, lesson.teacher_cookie)
        self._behind = asyncio.Event()
        self._known: list[str] = []
        self._following: asyncio.Task[None] | None = None

    async def open(self) -> None:
        await self._fetch("")
        path = f"/ws/sessions/{self._lesson.session_id}/"
        await self.wire.open(self._port, path, self._lesson.teacher_cookie)
        self._following = asyncio.create_task(self._follow())

    def close(self) -> None:
        if self._following:
            self._following.cancel()
        self.wire.close()
        self._browser.close()

    def _hear(self, text: bytes) -> None:
        if read_message(text).type == "changed":
            self._behind.set()

    async def _follow(self) -> None:
        while True:
            self._behind.clear()
            began = perf_counter()
            try:
                await self._fetch(f"X-Live: {' '.join(['yes', *self._known])}\r\n")
            except OSError:
                self.failures += 1
            else:
                self.fetches.append(perf_counter() - began)
                await asyncio.sleep(rest_after(self.fetches[-1]))
            with suppress(TimeoutError):
                async with asyncio.timeout(began + IDLE_SECONDS - perf_counter()):
                    await self._behind.wait()

    async def _fetch(self, header: str) -> None:
        page = (await self._browser.fetch(self._lesson.dashboard_path, header=header)).body
        self._known = [found.decode() for found in re.findall(rb'data-version="([^"]*)"', page)]
