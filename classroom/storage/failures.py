"""What a command says when the disk or the database fails it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection


@contextmanager
def in_plain_words() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"{error.filename or settings.DATA_FOLDER}: {error.strerror}.") from None
    except (Error, sqlite3.Error) as error:
        cause = str(error).partition("\n")[0]
        where = f"in {settings.DATA_FOLDER}" if connection.vendor == "sqlite" else "at DATABASE_URL"
        raise CommandError(f"The database {where} could not be used: {cause}") from None
