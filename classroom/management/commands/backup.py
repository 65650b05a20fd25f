from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from classroom.storage import backups, full_disk, locks
from classroom.storage.failures import in_plain_words
from classroom.storage.schema import Schema


class Command(BaseCommand):
    help = "Copy the whole database into one file. Play can go on meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="an earlier backup of this name is replaced")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with in_plain_words():
            _check_place(file)
            never_served = connection.vendor == "sqlite" and not settings.DATA_FOLDER.exists()
            if never_served:
                raise CommandError(f"There is nothing to back up in {settings.DATA_FOLDER}.")
            with locks.changing_schema():
                full_disk.connect_to_read()
                schema = Schema(connection)
                if schema.is_empty:
                    raise CommandError("There is nothing to back up: the database is empty.")
                if schema.unknown and connection.vendor != "sqlite":
                    raise CommandError("A newer Hundredfold has used this database: use that one.")
                backups.write(file)
        self.stdout.write(f"The backup is in {file}. It holds children's names: keep it safe.")


def _check_place(file: Path) -> None:
    if not file.parent.is_dir():
        raise CommandError(f"There is no folder {file.parent}.")
    in_data_folder = file.resolve().parent == settings.DATA_FOLDER
    if in_data_folder and file.name.startswith("hundredfold.sqlite3"):
        raise CommandError(f"{file} is the database itself: choose another name.")
    if file.exists() and backups.start_of(file) not in (b"", backups.SQLITE_HEADER):
        raise CommandError(f"{file} is there already, and is no backup: choose another name.")
