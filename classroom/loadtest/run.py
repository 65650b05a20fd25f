"""A whole run: the real server, the check of its database, then the floor."""

import asyncio
from collections.abc import Callable

import msgspec
from django.utils.translation import gettext as _

from classroom.loadtest import bell, floor
from classroom.loadtest.crowd import Crowd
from classroom.loadtest.school import class_sizes
from classroom.loadtest.site import temporary_site

FLOOR_WARM_UP_SECONDS = 2
SHARE_AT_THE_BELL = 0.28
JOINING_ALONE = 9

Figures = dict[str, float]
Progress = Callable[[str], None]


def load_test(students: int, seconds: float, progress: Progress) -> Figures:
    """The figures, by the names that docs/speed.md explains."""

    async def play_real(crowd: Crowd) -> Figures:
        async with crowd.connected():
            figures = await _play(crowd, seconds, seconds, progress)
            progress(_("The bell: more children join"))
            return figures | await bell.ring(crowd, lobbies, seconds)

    async def play_floor(crowd: Crowd) -> Figures:
        async with crowd.connected():
            warm_up = min(seconds, FLOOR_WARM_UP_SECONDS)
            bare = await _play(crowd, warm_up, seconds, lambda it: progress(f"{_('Floor')}: {it}"))
            return {f"floor_{name}": value for name, value in bare.items()}

    with temporary_site(students) as site:
        progress(_("Making the classes"))
        lessons = site.start_lessons(students)
        lobbies = site.open_lobbies(
            JOINING_ALONE, *class_sizes(round(SHARE_AT_THE_BELL * students))
        )
        figures: Figures = {"students": students, "classes": len(lessons), "seconds": seconds}
        with site.serving() as server:
            crowd = Crowd([server], lessons)
            figures |= asyncio.run(play_real(crowd))
        tally = crowd.tally
        figures |= {
            "games_finished": len(tally.games_finished),
            "failed_fetches": tally.update_gaps,
            "moves": len(tally.ledger.sent),
            "refused_moves": len(tally.ledger.refused),
            "lost_moves": tally.ledger.lost(site.stored_moves()),
            "logged_errors": site.logged_errors(),
        }
        tables = [cookies for lesson in lessons for cookies in lesson.tables]
        view = floor.view_template(tally.shortest_question, int(figures["view_bytes"]))
        plan = site.folder / "floor.json"
        plan.write_bytes(msgspec.json.encode(floor.Plan(tables, view)))
        with site.serving(floor.__name__, str(plan)) as server:
            figures |= asyncio.run(play_floor(Crowd([server], lessons, watched=False)))
    return {name: round(value, 2) for name, value in figures.items()}


async def _play(crowd: Crowd, warm_up: float, seconds: float, progress: Progress) -> Figures:
    progress(_("Warming up"))
    await crowd.warm_up(warm_up)
    progress(_("Paced play"))
    paced = await crowd.paced(seconds)
    dashboards = await crowd.dashboard_figures(paced) if crowd.watched else {}
    progress(_("Playing flat out"))
    flat_out = await crowd.flat_out(seconds / 2)
    return dashboards | {
        "p50_ms": paced.latency_ms(50),
        "p95_ms": paced.latency_ms(95),
        "p99_ms": paced.latency_ms(99),
        "paced_moves_per_second": paced.moves_per_second,
        "cpu_ms_per_move": paced.cpu_ms_per_move,
        "peak_mb": max(paced.megabytes),
        "moves_per_second": flat_out.moves_per_second,
        "flat_out_peak_mb": max(flat_out.megabytes),
        "server_cpu_share": flat_out.server_cpu_share,
        "client_cpu_share": flat_out.client_cpu_share,
        "view_bytes": round(crowd.tally.view_bytes / crowd.tally.views),
        "dropped_sockets": crowd.dropped_sockets,
    }
