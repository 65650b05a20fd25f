"""The measures of docs/speed.md that `loadtest` leaves out. Each ratio comes from one run."""

import argparse
import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple, TypeVar

import psutil
from django.conf import settings

from benchmarks.past_year import PastYear
from classroom.loadtest.browser import Browser
from classroom.loadtest.crowd import MOVES_A_CHILD_A_SECOND, Crowd
from classroom.loadtest.phases import percentile_ms
from classroom.loadtest.school import TABLE_SIZE, Lesson
from classroom.loadtest.site import JOB_SECONDS, Site, cpu_seconds, temporary_site
from games.alone import Checkup
from games.registry import GAMES

T = TypeVar("T")

READING_SECONDS = 3
ROUNDS = 2
CHECKUP_CLASS = 30
RUSH = 30
"""Answers from each child in one phase, so that every check-up is taken to its end."""
SOAK_PARTS = 10
PLANNED_CHILDREN = 100_000


class Sizes(NamedTuple):
    students: int
    seconds: int
    classes: int
    weeks: int
    minutes: float


def play(site: Site, sizes: Sizes, plan: Callable[[Crowd], Awaitable[T]], processes: int = 1) -> T:
    """Follow `plan` with a crowd that is warmed up."""

    async def run() -> T:
        async with crowd.connected():
            await crowd.warm_up(sizes.seconds)
            found = await plan(crowd)
            if crowd.dropped_sockets:
                print(f"Dropped sockets: {crowd.dropped_sockets}.")
            return found

    lessons = site.start_lessons(sizes.students)
    with ExitStack() as servers:
        crowd = Crowd([servers.enter_context(site.serving()) for _ in range(processes)], lessons)
        found = asyncio.run(run())
    if lost := crowd.tally.ledger.lost(site.stored_moves()):
        raise SystemExit(f"{lost} moves were lost.")
    return found


def add_past(site: Site, sizes: Sizes) -> PastYear:
    arguments = str(sizes.classes), str(sizes.weeks)
    seconds = JOB_SECONDS * sizes.classes
    return site.ask(PastYear, "benchmarks.past_year", *arguments, seconds=seconds)


def processes(sizes: Sizes) -> None:
    from tests.operations.services import PostgreSQL, Redis

    async def plan(crowd: Crowd) -> dict[str, float]:
        before = {name: cpu_seconds(process) for name, process in services.items()}
        paced = await crowd.paced(sizes.seconds)
        spent = {name: cpu_seconds(process) - before[name] for name, process in services.items()}
        return {
            "p95_ms": paced.latency_ms(95),
            "cpu_ms_per_move": paced.cpu_ms_per_move,
            **{f"{name}_cpu_ms_per_move": 1000 * it / paced.moves for name, it in spent.items()},
            "peak_mb": max(paced.megabytes),
            "view_bytes": crowd.tally.view_bytes / crowd.tally.views,
            **await crowd.dashboard_figures(paced),
            "moves_per_second": (await crowd.flat_out(sizes.seconds / 2)).moves_per_second,
        }

    def measure(count: int, **urls: str) -> dict[str, float]:
        with temporary_site(sizes.students, **urls) as site:
            return play(site, sizes, plan, count)

    with (
        TemporaryDirectory() as folder,
        PostgreSQL(Path(folder), fsync="on") as postgresql,
        Redis(Path(folder)) as redis,
    ):
        services = {
            "postgresql": psutil.Process(postgresql.process.pid),
            "redis": psutil.Process(redis.process.pid),
        }
        print(f"{'':30}{'1, SQLite':>16}{'1, PostgreSQL':>16}{'2, with Redis':>16}", flush=True)
        laptop, one = measure(1), measure(1, DATABASE_URL=postgresql.new_database())
        two = measure(2, DATABASE_URL=postgresql.new_database(), REDIS_URL=redis.url)
    for name in two:
        print(f"{name:30}{laptop[name]:16,.2f}{one[name]:16,.2f}{two[name]:16,.2f}")
    moves, schools = PLANNED_CHILDREN * MOVES_A_CHILD_A_SECOND, PLANNED_CHILDREN / sizes.students
    print(f"\n{PLANNED_CHILDREN:,} children make {moves:,.0f} moves a second, which need:")
    for part, name in (("Hundredfold", ""), ("PostgreSQL", "postgresql_"), ("Redis", "redis_")):
        print(f"  {part}: {moves * two[f'{name}cpu_ms_per_move'] / 1000:.1f} busy cores")
    print(f"  {schools:.0f} processes in {schools * one['peak_mb'] / 1000:.1f} GB")
    print(f"  Views: {moves * TABLE_SIZE * two['view_bytes'] * 8 / 1e6:.0f} Mbit/s")
    print(f"  Dashboards: {schools * two['dashboard_kb_per_second'] * 8 / 1000:.0f} Mbit/s")


