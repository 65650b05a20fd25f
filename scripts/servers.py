"""Finding PostgreSQL, Redis and nginx for the tests."""

import os
import shutil
from pathlib import Path

PROGRAMS = ("initdb", "redis-server", "nginx", "openssl")


def find_program(name: str) -> "str | None":
    # Debian keeps these off an ordinary user's PATH.
    places = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), Path("/usr/sbin")]
    return shutil.which(name) or shutil.which(name, path=os.pathsep.join(map(str, places)))


def missing_programs() -> list[str]:
    return [name for name in PROGRAMS if find_program(name) is None]
