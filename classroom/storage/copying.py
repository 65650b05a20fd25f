"""Copying a database between SQLite and PostgreSQL, row by row.

Django's dumpdata would cut times to milliseconds, and knows only the newest models.
"""

from itertools import islice

from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import AutoField, Model

from classroom.storage.schema import Schema

BATCH = 2000


def copy_database(source: Database, target: Database) -> None:
    """Replace our tables in `target` with those of `source`, in one transaction."""
    schema, old = Schema(source), Schema(target)
    apps = schema.apps()
    recorder = MigrationRecorder(target)
    with target.schema_editor() as editor:
        for model in old.apps().get_models(include_auto_created=True):
            editor.execute(editor.sql_delete_table % {"table": _table(model, target)})
        for model in apps.get_models():
            editor.create_model(model)
        # The editor adds foreign keys and indexes as it closes, so the order here is free.
        for model in apps.get_models(include_auto_created=True):
            _copy_rows(model, source, target)
            if isinstance(model._meta.pk, AutoField) and (last := _last_id(model, source)):
                _set_last_id(model, target, last)
        recorder.ensure_schema()
        recorder.flush()
        for app, name in sorted(schema.recorded):
            recorder.record_applied(app, name)


def _table(model: type[Model], database: Database) -> str:
    return database.ops.quote_name(model._meta.db_table)


def _copy_rows(model: type[Model], source: Database, target: Database) -> None:
    fields = model._meta.concrete_fields
    columns = ", ".join(target.ops.quote_name(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    # Plain SQL, because saving a model would stamp its `auto_now_add` fields anew.
    insert = f"INSERT INTO {_table(model, target)} ({columns}) VALUES ({places})"
    stored = model._base_manager.using(source.alias).order_by("pk")
    rows = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in stored.values_list(*(field.attname for field in fields)).iterator(BATCH)
    )
    with target.cursor() as cursor:
        while batch := list(islice(rows, BATCH)):
            cursor.executemany(insert, batch)


def _last_id(model: type[Model], database: Database) -> int | None:
    """The last id given out, even if its row is gone: an old address must not open a new child."""
    table, column = model._meta.db_table, model._meta.pk.column
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            cursor.execute(
                "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))", [table, column]
            )
        last: int | None = cursor.fetchone()[0]
    return last


def _set_last_id(model: type[Model], database: Database, last: int) -> None:
    table, column = model._meta.db_table, model._meta.pk.column
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        else:
            cursor.execute(
                "SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [table, column, last]
            )
