"""The real server, as a process on loopback."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    def __init__(self, log, arguments=(), **environment):
        self.log = log
        self.port = free_port()
        self.arguments = arguments
        self.environment = {"DJANGO_SETTINGS_MODULE": "classroom.settings", **environment}
        self.process = None

    def start(self):
        command = [sys.executable, "manage.py", "serve", "--host", "127.0.0.1"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port), *self.arguments],
                cwd=ROOT,
                env={**os.environ, **self.environment},
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + 180
        while self.process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.05)
        self.stop()
        raise AssertionError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self):
        """As a flat battery would: with no chance to tidy up."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()
