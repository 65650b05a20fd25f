"""This process's open sockets, and getting changes to them.

Views go straight to the sockets rather than through a channel layer, whose in-memory form
walks every channel for each message and drops messages in silence.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Collection, Coroutine, Iterator
from typing import Any, Protocol

from classroom.live.changes import committed
from classroom.live.play.tables import LiveTable
from classroom.live.sockets import screens
from classroom.live.sockets.database import in_database
from classroom.live.sockets.feed import Feed, Page
from classroom.live.sockets.relay import relay
from classroom.live.sockets.screens import Gone, Screen

logger = logging.getLogger(__name__)


class ChildSocket(Protocol):
    session_id: int
    tablet: str
    table_id: int | None
    number: int
    heard_at: float

    async def show(self, screen: Screen | Gone) -> None: ...

    async def close(self) -> None: ...


class Listener(Protocol):
    def nudge(self) -> None: ...


class Room:
    """The sockets of one session."""

    def __init__(self) -> None:
        self.children: defaultdict[str, set[ChildSocket]] = defaultdict(set)
        self.feed: Feed | None = None
        """While a dashboard or a wall is open."""
        self.listeners: set[Listener] = set()
        self.behind: set[str] = set()
        """Tablets that need a view from the database."""
        self.catching_up = False
        self.recent: dict[int, LiveTable] = {}
        """For the move service, which alone touches it."""

    def tell_teachers(self, read: bool) -> None:
        """`read` says that the board has missed something, and must ask the database."""
        if self.feed:
            self.feed.wake(read)
        for listener in self.listeners:
            listener.nudge()


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[int, Room] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def enter(self, session_id: int) -> Room:
        self._loop = asyncio.get_running_loop()
        relay.listen(self.changed)
        relay.join(session_id)
        return self.rooms.setdefault(session_id, Room())

    def tidy(self, session_id: int) -> None:
        room = self.rooms.get(session_id)
        if room and not room.children and not room.feed and not room.listeners:
            del self.rooms[session_id]
            relay.leave(session_id)

    def children(self) -> Iterator[ChildSocket]:
        for room in self.rooms.values():
            for sockets in room.children.values():
                yield from sockets

    def watch(self, session_id: int, page: Page) -> None:
        room = self.enter(session_id)
        room.feed = room.feed or Feed(session_id, self.spawn)
        room.feed.pages.add(page)
        room.feed.wake(read=True)

    def stop_watching(self, session_id: int, page: Page) -> None:
        room = self.rooms[session_id]
        assert room.feed
        room.feed.pages.discard(page)
        if not room.feed.pages:
            room.feed = None
            self.tidy(session_id)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        # The loop holds a task only weakly.
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def show_table(self, table: LiveTable) -> None:
        """Send out a table that has just been committed."""
        relay.tell(table.session.id, table.id)
        if room := self.rooms.get(table.session.id):
            for tablet, screen in screens.at_table(table).items():
                for socket in tuple(room.children.get(tablet, ())):
                    await socket.show(screen)
            room.tell_teachers(read=room.feed is not None and not room.feed.take_move(table))

    def on_commit(self, session_id: int, table_id: int | None, **_: object) -> None:
        """Hear of a change, on any thread."""
        relay.tell(session_id, table_id)
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self.changed, session_id, table_id)

    def changed(self, session_id: int, table_id: int | None) -> None:
        if room := self.rooms.get(session_id):
            room.tell_teachers(read=True)
            tablets = [
                tablet
                for tablet, sockets in room.children.items()
                if table_id is None or any(one.table_id in (table_id, None) for one in sockets)
            ]
            self.refresh(session_id, tablets)

    def refresh(self, session_id: int, tablets: Collection[str]) -> None:
        """Send these tablets their views. A class that joins at once shares a few readings."""
        room = self.rooms[session_id]
        room.behind.update(tablets)
        if room.behind and not room.catching_up:
            room.catching_up = True
            self.spawn(self._catch_up(session_id, room))

    async def _catch_up(self, session_id: int, room: Room) -> None:
        try:
            while room.behind:
                tablets, room.behind = room.behind, set()
                loaded = await in_database(screens.load, session_id, tablets)
                for tablet, screen in loaded.items():
                    for socket in tuple(room.children.get(tablet, ())):
                        await socket.show(screen)
        except Exception:
            logger.exception("Views of session %s could not be read.", session_id)
        finally:
            room.catching_up = False


hub = Hub()
committed.connect(hub.on_commit)
