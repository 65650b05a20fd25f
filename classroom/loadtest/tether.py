"""Runs a module's `main`, and ends with the load test, even one that was killed."""

import os
import sys
from importlib import import_module
from threading import Thread


def _end_with_parent() -> None:
    # Nothing is ever written to this pipe: it closes when the parent ends.
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    Thread(target=_end_with_parent, daemon=True).start()
    del sys.argv[0]
    import_module(sys.argv[0]).main()
