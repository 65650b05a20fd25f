import sqlite3
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from classroom.storage import backups, locks, trouble
from classroom.storage.data_folder import Locked
from classroom.storage.failures import in_plain_words
from classroom.storage.schema import Schema


class Command(BaseCommand):
    help = "Replace the whole database with a backup. What it replaces is kept as another backup."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with (
                in_plain_words(),
                locks.changing_schema(),
                locks.nobody_serving(),
                backups.checked(file) as backup,
            ):
                if kept := _keep_what_is_there():
                    self.stdout.write(f"The database as it was until now is kept in {kept}")
                backups.put_in_place(backup)
        except Locked:
            raise CommandError(
                "Hundredfold is running on this database. Stop it, then restore."
            ) from None
        except backups.BadBackup as error:
            raise CommandError(f"{file}: {error} Nothing was changed.") from None
        call_command("migrate", interactive=False, verbosity=0, stdout=self.stdout)
        self.stdout.write(f"Restored {file}.")


def _keep_what_is_there() -> Path | None:
    if connection.vendor == "sqlite":
        database = Path(connection.settings_dict["NAME"])
        if not _is_sound(database):
            return _move_aside(database)
    elif Schema(connection).unknown:
        raise CommandError(
            "A newer Hundredfold has used the database at DATABASE_URL, so this one cannot keep "
            "a copy of it. Restore into a new, empty database."
        )
    return None if Schema(connection).is_empty else backups.write_automatic("before-restoring")


def _is_sound(database: Path) -> bool:
    try:
        with closing(sqlite3.connect(database)) as own:
            return bool(own.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        # A sound database cannot be opened on a full disk either.
        if trouble.behind(error) is trouble.Trouble.FULL:
            raise
        return False


def _move_aside(database: Path) -> Path:
    """A damaged database cannot be backed up, and is the likeliest reason for a restore."""
    folder = Path(tempfile.mkdtemp(prefix="damaged-", dir=settings.DATA_FOLDER))
    for part in database.parent.glob(f"{database.name}*"):
        part.rename(folder / part.name)
    return folder
