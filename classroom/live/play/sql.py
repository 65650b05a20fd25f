"""Plain SQL for reading tables as they are now, and for the rows that every move writes.

The ORM takes several times as long to write these statements as the database takes to run them.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple

import msgspec
from django.db import connection, connections
from django.utils import translation

from classroom.live.models import Game, Session
from classroom.live.models.sessions import GUEST_EMBLEM, player_name
from classroom.live.play.snapshot import Snapshot
from classroom.live.play.tables import Answerer, LiveSession, LiveTable, Occupant
from classroom.rosters.supports import Support, for_tablet
from games.records import FORMAT
from games.setups import Setup

_SESSION = """
    s.id, s.number, s.kind, s.setup_data, c.language, s.stage, s.paused_at,
    s.finishing, s.time_limit, s.limit_set_at, s.silent, s."groups" <> '[]'
"""
_WITH_CLASS = "JOIN rosters_schoolclass c ON c.id = s.school_class_id"
_PLAYER = """
    p.id, one.simulation, p.tablet, p.online, p.since,
    p.stand_in, p.removed, p.wants_teacher, p.turns,
    one_half.id, one.name, one.emblem, one.read_aloud, one.blocks, one.more_time, one.language,
    other_half.id, other.name, other.emblem, other.read_aloud, other.blocks, other.more_time,
    other.language
"""
# The plus signs keep the database from walking a child's whole year by the index on students.
_WITH_STUDENTS = """
    LEFT JOIN rosters_student one ON one.id = p.student_id
    LEFT JOIN rosters_student other ON other.id = p.partner_id
    LEFT JOIN live_player one_half ON p.partner_id IS NOT NULL
        AND one_half.pair_id = p.id AND +one_half.student_id = p.student_id
    LEFT JOIN live_player other_half
        ON other_half.pair_id = p.id AND +other_half.student_id = p.partner_id
"""


def current_tables(table_ids: Collection[int]) -> list[LiveTable]:
    return _tables(f'g.table_id IN ({places(table_ids)}) AND g."current"', [*table_ids])


def tables_of_games(game_ids: Collection[int]) -> list[LiveTable]:
    """These games as they stand, also those that have been cleared away."""
    return _tables(f"g.id IN ({places(game_ids)})", [*game_ids])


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
        f" WHERE p.session_id = %s AND p.tablet <> '' AND p.tablet IN ({places(tablets)})",
        [session.id, *tablets],
    )
    with translation.override(session.language):
        return [(_child(*player), table_id) for table_id, *player in rows]


def arrive_in_lobby(session_id: int, tablet: str, now: datetime) -> bool:
    """Put a waiting child online, as a whole school needs at once. False in any other case."""
    # Setting nothing new takes the session's lock, which comes before any player's.
    lobby = "UPDATE live_session SET stage = stage WHERE id = %s AND stage = 'lobby'"
    arrival = (
        "UPDATE live_player SET online = TRUE, since = %s, heard_at = %s WHERE session_id = %s"
        " AND tablet = %s AND tablet <> '' AND NOT online AND NOT stand_in AND heard_at <= %s"
    )
    at = as_time(now)
    return bool(run(lobby, [session_id]) and run(arrival, [at, at, session_id, tablet, at]))


def update_game(table: LiveTable, due_at: datetime | None) -> bool:
    """Store the table's snapshot. False if its game is no longer at the number before this."""
    values = [table.snapshot.write(), table.number, table.finished, as_time(due_at)]
    changed = run(
        "UPDATE live_game SET snapshot = %s, number = %s, finished = %s, due_at = %s"
        ' WHERE id = %s AND number = %s AND "current"',
        [*values, table.game_id, table.number - 1],
    )
    return changed > 0


def save_move(
    game_id: int, number: int, data: object, at: datetime, took_ms: int, half_id: int | None = None
) -> None:
    insert(
        "move",
        game_id=game_id,
        number=number,
        data=as_json(data),
        at=as_time(at),
        took_ms=took_ms,
        half_id=half_id,
    )


def save_seat(game_id: int, number: int, player_id: int | None, bot: str) -> None:
    insert("seat", game_id=game_id, number=number, player_id=player_id, bot=bot)


def save_turns(player_id: int, turns: int) -> None:
    run("UPDATE live_player SET turns = %s WHERE id = %s", [turns, player_id])