def cpu(sizes: Sizes) -> None:
    def cost(students: int, past: bool = False) -> float:
        with temporary_site(students) as site:
            if past:
                print(f"Stored moves: {add_past(site, sizes).moves:,}")
            paced = play(
                site, sizes._replace(students=students), lambda it: it.paced(sizes.seconds)
            )
        return paced.cpu_ms_per_move

    fewer, usual = max(TABLE_SIZE, sizes.students // 10), cost(sizes.students)
    show_ratio(f"CPU for a move, {sizes.students:,} children against {fewer:,}", usual, cost(fewer))
    show_ratio("CPU for a move, with those against none", cost(sizes.students, past=True), usual)


def reports(sizes: Sizes) -> None:
    without: list[float] = []
    during: list[float] = []
    fetches: dict[str, list[float]] = {}

    async def read(port: int) -> None:
        until = perf_counter() + sizes.seconds
        with Browser(port, past.teacher_cookie) as browser:
            while perf_counter() < until:
                for path in past.paths:
                    began = perf_counter()
                    await browser.fetch(path)
                    fetches.setdefault(path, []).append(perf_counter() - began)
                    await asyncio.sleep(READING_SECONDS)

    async def plan(crowd: Crowd) -> None:
        # The two take turns, so that a busy moment on the machine slows both.
        for _ in range(ROUNDS):
            without.extend((await crowd.paced(sizes.seconds)).latencies)
            during.extend((await crowd.paced_during(lambda: read(crowd.servers[0].port))).latencies)

    with temporary_site(sizes.students) as site:
        past = add_past(site, sizes)
        play(site, sizes, plan)
    label = f"p95 with reports on {sizes.weeks} weeks against without"
    show_ratio(label, percentile_ms(during, 95), percentile_ms(without, 95))
    for path, times in fetches.items():
        print(f"  {path}: {len(times)} times, first {times[0]:.2f} s, median {median(times):.2f} s")


def checkup(sizes: Sizes) -> None:
    paces = {"at the load's pace": MOVES_A_CHILD_A_SECOND, "in a rush": RUSH / sizes.seconds}
    without: list[float] = []
    during: dict[str, list[float]] = {name: [] for name in paces}

    async def plan(crowd: Crowd) -> None:
        for lesson in lessons:
            taking = Crowd(crowd.servers, [lesson])
            taking.tally.ledger = crowd.tally.ledger
            async with taking.connected():
                without.extend((await crowd.paced(sizes.seconds)).latencies)
                for name, pace in paces.items():
                    phase = await crowd.paced_during(
                        partial(taking.unmeasured, sizes.seconds, pace)
                    )
                    during[name].extend(phase.latencies)
            print(f"Finished check-ups: {len(taking.tally.games_finished)} of {CHECKUP_CLASS}")

    with temporary_site(sizes.students) as site:
        lessons = [site.start_lessons(CHECKUP_CLASS, Checkup.key)[0] for _ in range(ROUNDS)]
        play(site, sizes, plan)
    for name, latencies in during.items():
        label = f"Others' p95 with a check-up {name} against without"
        show_ratio(label, percentile_ms(latencies, 95), percentile_ms(without, 95))


def soak(sizes: Sizes) -> None:
    async def plan(crowd: Crowd) -> list[float]:
        means = []
        for part in range(1, SOAK_PARTS + 1):
            phase = await crowd.paced(60 * sizes.minutes / SOAK_PARTS)
            means.append(mean(phase.megabytes))
            print(
                f"  to minute {sizes.minutes * part / SOAK_PARTS:g}: mean {means[-1]:.1f} MB, "
                f"peak {max(phase.megabytes):.1f} MB, p95 {phase.latency_ms(95):.1f} ms",
                flush=True,
            )
        return means

    with temporary_site(sizes.students) as site:
        means = play(site, sizes, plan)
    show_ratio("Memory at the end against halfway", means[-1], means[SOAK_PARTS // 2 - 1], "MB")


def first_load(_: Sizes) -> None:
    async def load(port: int, game: str, lesson: Lesson) -> None:
        with Browser(port, lesson.tables[0][0]) as browser:
            await browser.open(f"/play/{lesson.session_id}/")
            await browser.load_game(game)
        size = browser.bytes_received / 1000
        print(f"First load of {game}: {size:.1f} KB in {browser.requests} files")

    with temporary_site() as site, site.serving() as server:
        for game in GAMES:
            asyncio.run(load(server.port, game, site.start_lessons(TABLE_SIZE, game)[0]))


def show_ratio(label: str, one: float, other: float, unit: str = "ms") -> None:
    print(f"{label}: {one:.2f} {unit} / {other:.2f} {unit} = {one / other:.2f}", flush=True)


def main() -> None:
    measures = {
        it.__name__.replace("_", "-"): it
        for it in (processes, cpu, reports, checkup, soak, first_load)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--students", type=int, default=1000, help="default: 1000")
    parser.add_argument("--seconds", type=int, default=30, help="of each phase; default: 30")
    parser.add_argument("--classes", type=int, default=1, help="with a past; default: 1")
    parser.add_argument("--weeks", type=int, default=38, help="of that past; default: 38")
    parser.add_argument("--minutes", type=float, default=20, help="of the soak; default: 20")
    chosen = vars(parser.parse_args())
    measure, sizes = measures[chosen.pop("measure")], Sizes(**chosen)
    if min(sizes) <= 0 or sizes.students < 4:
        parser.error("every size must be above 0, and there must be 4 students or more")
    # Empty ones, which lead to no database, but let the load test word its errors.
    settings.configure()
    measure(sizes)


if __name__ == "__main__":
    main()
