"""A whole run: the real server, the check of its database, then the floor."""

import asyncio
from dataclasses import dataclass

import msgspec

from classroom.loadtest import floor
from classroom.loadtest.crowd import Crowd
from classroom.loadtest.phases import Phase, percentile_ms
from classroom.loadtest.school import Lesson
from classroom.loadtest.site import Server, Site, temporary_site
from classroom.loadtest.tables import Tally

FLOOR_WARM_UP_SECONDS = 2


@dataclass(frozen=True)
class Played:
    paced: Phase
    flat_out: Phase
    tally: Tally
    dropped_sockets: int
    failed_fetches: int

    @property
    def view_bytes(self) -> int:
        return round(self.tally.view_bytes / self.tally.views)

    def figures(self) -> dict[str, float]:
        """Those that the floor has too."""
        return {
            "p50_ms": self.paced.latency_ms(50),
            "p95_ms": self.paced.latency_ms(95),
            "p99_ms": self.paced.latency_ms(99),
            "paced_moves_per_second": self.paced.moves_per_second,
            "cpu_ms_per_move": self.paced.cpu_ms_per_move,
            "peak_mb": max(self.paced.megabytes),
            "moves_per_second": self.flat_out.moves_per_second,
            "flat_out_peak_mb": max(self.flat_out.megabytes),
            "server_cpu_share": self.flat_out.server_cpu_share,
            "client_cpu_share": self.flat_out.client_cpu_share,
            "view_bytes": self.view_bytes,
            "dropped_sockets": self.dropped_sockets,
        }


def load_test(students: int, seconds: float) -> dict[str, float]:
    """The figures, by the names that docs/speed.md explains."""
    with temporary_site(students) as site:
        lessons = site.start_lessons(students)
        with site.serving() as server:
            real = asyncio.run(_play(server, lessons, seconds, real=True))
        lost, errors = real.tally.ledger.lost(site.stored_moves()), site.logged_errors()
        bare = _play_floor(site, lessons, seconds, real)
    fetches = real.paced.dashboard_fetches
    figures = {
        "students": students,
        "classes": len(lessons),
        "seconds": seconds,
        **real.figures(),
        **{f"floor_{name}": value for name, value in bare.figures().items()},
        "dashboard_fetches_per_second": len(fetches) / real.paced.seconds,
        "dashboard_p50_ms": percentile_ms(fetches, 50),
        "failed_fetches": real.failed_fetches,
        "games_finished": len(real.tally.games_finished),
        "moves": len(real.tally.ledger.sent),
        "refused_moves": len(real.tally.ledger.refused),
        "lost_moves": lost,
        "logged_errors": errors,
    }
    return {name: round(value, 2) for name, value in figures.items()}


def _play_floor(site: Site, lessons: list[Lesson], seconds: float, real: Played) -> Played:
    tables = [cookies for lesson in lessons for cookies in lesson.tables]
    view = floor.view_template(real.tally.shortest_question, real.view_bytes)
    plan = site.folder / "floor.json"
    plan.write_bytes(msgspec.json.encode(floor.Plan(tables, view)))
    with site.serving(floor.__name__, str(plan)) as server:
        return asyncio.run(_play(server, lessons, seconds, real=False))


async def _play(server: Server, lessons: list[Lesson], seconds: float, *, real: bool) -> Played:
    async with Crowd(server, lessons, watched=real).connected() as crowd:
        await crowd.warm_up(seconds if real else min(seconds, FLOOR_WARM_UP_SECONDS))
        paced = await crowd.paced(seconds)
        flat_out = await crowd.flat_out(seconds / 2)
        return Played(paced, flat_out, crowd.tally, crowd.dropped_sockets, crowd.failed_fetches)
