"""Keeping processes out of each other's way while the database is migrated or replaced."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from django.conf import settings
from django.db import connection

from classroom.storage import data_folder

ADVISORY_KEY = int.from_bytes(b"hundred")


def serving() -> AbstractContextManager[None]:
    """Held by each server for as long as it runs. It waits for a restore to end."""
    return data_folder.lock(settings.DATA_FOLDER, "serving", shared=True)


@contextmanager
def nobody_serving() -> Iterator[None]:
    """Raises `Locked` if a server is using this database."""
    with data_folder.lock(settings.DATA_FOLDER, "serving", wait=0):
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute(
                    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
                    " AND starts_with(application_name, 'hundredfold ')"
                    " AND application_name <> current_setting('application_name')"
                )
                if cursor.fetchone():
                    raise data_folder.Locked
        yield


@contextmanager
def changing_schema() -> Iterator[None]:
    """One process at a time, on however many machines."""
    with data_folder.lock(settings.DATA_FOLDER, "schema"):
        if connection.vendor == "sqlite":
            yield
            return
        import psycopg

        # Not from the pool, which would hide why it cannot connect behind a time-out.
        with connection.wrap_database_errors:
            holder = psycopg.connect(**connection.get_connection_params(), autocommit=True)
        with holder:
            holder.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_KEY])
            yield
