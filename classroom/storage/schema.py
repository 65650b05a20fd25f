"""Which release a database belongs to, as told by the migrations that it has had."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.apps.registry import Apps
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


class Schema:
    def __init__(self, database: BaseDatabaseWrapper) -> None:
        self._loader = MigrationLoader(database)
        self.recorded = set(MigrationRecorder(database).applied_migrations())

    @property
    def is_empty(self) -> bool:
        return not self.recorded

    @property
    def is_behind(self) -> bool:
        return not set(self._loader.graph.nodes) <= set(self._loader.applied_migrations)

    @property
    def unknown(self) -> list[str]:
        """Migrations that this release does not have."""
        known = set(self._loader.disk_migrations)
        for migration in self._loader.disk_migrations.values():
            known.update(migration.replaces)
        return sorted(".".join(key) for key in self.recorded - known)

    def apps(self) -> Apps:
        """The models as this database has them."""
        applied = [key for key in self._loader.applied_migrations if key in self._loader.graph]
        return self._loader.project_state(applied).apps


@contextmanager
def keeping_next_ids(database: BaseDatabaseWrapper) -> Iterator[None]:
    """SQLite changes a table by making it anew, and would then give out deleted rows' ids again."""
    counters = []
    if database.vendor == "sqlite" and not Schema(database).is_empty:
        with database.cursor() as cursor:
            cursor.execute("SELECT seq, name, seq FROM sqlite_sequence")
            counters = cursor.fetchall()
    yield
    for counter in counters:
        with database.cursor() as cursor:
            cursor.execute(
                "UPDATE sqlite_sequence SET seq = %s WHERE name = %s AND seq < %s", counter
            )
