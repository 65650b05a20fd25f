"""What a teacher's sockets share, and the one that only says that something has changed."""

import asyncio
from contextlib import suppress
from typing import Any

from django.db import Error

from classroom.live.sockets.base import SessionSocket
from classroom.live.sockets.database import in_database
from classroom.live.sockets.hub import hub
from classroom.live.sockets.passes import Pass, still_valid
from classroom.live.sockets.pulse import pulse

QUIET_SECONDS = 0.5


class TeacherSocket(SessionSocket):
    teachers_pass: Pass

    async def admit(self) -> None:
        teacher: Any = self.scope["user"]
        if teacher.is_authenticated:
            sign_in = self.scope["session"].session_key or ""
            self.teachers_pass = Pass(self.session_id, teacher.pk, teacher.password, sign_in)
            with suppress(Error):
                if await in_database(still_valid, [self.teachers_pass]):
                    await self.accept()
                    self.admitted = True
                    self.enter()
                    pulse.keep_running()
                    return
        await self.close()

    def enter(self) -> None:
        raise NotImplementedError

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.send(text_data='{"type":"pong"}')


class ChangedConsumer(TeacherSocket):
    """For a program that fetches a page again whenever it is told to."""

    _nudged = _sending = False

    def enter(self) -> None:
        hub.enter(self.session_id).listeners.add(self)
        self.nudge()

    def leave(self) -> None:
        self._nudged = False
        hub.rooms[self.session_id].listeners.discard(self)
        hub.tidy(self.session_id)

    def nudge(self) -> None:
        self._nudged = True
        if not self._sending:
            self._sending = True
            hub.spawn(self._send_changes())

    async def _send_changes(self) -> None:
        try:
            while self._nudged:
                self._nudged = False
                await self.send(text_data='{"type":"changed"}')
                await asyncio.sleep(QUIET_SECONDS)
        finally:
            self._sending = False
