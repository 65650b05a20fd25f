"""A data folder that lasts for one run, and the processes that work on it."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple, TypeVar

import msgspec
import psutil
from django.utils.translation import gettext_noop

from classroom.hosting.open_files import allow_open_files
from classroom.loadtest.errors import CannotMeasure
from classroom.loadtest.ledger import Entry
from classroom.loadtest.school import GAME, Lesson, class_sizes

T = TypeVar("T")

HOST = "127.0.0.1"
START_SECONDS = 120
JOB_SECONDS = 600
LOG_TAIL = 3000
# Only what Python itself needs, so that no setting can lead to the user's own data or services.
INHERITED = ("PATH", "PYTHON", "SYSTEMROOT", "HOME", "LANG", "LC_", "LD_", "DYLD_", "TMP", "TEMP")


class Server(NamedTuple):
    port: int
    process: psutil.Process


class Site:
    def __init__(self, folder: Path, **settings: str) -> None:
        self.folder, self._settings = folder, settings
        self._log = folder / "log"
        self._log.touch()

    def start_lessons(self, students: int, game: str = GAME) -> list[Lesson]:
        sizes = map(str, class_sizes(students))
        return self.ask(list[Lesson], "classroom.loadtest.database", "playing", game, *sizes)

    def open_lobbies(self, *sizes: int) -> list[Lesson]:
        arguments = ("lobby", GAME, *map(str, sizes))
        return self.ask(list[Lesson], "classroom.loadtest.database", *arguments)

    def stored_moves(self) -> list[Entry]:
        return self.ask(list[Entry], "classroom.loadtest.database", "moves")

    def logged_errors(self) -> int:
        return self._log.read_bytes().count(b" ERROR ")

    def ask(self, shape: type[T], module: str, *arguments: str, seconds: float = JOB_SECONDS) -> T:
        """Run a module's `main` on this folder, and read the JSON that it prints."""
        with tempfile.TemporaryFile(dir=self.folder) as answer:
            with self._running(module, *arguments, output=answer) as process:
                try:
                    status = process.wait(seconds)
                except subprocess.TimeoutExpired:
                    raise self._broken(module) from None
            if status:
                raise self._broken(module)
            answer.seek(0)
            return msgspec.json.decode(answer.read(), type=shape)

    @contextmanager
    def serving(self, module: str = "classroom.cli", argument: str = "serve") -> Iterator[Server]:
        with socket.socket() as probe:
            probe.bind((HOST, 0))
            port = probe.getsockname()[1]
        with self._running(module, argument, "--host", HOST, "--port", str(port)) as process:
            deadline = time.monotonic() + START_SECONDS
            while not _listens(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise self._broken(module)
                time.sleep(0.05)
            try:
                yield Server(port, psutil.Process(process.pid))
            except (OSError, psutil.Error) as error:
                raise self._broken(module, error) from error
            if process.poll() is not None:
                raise self._broken(module)

    @contextmanager
    def _running(
        self, *arguments: str, output: IO[bytes] | int = subprocess.DEVNULL
    ) -> Iterator[subprocess.Popen[bytes]]:
        environment = {name: it for name, it in os.environ.items() if name.startswith(INHERITED)}
        environment |= self._settings | {
            "HUNDREDFOLD_DATA": str(self.folder),
            "DJANGO_SETTINGS_MODULE": "classroom.settings",
            "PYTHONPATH": os.pathsep.join(str(Path(entry).resolve()) for entry in sys.path),
        }
        with (
            self._log.open("ab") as log,
            subprocess.Popen(
                [sys.executable, "-m", "classroom.loadtest.tether", *arguments],
                cwd=self.folder,
                env=environment,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=log,
            ) as process,
        ):
            try:
                yield process
            finally:
                # With no chance to tidy up, so that a move saved after it was shown counts as lost.
                process.kill()

    def _broken(self, module: str, error: Exception | None = None) -> CannotMeasure:
        log = self._log.read_text(errors="replace")[-LOG_TAIL:]
        return CannotMeasure(
            gettext_noop("The process %(module)s stopped, or did not answer in time.\n%(log)s"),
            module=module,
            log=f"{error!r}\n{log}" if error else log,
        )


@contextmanager
def temporary_site(students: int = 0, **settings: str) -> Iterator[Site]:
    # Each child at the bell has six connections besides the socket.
    if not allow_open_files(needed := 4 * students + 256):
        raise CannotMeasure(
            gettext_noop(
                "This run needs %(needed)s open files, which is more than the system allows. "
                "Ask for fewer students, or raise the limit."
            ),
            needed=needed,
        )
    with tempfile.TemporaryDirectory(
        prefix="hundredfold-loadtest-", ignore_cleanup_errors=True
    ) as folder:
        yield Site(Path(folder), **settings)


def resident_mb(process: psutil.Process) -> float:
    return _with_children(process, lambda one: one.memory_info().rss / 1e6)


def cpu_seconds(process: psutil.Process) -> float:
    # User and system time, of a process itself and of its children that have ended.
    return _with_children(process, lambda one: sum(one.cpu_times()[:4]))


def _with_children(process: psutil.Process, measure: Callable[[psutil.Process], float]) -> float:
    total = measure(process)
    for child in process.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += measure(child)
    return total


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
