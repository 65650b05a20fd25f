"""The measures of docs/speed.md that `loadtest` leaves out. Each ratio comes from one run."""

import argparse
import asyncio
from collections.abc import Awaitable, Callable
from itertools import cycle
from statistics import mean, median
from time import perf_counter
from typing import NamedTuple, TypeVar

from benchmarks.first_load import first_loads
from benchmarks.past_year import PastYear
from classroom.loadtest.browser import Browser
from classroom.loadtest.crowd import Crowd
from classroom.loadtest.phases import Phase, percentile_ms
from classroom.loadtest.site import JOB_SECONDS, Site, temporary_site

T = TypeVar("T")

READING_SECONDS = 3
ROUNDS = 2
SOAK_PARTS = 10


class Sizes(NamedTuple):
    students: int
    seconds: int
    classes: int
    weeks: int
    minutes: float


def play(site: Site, students: int, seconds: int, plan: Callable[[Crowd, int], Awaitable[T]]) -> T:
    """Follow `plan` with a crowd that is warmed up. It is given the server's port too."""

    async def run() -> tuple[Crowd, T]:
        async with Crowd(server, lessons, watched=True).connected() as crowd:
            await crowd.warm_up(seconds)
            found = await plan(crowd, server.port)
            if crowd.dropped_sockets or crowd.failed_fetches:
                print(f"Dropped sockets: {crowd.dropped_sockets}.")
                print(f"Failed dashboard fetches: {crowd.failed_fetches}.")
            return crowd, found

    lessons = site.start_lessons(students)
    with site.serving() as server:
        crowd, found = asyncio.run(run())
    if lost := crowd.tally.ledger.lost(site.stored_moves()):
        raise SystemExit(f"{lost} moves were lost.")
    return found


def add_past(site: Site, sizes: Sizes) -> PastYear:
    arguments = str(sizes.classes), str(sizes.weeks)
    seconds = JOB_SECONDS * sizes.classes
    return site.ask(PastYear, "benchmarks.past_year", *arguments, seconds=seconds)


def cpu(sizes: Sizes) -> None:
    def paced(site: Site, students: int) -> Phase:
        return play(site, students, sizes.seconds, lambda crowd, _: crowd.paced(sizes.seconds))

    fewer = max(4, sizes.students // 10)
    with temporary_site(fewer) as site:
        small = paced(site, fewer)
    with temporary_site(sizes.students) as site:
        large = paced(site, sizes.students)
    label = f"CPU for a move, {sizes.students:,} children against {fewer:,}"
    show_ratio(label, large.cpu_ms_per_move, small.cpu_ms_per_move)
    with temporary_site(sizes.students) as site:
        past = add_past(site, sizes)
        old = paced(site, sizes.students)
    label = f"CPU for a move, {past.moves:,} stored moves against none"
    show_ratio(label, old.cpu_ms_per_move, large.cpu_ms_per_move)


def reports(sizes: Sizes) -> None:
    without: list[float] = []
    during: list[float] = []
    fetches: dict[str, list[float]] = {}

    async def read(browser: Browser, enough: asyncio.Event) -> None:
        for count, path in enumerate(cycle(past.paths)):
            if enough.is_set():
                if count < len(past.paths):
                    print("Not every page came within the phase: ask for more --seconds.")
                return
            began = perf_counter()
            await browser.fetch(path)
            fetches.setdefault(path, []).append(perf_counter() - began)
            await asyncio.sleep(READING_SECONDS)

    async def plan(crowd: Crowd, port: int) -> None:
        browser = Browser(port, past.teacher_cookie)
        # The two take turns, so that a busy moment on the machine slows both.
        for _ in range(ROUNDS):
            without.extend((await crowd.paced(sizes.seconds)).latencies)
            enough = asyncio.Event()
            reading = asyncio.create_task(read(browser, enough))
            during.extend((await crowd.paced(sizes.seconds)).latencies)
            enough.set()
            await reading
        browser.close()

    with temporary_site(sizes.students) as site:
        past = add_past(site, sizes)
        play(site, sizes.students, sizes.seconds, plan)
    label = f"p95 with reports on {sizes.weeks} weeks against without"
    show_ratio(label, percentile_ms(during, 95), percentile_ms(without, 95))
    for path, times in fetches.items():
        print(f"  {path}: {len(times)} times, first {times[0]:.2f} s, median {median(times):.2f} s")


def soak(sizes: Sizes) -> None:
    async def plan(crowd: Crowd, _: int) -> list[float]:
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
        means = play(site, sizes.students, sizes.seconds, plan)
    show_ratio("Memory at the end against halfway", means[-1], means[SOAK_PARTS // 2 - 1], "MB")


def first_load(_: Sizes) -> None:
    for game, files in first_loads():
        print(f"First load of {game}: {sum(files.values()) / 1000:.1f} KB in {len(files)} files")


def show_ratio(label: str, one: float, other: float, unit: str = "ms") -> None:
    print(f"{label}: {one:.2f} {unit} / {other:.2f} {unit} = {one / other:.2f}", flush=True)


def main() -> None:
    measures = {"cpu": cpu, "reports": reports, "soak": soak, "first-load": first_load}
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
    measure(sizes)


if __name__ == "__main__":
    main()
