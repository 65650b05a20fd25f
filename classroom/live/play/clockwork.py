"""Acting on the deadlines in the database. Any process may; the table's lock lets one through."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from random import Random

import msgspec
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from msgspec.structs import replace

from classroom.live.changes import SessionGone, changing, lock_session, mark_changed
from classroom.live.models import Game, Session
from classroom.live.play import gathering, lost_time
from classroom.live.play.deadlines import Deadline, due_at, longest_wait, next_deadline
from classroom.live.play.dealing import deal_again
from classroom.live.play.moves import apply_move, save_snapshot
from classroom.live.play.sql import current_tables, lock_table
from classroom.live.play.tables import LiveTable, Occupant
from games.bots import Level, choose
from games.moves import Mover
from games.records import FORMAT
from games.simulated import Child

STAND_IN: Level = "gentle"

Heard = Callable[[int, str], bool]
"""Whether, in this session, this tablet is answering."""


def due_games() -> list[int]:
    """Also those whose deadline is too far off to be true."""
    now = timezone.now()
    far_off = now + timedelta(seconds=longest_wait(None))
    games = Game.objects.filter(Q(due_at__lte=now) | Q(due_at__gt=far_off))
    # Unless told to pass over them, SQLite would walk every game that was ever played.
    games = games.filter(due_at__isnull=False, format__lte=FORMAT).order_by("due_at")
    return [
        pk
        for pk, due, limit in games.values_list("pk", "due_at", "table__session__time_limit")
        if due and not 0 < (due - now).total_seconds() <= longest_wait(limit)
    ]


def run_due(game_id: int, heard: Heard | None = None) -> LiveTable | None:
    """Do the one thing that is due. Returns the table, for the caller to show, if only it changed.

    Time runs out only for a tablet that is `heard`: a silent one may have lost the network.
    """
    with transaction.atomic():
        table = lock_table(game_id)
        if table is None:
            return None
        deadline = _passed_deadline(table)
        if deadline is None and not _misdated(table):
            Game.objects.filter(pk=game_id).update(due_at=due_at(table))
            return None
        if deadline and deadline.what != "deal":
            tablet = table.occupants[deadline.seat].tablet
            if deadline.what == "clock" and heard and not heard(table.session.id, tablet):
                return None
            return _move_for(table, deadline)
    with suppress(SessionGone, Session.DoesNotExist):
        if deadline:
            return _deal(table.session.id, game_id)
        with changing(table.session.id) as session:
            lost_time.bring_back_to_now(session)
    return None


def _misdated(table: LiveTable) -> bool:
    deadline = next_deadline(table)
    latest = timezone.now().timestamp() + longest_wait(table.session.time_limit)
    return deadline is not None and deadline.at > latest


def _passed_deadline(table: LiveTable) -> Deadline | None:
    deadline = next_deadline(table)
    return deadline if deadline and deadline.at <= timezone.now().timestamp() else None


def _move_for(table: LiveTable, deadline: Deadline) -> LiveTable:
    seat, game = deadline.seat, table.setup.game
    occupant = table.occupants[seat]
    view = table.setup.rules.view(table.snapshot.state, seat)
    if deadline.what == "simulated" and occupant.simulation:
        child = msgspec.json.decode(occupant.simulation, type=Child)
        return apply_move(table, Mover(seat), child.move(game, view, Random()))
    level: Level = "strong" if occupant.bot == "strong" else STAND_IN
    hinted = table.snapshot.desks[seat].hinted
    mover = Mover(seat, "clock" if deadline.what in ("clock", "lapse") else "bot", hinted)
    return apply_move(table, mover, choose(game, level, view, Random()))


@transaction.atomic
def _deal(session_id: int, game_id: int) -> LiveTable | None:
    # A deal moves players, so it needs the session's lock, which is always taken first.
    session = lock_session(session_id)
    last = lock_table(game_id)
    if last is None or not _passed_deadline(last):
        return None
    if last.game_follows and (later := gathering.look_again_at(last)):
        Game.objects.filter(pk=game_id).update(due_at=later)
        return None
    moved = deal_again(session, last)
    for table in [] if moved else current_tables([last.id]):
        if _seated(table) == _seated(last):
            # Nothing else in the session has changed, so this is shown as a move is.
            return save_snapshot(table, table.snapshot)
    mark_changed(session_id, None if moved else last.id)
    return None


def _seated(table: LiveTable) -> list[Occupant]:
    return [replace(occupant, turns=0) for occupant in table.occupants]