def insert(table: str, **values: Any) -> int:
    database = connections["default"]
    with database.cursor() as cursor:
        cursor.execute(_insertion(table, tuple(values), database.vendor), [*values.values()])
        return int(cursor.lastrowid if database.vendor == "sqlite" else cursor.fetchone()[0])


@cache
def _insertion(table: str, columns: tuple[str, ...], vendor: str) -> str:
    names = ", ".join(f'"{name}"' for name in columns)
    sql = f"INSERT INTO live_{table} ({names}) VALUES ({places(columns)})"
    return sql if vendor == "sqlite" else f"{sql} RETURNING id"


def run(sql: str, values: Sequence[Any]) -> int:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return int(cursor.rowcount)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def as_time(moment: datetime | None) -> object:
    return connection.ops.adapt_datetimefield_value(moment)


def fetch(sql: str, values: Sequence[int | str]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())


def places(values: Collection[object]) -> str:
    return ", ".join(["%s"] * len(values)) or "NULL"


def _tables(where: str, values: Sequence[int]) -> list[LiveTable]:
    """Tables of one session, in the order of their numbers."""
    games = fetch(
        f"SELECT t.id, t.number, g.id, g.number, g.setup_data, g.snapshot, g.side,"
        f" t.workout_data IS NOT NULL, {_SESSION}"
        " FROM live_game g JOIN live_table t ON t.id = g.table_id"
        f" JOIN live_session s ON s.id = t.session_id {_WITH_CLASS}"
        f" WHERE {where} AND g.format <= {FORMAT} ORDER BY t.number, g.id",
        values,
    )
    if not games:
        return []
    session = _session(*games[0][8:])
    occupants = _occupants([row[2] for row in games], session.language)
    tables = []
    for table_id, label, game_id, number, setup_data, stored, side, follows, *_ in games:
        setup = msgspec.json.decode(setup_data, type=Setup)
        seated, snapshot = tuple(occupants[game_id]), Snapshot.read(stored, setup)
        at = (session, table_id, label, game_id, number)
        tables.append(LiveTable(*at, setup, seated, snapshot, side=side, game_follows=follows))
    return tables


def _occupants(game_ids: list[int], language: str) -> dict[int, list[Occupant]]:
    seats = fetch(
        f"SELECT seat.game_id, seat.number, seat.bot, {_PLAYER} FROM live_seat seat"
        f" LEFT JOIN live_player p ON p.id = seat.player_id {_WITH_STUDENTS}"
        f" WHERE seat.game_id IN ({places(game_ids)}) ORDER BY seat.game_id, seat.number",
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
    silent: bool,
    grouped: bool,
) -> LiveSession:
    setup = msgspec.json.decode(setup_data, type=Setup)
    return LiveSession(
        id=pk,
        number=number,
        kind=kind,
        game=setup.game,
        together=setup.options.together,
        deck=setup.options.deck,
        silent=silent,
        grouped=bool(grouped),
        language=language,
        ended=stage == Session.Stage.ENDED,
        paused=paused_at is not None,
        finishing=finishing,
        time_limit=time_limit,
        limit_set_at=_seconds(limit_set_at) if limit_set_at else 0,
    )


class _Student(NamedTuple):
    half_id: int | None
    name: str | None
    emblem: str
    read_aloud: bool
    blocks: bool
    more_time: bool
    language: str


def _child(
    pk: int,
    simulation: str | None,
    tablet: str,
    online: bool,
    since: datetime,
    stand_in: bool,
    removed: bool,
    wants_teacher: bool,
    turns: int,
    *students: Any,
) -> Occupant:
    simulation = None if tablet else simulation
    width = len(_Student._fields)
    one, other = _Student._make(students[:width]), _Student._make(students[width:])
    children = [child for child in (one, other) if child.name is not None]
    answerers = [
        Answerer(it.half_id, it.name or "", it.emblem, it.blocks) for it in children if it.half_id
    ]
    return Occupant(
        name=player_name(one.name, other.name),
        emblem=one.emblem or GUEST_EMBLEM,
        player_id=pk,
        tablet=tablet,
        online=online or simulation is not None,
        since=_seconds(since),
        stand_in=stand_in or removed,
        wants_teacher=wants_teacher,
        turns=turns,
        simulation=simulation,
        support=for_tablet(
            [Support(it.read_aloud, it.blocks, it.more_time, it.language) for it in children]
        ),
        answerers=tuple(sorted(answerers, key=lambda it: it.half_id)) if answerers[1:] else (),
    )


def _seconds(moment: datetime) -> float:
    # SQLite gives a time in UTC with no zone.
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
