"""Stores classes with weeks of play behind them. `speed` runs this on its own data folder."""

import sys

import django
import msgspec
from django.core.management import call_command
from django.db import transaction
from msgspec import Struct

from classroom.loadtest.database import cookie_for


class PastYear(Struct):
    moves: int
    teacher_cookie: str
    paths: list[str]
    """One class's report, and its largest export in each format."""


def main() -> None:
    django.setup()
    from benchmarks.played_class import PlayedClass
    from classroom.live.models import Move

    call_command("migrate", interactive=False, verbosity=0)
    classes, weeks = map(int, sys.argv[1:])
    played = [PlayedClass(f"past-{number}") for number in range(classes)]
    for one in played:
        with transaction.atomic():
            for _ in range(weeks):
                one.play_week()
    paths = [played[0].report_path, played[0].export_path("csv"), played[0].export_path("xlsx")]
    year = PastYear(Move.objects.count(), cookie_for("past-0"), paths)
    sys.stdout.buffer.write(msgspec.json.encode(year))
