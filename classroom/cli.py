"""The entry point of every command."""

import os
import sys


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
    try:
        from django.core.management import execute_from_command_line
    except ImportError:
        sys.exit(
            "Django is not installed for this Python. Run `python scripts/run.py` once, "
            "then use the Python in the .venv folder."
        )
    execute_from_command_line(sys.argv)
