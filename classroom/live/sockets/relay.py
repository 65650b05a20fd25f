"""Telling the other processes, through Redis, that a session or one of its tables has changed.

Only ids travel, and nothing depends on their arrival: the sweep finds whatever is missed.
"""

import asyncio
import logging
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Full, Queue

import msgspec
from django.conf import settings

logger = logging.getLogger(__name__)

CHANNEL = "hundredfold:changes"
MOST_WAITING = 10_000
TIMEOUT_SECONDS = 2
RETRY_SECONDS = 1
QUIET_SECONDS = 15

Listener = Callable[[int, int | None], None]


class News(msgspec.Struct, array_like=True):
    sender: str
    changes: set[tuple[int, int | None]]


class Relay:
    """Does nothing without a `url`, and then does not import redis-py either."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._name = secrets.token_hex(8)
        self._waiting: Queue[tuple[int, int | None]] = Queue(MOST_WAITING)
        self._first_use = threading.Lock()
        self._listening: asyncio.Task[None] | None = None
        self._working = True

    def tell(self, session_id: int, table_id: int | None) -> None:
        """Returns at once, on any thread, whatever state Redis is in."""
        if not self._url:
            return
        if self._first_use.acquire(blocking=False):
            threading.Thread(target=self._publish, name="relay", daemon=True).start()
        with suppress(Full):
            self._waiting.put_nowait((session_id, table_id))

    def listen(self, changed: Listener) -> None:
        """From now on, call `changed` on this event loop for what other processes tell."""
        if self._url and (self._listening is None or self._listening.done()):
            self._listening = asyncio.create_task(self._listen(changed))

    def _publish(self) -> None:
        from redis import Redis, RedisError

        client = Redis.from_url(
            self._url, socket_timeout=TIMEOUT_SECONDS, socket_connect_timeout=TIMEOUT_SECONDS
        )
        while True:
            changes = {self._waiting.get()}
            changes.update(self._waiting.get() for _ in range(self._waiting.qsize()))
            try:
                client.publish(CHANNEL, msgspec.json.encode(News(self._name, changes)))
            except (RedisError, OSError) as error:
                self._note_failure(error)

    async def _listen(self, changed: Listener) -> None:
        from redis import RedisError

        while True:
            try:
                await self._hear(changed)
            except (RedisError, OSError) as error:
                self._note_failure(error)
                await asyncio.sleep(RETRY_SECONDS)

    async def _hear(self, changed: Listener) -> None:
        from redis.asyncio import Redis

        client = Redis.from_url(self._url, socket_connect_timeout=TIMEOUT_SECONDS)
        async with client, client.pubsub() as subscription:
            await subscription.subscribe(CHANNEL)
            pinged = False
            while True:
                message = await subscription.get_message(timeout=QUIET_SECONDS)
                if message is None:
                    # A machine that loses its power closes no connections.
                    if pinged:
                        raise TimeoutError("no answer to a ping")
                    await subscription.ping()
                elif message["type"] == "message":
                    self._pass_on(message["data"], changed)
                pinged = message is None
                self._working = self._working or not pinged

    def _pass_on(self, data: bytes, changed: Listener) -> None:
        try:
            news = msgspec.json.decode(data, type=News)
        except msgspec.DecodeError:
            logger.warning("Something else is publishing on Redis's channel %s.", CHANNEL)
            return
        if news.sender != self._name:
            for session_id, table_id in news.changes:
                changed(session_id, table_id)

    def _note_failure(self, error: Exception) -> None:
        if self._working:
            self._working = False
            logger.warning("Redis does not answer, so moves will be slower to show: %s", error)


relay = Relay(settings.REDIS_URL)
