"""The linters, the type checker and the tests."""

import os
import subprocess
import tempfile

from scripts.chromium import find_chromium
from scripts.environment import PROGRAMS, ROOT
from scripts.servers import missing_programs

CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("deno", "lint"),
    ("deno", "fmt", "--check"),
    ("deno", "check", "static/js"),
    ("deno", "test", "--no-check"),
    ("lint-imports",),
    ("mypy",),
)
NO_BROWSER = """
!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!
!! NO BROWSER WAS FOUND, SO EVERY TEST IN tests/browser WAS SKIPPED.
!! Install Chromium or Chrome (Debian: sudo apt install chromium; macOS:
!! brew install --cask google-chrome), or set HUNDREDFOLD_CHROMIUM to its path.
!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!
"""
NO_SERVERS = """
!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!
!! NOT FOUND: {missing}
!! SO THE TESTS IN tests/operations THAT NEED THEM WERE SKIPPED: SEVERAL
!! PROCESSES, THE PROXY, AND POSTGRESQL. Debian: sudo apt install postgresql
!! redis-server nginx-light openssl; macOS: brew install postgresql redis nginx.
!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!
"""


def run_all(pytest_arguments: list[str]) -> int:
    failed = []
    # The type checker loads the settings, which must not touch a teacher's real data folder.
    with tempfile.TemporaryDirectory() as data:
        variables = {**os.environ, "HUNDREDFOLD_DATA": data, "DENO_NO_UPDATE_CHECK": "1"}
        for program, *arguments in (*CHECKS, ("pytest", *pytest_arguments)):
            name = " ".join([program, *arguments])
            print(f"\n== {name}", flush=True)
            if subprocess.call([str(PROGRAMS / program), *arguments], cwd=ROOT, env=variables):
                failed.append(name)
    if find_chromium() is None:
        print(NO_BROWSER)
    if missing := missing_programs():
        print(NO_SERVERS.format(missing=", ".join(missing)))
    if failed:
        print("\nFailed: " + "; ".join(failed))
    return 1 if failed else 0
