"""Full disks that need no root: the system is told to let no file of a process grow."""

import resource
import sys
from contextlib import contextmanager

from tests.server import MANAGE

# Python ignores the signal that comes with the limit, so the write just fails.
_LIMITED = (
    "import os, resource, sys;"
    "resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[1]), resource.RLIM_INFINITY));"
    "os.execv(sys.argv[2], sys.argv[2:])"
)


def manage_with_room_for(size):
    """The program for a Site whose commands can write no file past `size` bytes."""
    python, manage = MANAGE
    # Without -B, Python would keep bytecode that the limit had cut short.
    return (sys.executable, "-c", _LIMITED, str(size), python, "-B", manage)


@contextmanager
def no_room(server):
    """No page of the database can be written. Nor can the server's log."""
    # It remembers the trouble for some seconds.
    server.fit_to_share = False
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
