"""The real server, as a process on loopback."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import SystemRandom

import psutil

ROOT = Path(__file__).resolve().parent.parent
MANAGE = (sys.executable, ROOT / "manage.py")

# A port is free for seconds before its server takes it. So these lie below the ones that the
# system hands out, and each worker has its own.
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_PORTS = list(range(12_000 + _WORKER, 32_000, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))))
# Two runs at once then seldom meet.
SystemRandom().shuffle(_PORTS)


def free_port():
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", _PORTS.pop()))
            return probe.getsockname()[1]


def wait_for_port(port, process, log):
    deadline = time.monotonic() + 180
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    process.kill()
    raise AssertionError(f"{process.args} did not start:\n{log.read_text()}")


class Server:
    def __init__(self, log, arguments=(), program=MANAGE, **environment):
        self.program = program
        self.log = log
        self.port = free_port()
        self.arguments = arguments
        self.environment = {"DJANGO_SETTINGS_MODULE": "classroom.settings", **environment}
        self.process = None
        self.fit_to_share = True

    def start(self):
        self.launch()
        self.wait()

    def launch(self):
        command = [*self.program, "serve", "--host", "127.0.0.1"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port), *self.arguments],
                cwd=self.log.parent,
                env={**os.environ, **self.environment},
                stdout=log,
                stderr=log,
            )

    def wait(self):
        wait_for_port(self.port, self.process, self.log)

    def stop(self):
        """As a flat battery would: with no chance to tidy up."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()


class SharedServer:
    """Keeps one test's server for the next, if that could not tell it from a new one.

    Emptying the database gives no id out again, so what a server remembers of one test's
    sessions and classes is never asked for in another.
    """

    def __init__(self, folder):
        self.logs = (folder / f"server{n}.log" for n in count())
        self.server = self.environment = None

    def take(self):
        environment = {**os.environ, "PYTEST_CURRENT_TEST": ""}
        if environment != self.environment:
            self.stop()
        if self.server is None:
            server = Server(next(self.logs))
            server.start()
            self.server, self.environment = server, environment
        return self.server

    def give_back(self):
        # Some warnings are logged only once, and the next test may look for the same one.
        warned = re.search("WARNING|ERROR", self.server.log.read_text())
        if warned or not (self.server.fit_to_share and self._falls_idle()):
            self.stop()

    def stop(self):
        if self.server:
            self.server.stop()
        self.server = None

    def _falls_idle(self):
        """The database must not be emptied under a request that is still being answered."""
        if self.server.process.poll() is not None:
            return False
        process = psutil.Process(self.server.process.pid)
        for _ in range(20):
            before = process.cpu_times()
            time.sleep(0.05)
            ends = [one for one in process.net_connections() if one.laddr.port == self.server.port]
            if process.cpu_times() == before and not any(one.raddr for one in ends):
                return True
        return False
