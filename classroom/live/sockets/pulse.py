"""The regular work of a process while it has sockets: deadlines, presence, and lost messages."""

import asyncio
import logging
import time
from collections.abc import Collection

from django.db import Error, InterfaceError, OperationalError

from classroom.live import clockwork, presence
from classroom.live.models import Game, Session
from classroom.live.sockets.database import in_database
from classroom.live.sockets.hub import hub
from classroom.live.sockets.screens import view_number

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.2
SWEEP_SECONDS = 3
HEARD_SECONDS = 6
"""A little more than the time between two of a tablet's heartbeats."""
DEAD_SECONDS = 60


class Pulse:
    def __init__(self) -> None:
        self._running = False

    def keep_running(self) -> None:
        if not self._running:
            self._running = True
            hub.spawn(self._run())

    async def _run(self) -> None:
        swept_at = time.monotonic()
        try:
            while hub.rooms:
                await asyncio.sleep(TICK_SECONDS)
                try:
                    await _run_deadlines()
                    if time.monotonic() - swept_at >= SWEEP_SECONDS:
                        swept_at = time.monotonic()
                        await _sweep()
                except Error as error:
                    logger.warning("The database did not answer: %s", type(error).__name__)
                    await asyncio.sleep(1)
                except Exception:
                    logger.exception("The sweep failed.")
        finally:
            self._running = False


async def _run_deadlines() -> None:
    for game_id in await in_database(clockwork.due_games):
        try:
            table = await in_database(clockwork.run_due, game_id)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # One broken table must not stop the bots at all the others.
            logger.exception("Game %s could not go on by itself.", game_id)
            await in_database(Game.objects.filter(pk=game_id).update, due_at=None)
            continue
        if table:
            await hub.show_table(table)


async def _sweep() -> None:
    now = time.monotonic()
    sockets = list(hub.children())
    heard = [(one.session_id, one.tablet) for one in sockets if now - one.heard_at < HEARD_SECONDS]
    await in_database(presence.renew, heard)
    sessions, games = await in_database(_numbers, list(hub.rooms))
    for socket in list(hub.children()):
        if now - socket.heard_at > DEAD_SECONDS:
            await socket.close()
        elif socket.session_id not in sessions or socket.number < view_number(
            sessions[socket.session_id], games.get(socket.table_id, 0)
        ):
            hub.changed(socket.session_id, None)


def _numbers(session_ids: Collection[int]) -> tuple[dict[int, int], dict[int | None, int]]:
    sessions = Session.objects.filter(pk__in=session_ids).values_list("pk", "number")
    games = Game.objects.filter(table__session__in=session_ids, current=True)
    return dict(sessions), dict(games.values_list("table", "number"))


pulse = Pulse()
