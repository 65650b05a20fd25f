"""The regular work of a process while it has sockets: deadlines, presence, and lost messages."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from django.db import Error, InterfaceError, OperationalError
from django.utils import timezone

from classroom.live.lesson import presence
from classroom.live.models import Game, Session
from classroom.live.play import clockwork
from classroom.live.sockets.database import in_database
from classroom.live.sockets.hub import hub
from classroom.live.sockets.passes import still_valid
from classroom.live.sockets.screens import view_number
from classroom.storage.trouble import Trouble, watch

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.2
SWEEP_SECONDS = 3
HEARD_SECONDS = 6
"""A little more than the time between two of a tablet's heartbeats."""
DEAD_SECONDS = 60


class Pulse:
    def __init__(self) -> None:
        self.trouble: Trouble | None = None
        """Why the database cannot save, while a teacher has a page open to be told."""
        self._running = False
        self._swept_at: datetime | None = None
        """By the wall's clock, which unlike a monotonic one also shows a laptop's sleep."""
        self._heard: set[tuple[int, str]] = set()
        """The (session, tablet) pairs that were alive then."""

    def keep_running(self) -> None:
        if not self._running:
            self._running = True
            hub.spawn(self._run())

    async def _run(self) -> None:
        try:
            while hub.rooms:
                await asyncio.sleep(TICK_SECONDS)
                try:
                    # Time that was lost must be made up before any deadline is believed.
                    if not self._swept_within(timedelta(seconds=SWEEP_SECONDS)):
                        await self._look_for_trouble()
                        await self._renew()
                        await _heal()
                    await _run_deadlines(self._is_heard)
                except Error as error:
                    logger.warning("The database did not answer: %s", type(error).__name__)
                    await asyncio.sleep(1)
                except Exception:
                    logger.exception("The sweep failed.")
                    # Or a sweep that always fails would keep every bot waiting.
                    self._swept_at = timezone.now()
        finally:
            self._running, self._swept_at, self.trouble = False, None, None

    def _swept_within(self, span: timedelta) -> bool:
        return self._swept_at is not None and timedelta() <= timezone.now() - self._swept_at < span

    def _is_heard(self, session_id: int, tablet: str) -> bool:
        """Only the process that has a tablet's socket can tell, so the others leave it to that."""
        room = hub.rooms.get(session_id)
        sockets = tuple(room.children.get(tablet, ())) if room else ()
        return (
            (session_id, tablet) in self._heard
            and self._swept_within(presence.LAPSE)
            and any(time.monotonic() - one.heard_at < HEARD_SECONDS for one in sockets)
        )

    async def _look_for_trouble(self) -> None:
        watched = [room for room in hub.rooms.values() if room.feed or room.listeners]
        before = self.trouble
        self.trouble = await in_database.first(watch.current) if watched else None
        if self.trouble != before:
            for room in watched:
                room.tell_teachers(read=False)

    async def _renew(self) -> None:
        now, heard = timezone.now(), _heard_lately()
        if self._swept_at and now - self._swept_at > presence.LAPSE:
            await in_database.first(presence.were_cut_off, self._heard, self._swept_at)
        await in_database.first(presence.renew, heard)
        self._swept_at, self._heard = now, heard


def _heard_lately() -> set[tuple[int, str]]:
    since = time.monotonic() - HEARD_SECONDS
    return {(one.session_id, one.tablet) for one in hub.children() if one.heard_at > since}


async def _run_deadlines(heard: clockwork.Heard) -> None:
    due = await in_database.first(clockwork.due_games)
    await asyncio.gather(*(_run_deadline(game_id, heard) for game_id in due))


async def _run_deadline(game_id: int, heard: clockwork.Heard) -> None:
    try:
        # It takes its turn, so the clock never overtakes a move that came in time.
        table = await in_database(clockwork.run_due, game_id, heard)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        # One broken table must not stop the bots at all the others.
        logger.exception("Game %s could not go on by itself.", game_id)
        await in_database(Game.objects.filter(pk=game_id).update, due_at=None)
        return
    if table:
        await hub.show_table(table)


async def _heal() -> None:
    """Close dead sockets, and send what a lost message has kept back."""
    now = time.monotonic()
    pages = [page for room in hub.rooms.values() if room.feed for page in room.feed.pages]
    if pages:
        valid = await in_database.first(still_valid, [page.teachers_pass for page in pages])
        for page in pages:
            if page.teachers_pass not in valid:
                await page.dismiss()
    sessions, games = await in_database.first(_numbers, list(hub.rooms))
    tables = {table_id: number for _session_id, table_id, _pk, number in games}
    for socket in list(hub.children()):
        if now - socket.heard_at > DEAD_SECONDS:
            await socket.close()
        elif socket.session_id not in sessions or socket.number < view_number(
            sessions[socket.session_id], tables.get(socket.table_id, 0)
        ):
            hub.changed(socket.session_id, None)
    numbers: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for session_id, _table_id, pk, number in games:
        numbers[session_id][pk] = number
    for session_id, room in hub.rooms.items():
        if room.feed:
            room.feed.check(sessions.get(session_id), numbers[session_id])


def _numbers(session_ids: Collection[int]) -> tuple[dict[int, int], list[tuple[Any, ...]]]:
    sessions = Session.objects.filter(pk__in=session_ids).values_list("pk", "number")
    games = Game.objects.filter(table__session__in=session_ids, current=True, side=False)
    return dict(sessions), list(games.values_list("table__session", "table", "pk", "number"))


pulse = Pulse()
