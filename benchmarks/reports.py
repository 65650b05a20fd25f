"""Time the class report over one week's attempts and over 100,000, and the largest exports."""

import argparse
import gc
import os
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from multiprocessing import active_children
from statistics import median
from time import process_time

import django
import psutil

ROUNDS = 15


def workers_time() -> float:
    times = os.times()
    return times.children_user + times.children_system


def seconds(work: Callable[[], object]) -> float:
    """Of processor time, which other work on the machine disturbs far less than the clock's."""
    start = process_time() + workers_time()
    work()
    return process_time() + workers_time() - start


def measure(attempts: int) -> None:
    from django.core.management import call_command

    from benchmarks.played_class import PlayedClass

    call_command("migrate", verbosity=0)
    week, large = classes = PlayedClass("week"), PlayedClass("large")
    week.play_week()
    while large.attempts < attempts:
        large.play_week()
    print("| Opening | One week | Large | Ratio |\n|---|---|---|---|")
    print(f"| Attempts | {week.attempts:,} | {large.attempts:,} | |", flush=True)

    def row(
        label: str, rounds: int, before: Callable[[PlayedClass], object], **filters: str
    ) -> None:
        # The two take turns, so that a busy moment on the machine slows both.
        times: dict[PlayedClass, list[float]] = {played: [] for played in classes}
        for _ in range(rounds):
            for played in classes:
                before(played)
                times[played].append(seconds(partial(played.open_report, **filters)))
        one, other = median(times[week]), median(times[large])
        print(f"| {label} | {one:.3f} s | {other:.3f} s | {other / one:.1f} |", flush=True)

    warming_up = PlayedClass("warming up")
    warming_up.play_week()
    warming_up.open_report()
    # As `serve` does once it has started.
    gc.freeze()
    row("Between lessons", ROUNDS, lambda _: None)
    row("With a filter", ROUNDS, lambda _: None, kind="lesson")
    row("During a lesson", ROUNDS, PlayedClass.replace_last_lesson)
    row("Rebuilt from nothing", 1, PlayedClass.forget_digests)

    print("\n| Export | Size | Server's CPU | Worker's CPU | Worker's memory |")
    print("|---|---|---|---|---|")
    for extension in ("csv", "xlsx"):
        memory, own, other = 0, process_time(), workers_time()
        with ThreadPoolExecutor() as threads:
            size = threads.submit(large.export, extension)
            while wait([size], 0.2).not_done:
                with suppress(psutil.Error):
                    held = (psutil.Process(it.pid).memory_info().rss for it in active_children())
                    memory = max(memory, sum(held))
        cpu = f"{process_time() - own:.2f} s | {workers_time() - other:.1f} s"
        print(f"| {extension} | {size.result() / 1e6:.0f} MB | {cpu} | {memory / 1e6:.0f} MB |")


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
