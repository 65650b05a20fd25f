"""Children who join over HTTP, each on a tablet with an empty cache."""

import asyncio
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from random import Random
from statistics import median
from time import perf_counter

from classroom.loadtest.browser import Browser
from classroom.loadtest.crowd import Crowd
from classroom.loadtest.messages import read_message
from classroom.loadtest.phases import percentile_ms
from classroom.loadtest.school import GAME, Lesson, PasswordCard
from classroom.loadtest.wire import Wire

BELL_SECONDS = 10
PATIENCE_SECONDS = 120


class Newcomer:
    def __init__(self, port: int, lesson: Lesson, card: PasswordCard) -> None:
        self.browser = Browser(port)
        self.wire = Wire(self._hear, lambda: b'{"type":"ping","number":%d}' % self._number)
        self.joined = False
        self._port, self._lesson, self._card = port, lesson, card
        self._number = 0

    async def join(self, after: float = 0) -> float:
        """The seconds until the first view can be drawn. One who fails takes all our patience."""
        due = perf_counter() + after
        await asyncio.sleep(after)
        with suppress(OSError):
            await asyncio.wait_for(self._join(), PATIENCE_SECONDS)
        return perf_counter() - due if self.joined else PATIENCE_SECONDS

    async def _join(self) -> None:
        page = await self.browser.open(self._lesson.join_path)
        page = await self.browser.send(page, "student", [str(self._card.student_id)])
        page = await self.browser.send(page, "picture", self._card.pictures)
        await self.wire.open(self._port, f"/ws{page.path}", self.browser.cookie)
        await self.browser.load_game(GAME)
        self.joined = self._number > 0

    def _hear(self, text: bytes) -> None:
        self._number = read_message(text).number


async def ring(crowd: Crowd, lobbies: Sequence[Lesson], seconds: float) -> dict[str, float]:
    """While the crowd plays, the first lobby's children join one at a time, then all the others."""
    alone, *classes = (
        [Newcomer(crowd.port(lobby), lobby, card) for card in lobby.cards] for lobby in lobbies
    )
    together = [child for children in classes for child in children]
    Random(0).shuffle(together)
    gap = min(seconds, BELL_SECONDS) / len(together)
    alone_waits: list[float] = []
    waits: list[float] = []

    async def one_at_a_time() -> None:
        alone_waits.extend([await child.join() for child in alone])

    async def all_at_once() -> None:
        joining = (child.join(place * gap) for place, child in enumerate(together))
        waits.extend(await asyncio.gather(*joining))

    everyone, dropped_before = alone + together, crowd.dropped_sockets
    with ExitStack() as tablets:
        for child in everyone:
            tablets.enter_context(child.browser)
            tablets.callback(child.wire.close)
        await crowd.watch(lobbies)
        await crowd.paced_during(one_at_a_time)
        phase = await crowd.paced_during(all_at_once)
        dropped = sum(child.joined and child.wire.closed for child in everyone)
    return {
        "bell_students": len(together),
        "bell_p50_ms": percentile_ms(waits, 50),
        "bell_p95_ms": percentile_ms(waits, 95),
        "bell_alone_ms": 1000 * median(alone_waits),
        "bell_ratio": percentile_ms(waits, 95) / (1000 * median(alone_waits)),
        "bell_errors": sum(not child.joined for child in everyone),
        "bell_dropped_sockets": dropped + crowd.dropped_sockets - dropped_before,
        "bell_move_p95_ms": phase.latency_ms(95),
        "bell_peak_mb": max(phase.megabytes),
        "bell_threads": phase.most_threads,
        "bell_server_cpu_share": phase.server_cpu_share,
        "bell_client_cpu_share": phase.client_cpu_share,
        "bell_requests": alone[0].browser.requests,
        "bell_kb": alone[0].browser.bytes_received / 1000,
    }
