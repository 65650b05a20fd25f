"""Commands that read the game records named on their command line."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.utils.translation import gettext

from games.records import BrokenRecord, Record, read_record


class RecordFilesCommand(BaseCommand):
    """Takes FILE..., and needs no database."""

    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="a game record in format 1")

    def execute(self, *args: Any, **options: Any) -> None:
        try:
            super().execute(*args, **options)
            self.stdout.flush()
        except BrokenPipeError:
            # The reader has gone, as with `| head`. Python would flush, and fail, again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)

    def for_each_record(self, files: Sequence[str], use: Callable[[Record], object]) -> None:
        """Report each file that cannot be read or used, go on to the rest, and then exit with 1."""
        failed = False
        for name in files:
            if fault := _fault(name, use):
                failed = True
                self.stderr.write(f"{name}: {fault}")
            self.stdout.flush()
        if failed:
            sys.exit(1)


def _fault(name: str, use: Callable[[Record], object]) -> str | None:
    try:
        data = Path(name).read_bytes()
    except OSError as error:
        return gettext("This file cannot be read: %(cause)s.") % {"cause": error.strerror}
    try:
        use(read_record(data))
    except BrokenRecord as broken:
        cause = gettext(broken.template) % broken.values
        if broken.move is None:
            return cause
        return gettext("move %(number)s: %(cause)s") % {"number": broken.move, "cause": cause}
    return None
