"""A low-priority process for work that would delay moves, since Python runs one thread at a time.

It reads its orders on standard input, and answers on standard output.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

import django
import psutil
from django.conf import settings


def start(module: str) -> "subprocess.Popen[bytes]":
    """Not one of asyncio's subprocesses, which Daphne's event loop lacks on Windows."""
    paths = [str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH")]
    environment = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        "HUNDREDFOLD_DATA": str(settings.DATA_FOLDER),
    }
    # -P keeps the working folder's modules from standing in for ours.
    command, pipe = [sys.executable, "-P", "-m", module], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment)


def settle_in() -> None:
    """What the started module does first."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        # Not the lowest, since moves wait while this process holds SQLite's write lock.
        os.nice(10)
    django.setup()
