"""The real server, as a process on loopback."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MANAGE = (sys.executable, ROOT / "manage.py")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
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
