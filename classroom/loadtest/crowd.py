"""Every child and dashboard on one server, and the ways in which they can be made to play."""

import asyncio
import gc
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import count, cycle, groupby
from math import inf
from random import Random
from time import perf_counter, process_time

from classroom.loadtest.dashboards import Dashboard
from classroom.loadtest.phases import Phase, percentile_ms
from classroom.loadtest.school import Lesson
from classroom.loadtest.site import Server, cpu_seconds, resident_mb
from classroom.loadtest.tables import Table, Tally
from classroom.loadtest.wire import Wire

MOVES_A_CHILD_A_SECOND = 0.125
WARM_UP_MOVES = 40
ANSWER_SECONDS = 20
SAMPLE_SECONDS = 0.25


class Crowd:
    def __init__(
        self, servers: Sequence[Server], lessons: Sequence[Lesson], *, watched: bool = True
    ) -> None:
        self.tally, self.servers, self._random = Tally(), servers, Random(0)
        self._tables = {
            Table(cookies, self.tally, self._random): lesson
            for lesson in lessons
            for cookies in lesson.tables
        }
        self._children = [child for table in self._tables for child in table.children]
        self.watched = lessons if watched else []
        self._dashboards: list[Dashboard] = []

    def port(self, lesson: Lesson) -> int:
        """A session keeps to one process, as behind deploy/nginx.conf."""
        return self.servers[lesson.session_id % len(self.servers)].port

    @property
    def dropped_sockets(self) -> int:
        return sum(wire.closed for wire in self._wires())

    @asynccontextmanager
    async def connected(self) -> AsyncIterator["Crowd"]:
        try:
            for lesson, tables in groupby(self._tables, self._tables.__getitem__):
                port, path = self.port(lesson), f"/ws/play/{lesson.session_id}/"
                children = [child for table in tables for child in table.children]
                await asyncio.gather(*(it.wire.open(port, path, it.cookie) for it in children))
            await self.watch(self.watched)
            yield self
        finally:
            for wire in self._wires():
                wire.close()

    async def watch(self, lessons: Sequence[Lesson]) -> None:
        for lesson in lessons:
            self._dashboards.append(Dashboard(self.tally))
            await self._dashboards[-1].open(self.port(lesson), lesson)

    async def warm_up(self, seconds: float) -> None:
        """Take each table a different way into its game, so that they are not all in step."""
        for table in self._tables:
            table.hurry(self._random.randrange(WARM_UP_MOVES))
        await self._until(lambda: not any(table.allowance for table in self._tables), seconds)
        await self._settle()
        if self.watched:
            await self._until_dashboards_catch_up()

    async def paced(self, seconds: float) -> Phase:
        return await self.paced_during(lambda: asyncio.sleep(seconds))

    async def paced_during(self, work: Callable[[], Awaitable[None]]) -> Phase:
        async def play() -> None:
            async with asyncio.TaskGroup() as tasks:
                pacing = tasks.create_task(self._pace(MOVES_A_CHILD_A_SECOND))
                await work()
                pacing.cancel()

        return await self._measure(play)

    async def unmeasured(self, seconds: float, moves_a_child_a_second: float) -> None:
        """Paced play, as the load beside which another crowd is measured."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._pace(moves_a_child_a_second), seconds)
        await self._settle()

    async def flat_out(self, seconds: float) -> Phase:
        """Each table moves as soon as its last move has reached all its seats."""

        async def play() -> None:
            for table in self._tables:
                table.hurry(inf)
            await asyncio.sleep(seconds)

        return await self._measure(play)

    async def dashboard_figures(self, phase: Phase) -> dict[str, float]:
        """Of the phase just ended. A mistake that never shows counts as long as we waited."""
        await self._until_dashboards_catch_up()
        made, shown = self.tally.mistakes_made, self.tally.mistakes_shown
        delays = [shown.get(name, perf_counter()) - sent for name, sent in made.items()]
        return {
            "dashboard_p50_ms": percentile_ms(delays, 50),
            "dashboard_p95_ms": percentile_ms(delays, 95),
            "mistakes": len(made),
            "unshown_mistakes": len(made.keys() - shown.keys()),
            "dashboard_fetches_per_second": len(phase.update_sizes) / phase.seconds,
            "dashboard_kb_per_second": sum(phase.update_sizes) / 1000 / phase.seconds,
        }

    async def _pace(self, moves_a_child_a_second: float) -> None:
        """Moves fall due by the clock, table after table, however slowly they are answered."""
        # Or a class's tables would all move in the same instant, and then all rest.
        tables = Random(0).sample(list(self._tables), len(self._tables))
        began, gap = perf_counter(), 1 / (moves_a_child_a_second * len(self._children))
        for due, table in zip(count(began, gap), cycle(tables)):
            await asyncio.sleep(due - perf_counter())
            table.move_now()

    async def _measure(self, play: Callable[[], Awaitable[None]]) -> Phase:
        # A long collection in the client would be put down to the server.
        gc.collect()
        gc.freeze()
        self.tally.latencies, self.tally.update_sizes, self.tally.mistakes_made = [], [], {}
        megabytes, threads = [self._megabytes()], 0
        began, server_cpu, client_cpu = perf_counter(), self._server_cpu(), process_time()
        playing = asyncio.ensure_future(play())
        try:
            while not playing.done():
                await asyncio.wait([playing], timeout=SAMPLE_SECONDS)
                self._check_server()
                megabytes.append(self._megabytes())
                threads = max(threads, *(it.process.num_threads() for it in self.servers))
            playing.result()
        finally:
            playing.cancel()
            gc.unfreeze()
        phase = Phase(
            seconds=perf_counter() - began,
            moves=len(self.tally.latencies),
            # The same list, so that the slow moves which are still on their way are added to it.
            latencies=self.tally.latencies,
            server_cpu_seconds=self._server_cpu() - server_cpu,
            client_cpu_seconds=process_time() - client_cpu,
            megabytes=megabytes,
            most_threads=threads,
            update_sizes=self.tally.update_sizes.copy(),
        )
        await self._settle()
        self.tally.latencies = []
        return phase

    async def _settle(self) -> None:
        for table in self._tables:
            table.stop()
        await self._until(lambda: not any(table.flight for table in self._tables), ANSWER_SECONDS)
        self.tally.latencies += [perf_counter() - t.flight.since for t in self._tables if t.flight]

    async def _until_dashboards_catch_up(self) -> None:
        made, shown = self.tally.mistakes_made, self.tally.mistakes_shown
        await self._until(lambda: made.keys() <= shown.keys(), ANSWER_SECONDS)

    async def _until(self, done: Callable[[], bool], seconds: float) -> None:
        deadline = perf_counter() + seconds
        while not done() and perf_counter() < deadline:
            await asyncio.sleep(0.05)
            self._check_server()

    def _wires(self) -> list[Wire]:
        return [it.wire for it in self._children] + [it.wire for it in self._dashboards]

    def _check_server(self) -> None:
        if all(child.wire.closed for child in self._children):
            raise ConnectionError("Every child's socket has closed.")

    def _megabytes(self) -> float:
        return sum(resident_mb(server.process) for server in self.servers)

    def _server_cpu(self) -> float:
        return sum(cpu_seconds(server.process) for server in self.servers)
