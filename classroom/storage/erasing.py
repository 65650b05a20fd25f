"""Making a deletion final. SQLite zeroes deleted rows, but its log keeps the pages as they were."""

import sqlite3
from contextlib import closing, suppress
from typing import Any

from django.db import connection, transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver

from classroom.rosters.models import SchoolClass, Student

PATIENCE_SECONDS = 0.5
"""Moves wait while the log is emptied, so a long reading, such as a backup, is not waited for."""


@receiver(post_delete, sender=Student)
@receiver(post_delete, sender=SchoolClass)
def after_deleting(instance: object, origin: object, **_: Any) -> None:
    # Once for a class, not once for each child in it.
    if isinstance(instance, SchoolClass) or not isinstance(origin, SchoolClass):
        transaction.on_commit(empty_log)


def empty_log() -> None:
    if connection.vendor == "sqlite":
        name = connection.settings_dict["NAME"]
        with suppress(sqlite3.Error), closing(sqlite3.connect(name, PATIENCE_SECONDS)) as own:
            own.execute("PRAGMA wal_checkpoint(TRUNCATE)")
