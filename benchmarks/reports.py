"""Time the class report over one week's attempts and over 100,000, in one run."""

import argparse
import gc
import os
import tempfile
from collections.abc import Callable
from statistics import median
from time import perf_counter

import django

ROUNDS = 15
SLOW_ROUNDS = 5


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def measure(attempts: int) -> None:
    from django.core.cache import cache
    from django.core.management import call_command

    from benchmarks.played_class import PlayedClass

    call_command("migrate", verbosity=0)
    week, large = classes = PlayedClass("week"), PlayedClass("large")
    week.play_week()
    while large.attempts < attempts:
        large.play_week()
    print("| Opening | One week | Large | Ratio |\n|---|---|---|---|")
    print(f"| Attempts | {week.attempts:,} | {large.attempts:,} | |", flush=True)

    def row(label: str, rounds: int, before: Callable[[PlayedClass], object]) -> None:
        # The two take turns, so that a busy moment on the machine slows both.
        times: dict[PlayedClass, list[float]] = {played: [] for played in classes}
        for _ in range(rounds):
            for played in classes:
                before(played)
                times[played].append(seconds(played.open_report))
        one, other = median(times[week]), median(times[large])
        print(f"| {label} | {one:.3f} s | {other:.3f} s | {other / one:.1f} |", flush=True)

    PlayedClass("warming up").open_report()
    # As `serve` does once it has started.
    gc.freeze()
    row("First ever", 1, lambda _: None)
    row("Again", ROUNDS, lambda _: None)
    row("After a restart", SLOW_ROUNDS, lambda _: cache.clear())
    row("After a new lesson", SLOW_ROUNDS, PlayedClass.replace_last_lesson)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--attempts", type=int, default=100_000, help="default: 100000")
    attempts = parser.parse_args().attempts
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(HUNDREDFOLD_DATA=folder, DJANGO_SETTINGS_MODULE="classroom.settings")
        django.setup()
        measure(attempts)


if __name__ == "__main__":
    main()
