import json
import signal
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from classroom.i18n.refusals import translated
from classroom.loadtest.errors import CannotMeasure
from classroom.loadtest.run import load_test
from classroom.loadtest.school import TABLE_SIZE

MOST_STUDENTS = 10_000
MOST_SECONDS = 3600


class Command(BaseCommand):
    help = "Measure the speed of play, on a server and a data folder of its own."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--students", type=int, default=1000, help="default: 1000")
        parser.add_argument(
            "--seconds", type=int, default=30, help="of paced play; flat out is half; default: 30"
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, students: int, seconds: int, **options: Any) -> None:
        _check_range("--students", students, TABLE_SIZE, MOST_STUDENTS)
        _check_range("--seconds", seconds, 1, MOST_SECONDS)
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            figures = load_test(students, seconds, lambda step: self.stderr.write(f"{step}…", str))
        except CannotMeasure as problem:
            raise CommandError(translated(problem)) from None
        except KeyboardInterrupt:
            raise CommandError(_("The load test was stopped."), returncode=130) from None
        finally:
            signal.signal(signal.SIGTERM, before)
        self.stdout.write(json.dumps(figures) if options["json"] else _table(figures))
        if figures["lost_moves"]:
            raise CommandError(_("Moves were lost."))


def _check_range(option: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise CommandError(
            _("%(option)s is a number from %(least)s to %(most)s, not %(value)s.")
            % {"option": option, "least": least, "most": most, "value": value}
        )


def _table(figures: dict[str, float]) -> str:
    labels = {
        "students": _("Simulated children"),
        "paced_moves_per_second": _("Paced: moves a second"),
        "p50_ms": _("Paced: median latency, ms"),
        "p95_ms": _("Paced: p95 latency, ms"),
        "cpu_ms_per_move": _("Paced: CPU for a move, ms"),
        "peak_mb": _("Paced: peak memory, MB"),
        "dashboard_p95_ms": _("Paced: p95 from a mistake to the dashboard, ms"),
        "moves_per_second": _("Flat out: moves a second"),
        "server_cpu_share": _("Flat out: server's share of a core"),
        "client_cpu_share": _("Flat out: client's share of a core"),
        "bell_p95_ms": _("Bell: p95 wait for the first view, ms"),
        "bell_alone_ms": _("Bell: wait of a child alone, ms"),
        "bell_ratio": _("Bell: p95 against a child alone"),
        "bell_errors": _("Bell: children who could not join"),
        "bell_dropped_sockets": _("Bell: dropped sockets"),
        "bell_move_p95_ms": _("Bell: p95 latency of moves, ms"),
        "bell_peak_mb": _("Bell: peak memory, MB"),
        "bell_threads": _("Bell: most threads"),
        "dropped_sockets": _("Dropped sockets"),
        "unshown_mistakes": _("Mistakes that no dashboard showed"),
        "logged_errors": _("Errors in the server's log"),
        "refused_moves": _("Refused moves"),
        "lost_moves": _("Lost moves"),
    }
    rows = [("", "Hundredfold", _("Floor"), _("Ratio"))]
    for name, label in labels.items():
        ours, floor = figures[name], figures.get(f"floor_{name}")
        ratio = f"{ours / floor:.2f}" if floor else ""
        rows.append((label, f"{ours:,}", "" if floor is None else f"{floor:,}", ratio))
    width = max(map(len, labels.values()))
    return "\n".join(
        (label.ljust(width) + "".join(cell.rjust(13) for cell in cells)).rstrip()
        for label, *cells in rows
    )
