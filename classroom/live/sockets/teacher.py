"""A teacher's socket. It only says that something changed; the page fetches the rest."""

import asyncio
from random import uniform
from typing import Any

from classroom.live.models import Session
from classroom.live.sockets.base import SessionSocket
from classroom.live.sockets.database import in_database
from classroom.live.sockets.hub import hub
from classroom.live.sockets.pacing import pacing
from classroom.live.sockets.pulse import pulse
from classroom.rosters.access import classes_of

QUIET_SECONDS = 0.5


class TeacherConsumer(SessionSocket):
    _nudged = False
    _urgent = False
    _sending = False

    async def admit(self) -> None:
        if not await in_database(self._may_watch):
            await self.close()
            return
        await self.accept()
        self.admitted = True
        hub.enter(self.session_id).teachers.add(self)
        pulse.keep_running()
        self.nudge(urgent=True)

    def _may_watch(self) -> bool:
        user: Any = self.scope["user"]
        classes = classes_of(user)
        return Session.objects.filter(pk=self.session_id, school_class__in=classes).exists()

    def leave(self) -> None:
        self._nudged = False
        hub.rooms[self.session_id].teachers.discard(self)
        hub.tidy(self.session_id)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.send(text_data='{"type":"pong"}')

    def nudge(self, urgent: bool) -> None:
        self._nudged = True
        self._urgent |= urgent
        if not self._sending:
            self._sending = True
            hub.spawn(self._send_changes())

    async def _send_changes(self) -> None:
        try:
            while self._nudged:
                self._nudged = self._urgent = False
                await self.send(text_data='{"type":"changed"}')
                await self._keep_quiet()
        finally:
            self._sending = False

    async def _keep_quiet(self) -> None:
        pages = sum(len(room.teachers) for room in hub.rooms.values())
        # Pages that were opened together must not go on asking in the same instant.
        left = pacing.rest(pages) * uniform(0.8, 1.2)
        while True:
            await asyncio.sleep(QUIET_SECONDS * uniform(1, 1.2))
            left -= QUIET_SECONDS
            if left <= 0 or self._urgent:
                return
