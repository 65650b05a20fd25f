"""All the plain SQL: reading tables as they are now, and the rows that every move writes.

The ORM takes several times as long to write these statements as the database takes to run them.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any

import msgspec
from django.db import connection, connections
from django.db.models import Field, Model
from django.utils import translation

from classroom.live.models import Game, Session
from classroom.live.models.sessions import GUEST_EMBLEM, player_name
from classroom.live.play.snapshot import Snapshot
from classroom.live.play.tables import LiveSession, LiveTable, Occupant
from games.records import FORMAT
from games.setups import Setup

_SESSION = """
    s.id, s.number, s.kind, s.setup_data, c.language, s.stage, s.paused_at,
    s.finishing, s.time_limit, s.limit_set_at
"""
_WITH_CLASS = "JOIN rosters_schoolclass c ON c.id = s.school_class_id"
_PLAYER = """
    p.id, one.name, other.name, one.emblem, one.simulation, p.tablet, p.online, p.since,
    p.stand_in, p.removed, p.wants_teacher, p.turns
"""
_WITH_STUDENTS = """
    LEFT JOIN rosters_student one ON one.id = p.student_id
    LEFT JOIN rosters_student other ON other.id = p.partner_id
"""


def session_tables(session_id: int) -> list[LiveTable]:
    return _tables('t.session_id = %s AND g."current"', [session_id])


def current_tables(table_ids: Collection[int]) -> list[LiveTable]:
    return _tables(f'g.table_id IN ({_places(table_ids)}) AND g."current"', [*table_ids])


def tables_of_games(game_ids: Collection[int]) -> list[LiveTable]:
    """These games as they stand, also those that have been cleared away."""
    return _tables(f"g.id IN ({_places(game_ids)})", [*game_ids])


def lock_table(game_id: int) -> LiveTable | None:
    """Read a table to change it. None if the game has been replaced or the session has ended."""
    # Two children can answer the same range at once: the second waits here for the first.
    # The lock is taken apart, since a join that had waited for it would be out of date.
    # On SQLite the transaction has the whole database already.
    if connection.features.has_select_for_update:
        Game.objects.filter(pk=game_id).select_for_update().values("pk").first()
    return next(iter(_tables('g.id = %s AND g."current"', [game_id])), None)


def live_session(session_id: int) -> LiveSession | None:
    rows = fetch(
        f"SELECT {_SESSION} FROM live_session s {_WITH_CLASS} WHERE s.id = %s", [session_id]
    )
    return _session(*rows[0]) if rows else None


def players_at(session: LiveSession, tablets: Collection[str]) -> list[tuple[Occupant, int | None]]:
    """Those who play at these tablets, each with the id of their table."""
    rows = fetch(
        f"SELECT p.table_id, {_PLAYER} FROM live_player p {_WITH_STUDENTS}"
        f" WHERE p.session_id = %s AND p.tablet <> '' AND p.tablet IN ({_places(tablets)})",
        [session.id, *tablets],
    )
    with translation.override(session.language):
        return [(_child(*player), table_id) for table_id, *player in rows]


def update_game(table: LiveTable, due_at: datetime | None) -> bool:
    """Store the table's snapshot. False if its game is no longer at the number before this."""
    due = connection.ops.adapt_datetimefield_value(due_at)
    values: list[Any] = [table.snapshot.write(), table.number, table.finished, due]
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE live_game SET snapshot = %s, number = %s, finished = %s, due_at = %s"
            ' WHERE id = %s AND number = %s AND "current"',
            [*values, table.game_id, table.number - 1],
        )
        return bool(cursor.rowcount)


def close_range(game_id: int, turn: int, given: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE live_rangechoice SET given = %s WHERE game_id = %s AND turn = %s",
            [given, game_id, turn],
        )


