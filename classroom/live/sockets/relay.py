"""Telling the other processes, through Channels' layer, what has changed in a session.

Only ids travel, and nothing depends on their arrival: the sweep finds whatever is missed.
"""

import asyncio
import logging
import secrets
from collections import defaultdict, deque
from collections.abc import Callable
from contextvars import Context
from threading import Lock, Thread
from typing import Any

from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

MOST_UNTOLD = 10_000
RETRY_SECONDS = 1


class Relay:
    """Does nothing without a `layer`. No method waits for Redis, whatever state that is in."""

    def __init__(self, layer: Any) -> None:
        self._layer, self._name = layer, secrets.token_hex(8)
        self._sessions: set[int] = set()
        self._untold: deque[tuple[int, Any]] = deque(maxlen=MOST_UNTOLD)
        self._first_use, self._work = Lock(), asyncio.Event()
        self._failing = False
        # Of its own, since a process that has no socket open must tell of its requests' changes.
        self._loop = asyncio.new_event_loop() if layer else None

    def tell(self, session_id: int, table_id: Any) -> None:
        """On any thread. `table_id` may be any plain value, though a tuple arrives as a list."""
        if self._layer:
            self._untold.append((session_id, table_id))
            self._wake()

    def listen(self, changed: Callable[[int, Any], None]) -> None:
        """Call `changed` on this event loop with what others tell of the sessions that we join."""
        self._changed, self._listener_loop = changed, asyncio.get_running_loop()

    def join(self, session_id: int) -> None:
        self._sessions.add(session_id)
        self._wake()

    def leave(self, session_id: int) -> None:
        self._sessions.discard(session_id)
        self._wake()

    def _wake(self) -> None:
        if self._loop:
            self._loop.call_soon_threadsafe(self._work.set)
            if self._first_use.acquire(blocking=False):
                self._running = self._loop.create_task(self._run(), context=Context())
                Thread(target=self._loop.run_forever, name="relay", daemon=True).start()

    async def _run(self) -> None:
        while True:
            try:
                await self._layer.flush()
                channel = await self._layer.new_channel()
                self._failing = False
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._hear(channel))
                    tasks.create_task(self._speak(channel))
            except* Exception as errors:
                if not self._failing:
                    cause = errors.exceptions[0]
                    logger.warning("Redis failed, so moves will be slower to show: %r", cause)
                self._failing = True
                self._untold.clear()
            await asyncio.sleep(RETRY_SECONDS)

    async def _speak(self, channel: str) -> None:
        joined: set[int] = set()
        while True:
            self._work.clear()
            wanted = self._sessions.copy()
            for session_id in wanted - joined:
                await self._layer.group_add(f"session-{session_id}", channel)
                # It may have changed while we were not yet listening.
                self._listener_loop.call_soon_threadsafe(self._changed, session_id, None)
            for session_id in joined - wanted:
                await self._layer.group_discard(f"session-{session_id}", channel)
            joined, untold = wanted, defaultdict(list)
            for session_id, table_id in [self._untold.popleft() for _ in range(len(self._untold))]:
                untold[session_id].append(table_id)
            for session_id, tables in untold.items():
                news = {"sender": self._name, "session": session_id, "tables": tables}
                await self._layer.group_send(f"session-{session_id}", news)
            await self._work.wait()

    async def _hear(self, channel: str) -> None:
        while True:
            news = await self._layer.receive(channel)
            for table_id in news["tables"] if news["sender"] != self._name else ():
                self._listener_loop.call_soon_threadsafe(self._changed, news["session"], table_id)


relay = Relay(get_channel_layer("relay"))
