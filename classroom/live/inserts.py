"""Plain SQL for the rows that every move writes. The ORM would take most of a move's time."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from django.db import connections
from django.db.models import Field, Model


def insert(rows: Iterable[Model]) -> None:
    """Save new rows, with no signals, and without learning their ids."""
    connection = connections["default"]
    for row in rows:
        sql, fields = _statement(type(row))
        values = [one.get_db_prep_save(getattr(row, one.attname), connection) for one in fields]
        with connection.cursor() as cursor:
            cursor.execute(sql, values)


@cache
def _statement(model: type[Model]) -> tuple[str, list["Field[Any, Any]"]]:
    quote = connections["default"].ops.quote_name
    fields = [one for one in model._meta.concrete_fields if not one.primary_key]
    columns = ", ".join(quote(str(one.column)) for one in fields)
    places = ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})", fields