def insert(rows: Iterable[Model]) -> None:
    """Save new rows and give them their ids, with no signals."""
    database = connections["default"]
    with database.cursor() as cursor:
        for row in rows:
            sql, fields = _insertion(type(row))
            values = [one.get_db_prep_save(getattr(row, one.attname), database) for one in fields]
            cursor.execute(sql, values)
            row.pk = cursor.lastrowid if database.vendor == "sqlite" else cursor.fetchone()[0]


@cache
def _insertion(model: type[Model]) -> tuple[str, list["Field[Any, Any]"]]:
    quote = connection.ops.quote_name
    fields = [one for one in model._meta.concrete_fields if not one.primary_key]
    columns = ", ".join(quote(str(one.column)) for one in fields)
    sql = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({_places(fields)})"
    return sql if connection.vendor == "sqlite" else f"{sql} RETURNING id", fields


def fetch(sql: str, values: Sequence[int | str]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())


def _places(values: Collection[object]) -> str:
    return ", ".join(["%s"] * len(values)) or "NULL"


def _tables(where: str, values: Sequence[int]) -> list[LiveTable]:
    """Tables of one session, in the order of their numbers."""
    games = fetch(
        f"SELECT t.id, t.number, g.id, g.number, g.setup_data, g.snapshot, {_SESSION}"
        " FROM live_game g JOIN live_table t ON t.id = g.table_id"
        f" JOIN live_session s ON s.id = t.session_id {_WITH_CLASS}"
        f" WHERE {where} AND g.format <= {FORMAT} ORDER BY t.number, g.id",
        values,
    )
    if not games:
        return []
    session = _session(*games[0][6:])
    occupants = _occupants([row[2] for row in games], session.language)
    tables = []
    for table_id, label, game_id, number, setup_data, stored, *_ in games:
        setup = msgspec.json.decode(setup_data, type=Setup)
        seated, snapshot = tuple(occupants[game_id]), Snapshot.read(stored, setup)
        tables.append(LiveTable(session, table_id, label, game_id, number, setup, seated, snapshot))
    return tables


def _occupants(game_ids: list[int], language: str) -> dict[int, list[Occupant]]:
    seats = fetch(
        f"SELECT seat.game_id, seat.number, seat.bot, {_PLAYER} FROM live_seat seat"
        f" LEFT JOIN live_player p ON p.id = seat.player_id {_WITH_STUDENTS}"
        f" WHERE seat.game_id IN ({_places(game_ids)}) ORDER BY seat.game_id, seat.number",
        game_ids,
    )
    found = defaultdict(list)
    with translation.override(language):
        for game_id, seat, bot, *player in seats:
            found[game_id].append(_child(*player) if player[0] else Occupant.no_child(seat, bot))
    return found


def _session(
    pk: int,
    number: int,
    kind: str,
    setup_data: str,
    language: str,
    stage: str,
    paused_at: datetime | None,
    finishing: bool,
    time_limit: int | None,
    limit_set_at: datetime | None,
) -> LiveSession:
    return LiveSession(
        id=pk,
        number=number,
        kind=kind,
        game=msgspec.json.decode(setup_data, type=Setup).game,
        language=language,
        ended=stage == Session.Stage.ENDED,
        paused=paused_at is not None,
        finishing=finishing,
        time_limit=time_limit,
        limit_set_at=_seconds(limit_set_at) if limit_set_at else 0,
    )


def _child(
    pk: int,
    name: str | None,
    partner: str | None,
    emblem: str | None,
    simulation: str | None,
    tablet: str,
    online: bool,
    since: datetime,
    stand_in: bool,
    removed: bool,
    wants_teacher: bool,
    turns: int,
) -> Occupant:
    simulation = None if tablet else simulation
    return Occupant(
        name=player_name(name, partner),
        emblem=emblem or GUEST_EMBLEM,
        player_id=pk,
        tablet=tablet,
        online=online or simulation is not None,
        since=_seconds(since),
        stand_in=stand_in or removed,
        wants_teacher=wants_teacher,
        turns=turns,
        simulation=simulation,
    )


def _seconds(moment: datetime) -> float:
    # SQLite gives a time in UTC with no zone.
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
