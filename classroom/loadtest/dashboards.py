"""An open dashboard, which notes when each mistake reaches it."""

from time import perf_counter

import msgspec

from classroom.loadtest.browser import Browser
from classroom.loadtest.school import Lesson
from classroom.loadtest.tables import Tally
from classroom.loadtest.wire import Wire


class Update(msgspec.Struct):
    type: str
    number: int = 0
    parts: dict[str, msgspec.Raw] = {}
    """Left unparsed, to spare the CPU."""


class Dashboard:
    def __init__(self, tally: Tally) -> None:
        self.wire = Wire(self.hear, lambda: b'{"type":"ping"}')
        self._tally, self._number = tally, 0

    async def open(self, port: int, lesson: Lesson) -> None:
        path = f"/sessions/{lesson.session_id}/dashboard/"
        with Browser(port, lesson.teacher_cookie) as browser:
            await browser.fetch(path)
        await self.wire.open(port, f"/ws{path}", lesson.teacher_cookie)

    def hear(self, text: bytes) -> None:
        update, tally = msgspec.json.decode(text, type=Update), self._tally
        if update.type in ("snapshot", "changes"):
            tally.update_gaps += update.type == "changes" and update.number != self._number + 1
            tally.update_sizes.append(len(text))
            self._number = update.number
            for name, html in update.parts.items():
                if name.startswith("mistake-") and bytes(html) != b"null":
                    tally.mistakes_shown.setdefault(name, perf_counter())
