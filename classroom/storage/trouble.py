"""Knowing when the database cannot save, so that every page and the health check say the same."""

import errno
import logging
import math
import shutil
import sqlite3
import time
from contextlib import closing
from enum import Enum

from django.conf import settings
from django.db import Error, connection

logger = logging.getLogger(__name__)

TRIAL_BYTES = 128 * 1024
"""Room for a few moves. One page could still fit where a move does not."""
TRIAL_LASTS_SECONDS = 2
REFUSAL_LASTS_SECONDS = 5
"""Longer than a tablet waits before it sends a refused move again."""
LOG_EVERY_SECONDS = 60

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_SQLITE_FAILURES = (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
_POSTGRESQL_FULL = "53100"
_POSTGRESQL_FAILURES = ("08", "25006", "53", "57P", "58")
"""A lost connection, a read-only database, no resources, a shutdown, and a failing disk."""


class Trouble(Enum):
    FULL = "disk full"
    FAILING = "not saving"
    """It may be a full disk too: SQLite calls a quota an I/O error, and PostgreSQL stops."""


def behind(error: BaseException | None) -> Trouble | None:
    """The trouble that led to an error, which a failed rollback may have covered up."""
    found = None
    while error and found is not Trouble.FULL:
        found = _named_by(error) or found
        error = error.__cause__ or error.__context__
    return found


def _named_by(error: BaseException) -> Trouble | None:
    if isinstance(error, OSError):
        return Trouble.FULL if error.errno in _NO_ROOM else None
    if isinstance(error, sqlite3.Error):
        code = getattr(error, "sqlite_errorcode", 0)
        if code == sqlite3.SQLITE_IOERR_SHMSIZE or "disk is full" in str(error):
            return Trouble.FULL
        return Trouble.FAILING if code & 0xFF in _SQLITE_FAILURES else None
    if hasattr(error, "sqlstate"):
        from psycopg import OperationalError

        if error.sqlstate is None:
            return Trouble.FAILING if isinstance(error, OperationalError) else None
        if error.sqlstate == _POSTGRESQL_FULL:
            return Trouble.FULL
        return Trouble.FAILING if error.sqlstate.startswith(_POSTGRESQL_FAILURES) else None
    return None


class Watch:
    """Makes trial writes, because the write that fails may be another process's, or yet to come."""

    def __init__(self) -> None:
        self._found: Trouble | None = None
        self._tried_at = self._refused_at = self._logged_at = -math.inf

    def note(self, error: BaseException | None) -> Trouble | None:
        """Hear of an error. Returns the trouble that caused it, if any."""
        trouble = behind(error)
        if trouble:
            self._log(trouble, error)
        if trouble and not self._found:
            self._tried_at = -math.inf
            if trouble is Trouble.FULL:
                self._refused_at = time.monotonic()
        return trouble

    def current(self) -> Trouble | None:
        now = time.monotonic()
        if now - self._tried_at > TRIAL_LASTS_SECONDS:
            self._tried_at = now
            self._try()
        # A write can be refused although a trial is not, as when it is larger.
        refused = now - self._refused_at < REFUSAL_LASTS_SECONDS
        return self._found or (Trouble.FULL if refused else None)

    def _try(self) -> None:
        try:
            self._found = _try_sqlite() if connection.vendor == "sqlite" else _try_postgresql()
        except (Error, sqlite3.Error, OSError) as error:
            # Finding the database busy with another write tells nothing new.
            if trouble := behind(error):
                self._found = trouble
                self._log(trouble, error)
        if self._found:
            # The trials can see this trouble, so they will also be the first to see it end.
            self._refused_at = -math.inf

    def _log(self, trouble: Trouble, error: BaseException | None) -> None:
        if time.monotonic() - self._logged_at > LOG_EVERY_SECONDS:
            self._logged_at = time.monotonic()
            cause = str(error).partition("\n")[0]
            logger.error("The database cannot save (%s): %s", trouble.value, cause)


def _try_sqlite() -> Trouble | None:
    # The log is written over from its start, which hides a full disk for a few hundred moves.
    if shutil.disk_usage(settings.DATA_FOLDER).free < TRIAL_BYTES:
        return Trouble.FULL
    with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0.1)) as own:
        # With no cache the pages go to the log at once, although they are never committed.
        own.executescript(
            "PRAGMA cache_size=1; BEGIN IMMEDIATE;"
            f" CREATE TABLE trial AS SELECT zeroblob({TRIAL_BYTES}); ROLLBACK;"
        )
    return None


def _try_postgresql() -> Trouble | None:
    connection.ensure_connection()
    own = connection.connection
    with connection.wrap_database_errors, own.transaction(force_rollback=True):
        # The series overflows into a temporary file. A table would leave dead rows behind.
        own.execute("SET LOCAL work_mem = '64kB'")
        (read_only,) = own.execute(
            "SELECT current_setting('transaction_read_only')::bool"
            f" FROM generate_series(1, {TRIAL_BYTES // 16}) LIMIT 1"
        ).fetchone()
    # Hosted databases turn read-only as their disk fills.
    return Trouble.FAILING if read_only else None


watch = Watch()
