"""Stores classes with weeks of play behind them. `speed` runs this on its own data folder."""

import sys

import django
import msgspec
from django.core.management import call_command
from django.db import transaction
from django.urls import reverse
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
    from classroom.rosters.models import SchoolClass

    call_command("migrate", interactive=False, verbosity=0)
    classes, weeks = map(int, sys.argv[1:])
    for number in range(classes):
        with transaction.atomic():
            played = PlayedClass(f"past-{number}")
            for _ in range(weeks):
                played.play_week()
    class_id = SchoolClass.objects.get(name="past-0").pk
    paths = [reverse("reports:class", args=[class_id])]
    paths += [reverse("reports:export", args=[class_id, "attempts", it]) for it in ("csv", "xlsx")]
    year = PastYear(Move.objects.count(), cookie_for("past-0"), paths)
    sys.stdout.buffer.write(msgspec.json.encode(year))
