"""The entry point of every command."""

import gc
import os
import sys


def main() -> None:
    # By default the collector runs every 700 objects, which is several times in one page.
    gc.set_threshold(10_000)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
    try:
        from django.core.management import execute_from_command_line
    except ImportError:
        sys.exit(
            "Django is not installed for this Python. Run `python scripts/run.py` once, "
            "then use the Python in the .venv folder."
        )
    execute_from_command_line(sys.argv)
