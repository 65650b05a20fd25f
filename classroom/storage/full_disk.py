"""Reading from SQLite on a full disk.

Even a reader needs an index of the log, in a file that the first connection makes and the last
one deletes. With no room for that file, nothing can be read.
"""

import gc
import io
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.db import Error, connection, transaction

from classroom.storage import trouble


@contextmanager
def kept_readable() -> Iterator[None]:
    """Holds an idle connection, so that the index is there already when the disk fills."""
    if connection.vendor != "sqlite":
        yield
        return
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as idle:
        idle.execute("SELECT count(*) FROM sqlite_master").fetchall()
        yield


def connect_to_read() -> None:
    """For a command. If the index cannot be made, it is kept in memory, which locks others out."""
    try:
        connection.ensure_connection()
    except Error as error:
        if connection.vendor != "sqlite" or not trouble.behind(error):
            raise
    else:
        return
    connection.close()
    # Django never closes a connection that failed as it opened, and that one holds a lock.
    gc.collect()
    connection.settings_dict["OPTIONS"]["init_command"] = "PRAGMA locking_mode=EXCLUSIVE"
    connection.ensure_connection()


@contextmanager
def writing_to_memory() -> Iterator[None]:
    """What is written in this block can be read back in it, and never reaches the disk."""
    # These last as long as the connection, so that must end with this request.
    connection.ensure_connection()
    connection.close_at = 0
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA cache_spill=OFF")
        cursor.execute("PRAGMA temp_store=MEMORY")
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def copy_in_memory() -> io.BytesIO:
    """The database as a file, for when there is no room to write a backup."""
    connection.ensure_connection()
    file = io.BytesIO(connection.connection.serialize())
    # These two bytes of the header say that it needs no log, so it opens on a read-only disk too.
    file.getbuffer()[18:20] = b"\x01\x01"
    return file
