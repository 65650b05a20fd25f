"""Acting on the deadlines in the database. Any process may; the table's lock lets one through."""

from random import Random

import msgspec
from django.db import transaction
from django.utils import timezone

from classroom.live.changes import lock_session, mark_changed
from classroom.live.deadlines import Deadline, due_at, next_deadline
from classroom.live.dealing import deal_again
from classroom.live.models import Game
from classroom.live.moves import apply_move
from classroom.live.table_queries import lock_table
from classroom.live.tables import LiveTable
from games.bots import Level, choose
from games.moves import Mover
from games.simulated import Child

STAND_IN: Level = "gentle"


def due_games() -> list[int]:
    due = Game.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    return list(due.values_list("pk", flat=True))


def run_due(game_id: int) -> LiveTable | None:
    """Do the one thing that is due. Returns the table if that was a move."""
    with transaction.atomic():
        table = lock_table(game_id)
        if table is None:
            return None
        deadline = _passed_deadline(table)
        if deadline is None:
            Game.objects.filter(pk=game_id).update(due_at=due_at(table))
            return None
        if deadline.what != "deal":
            return _move_for(table, deadline)
    _deal(table.session.id, game_id)
    return None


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
    mover = Mover(seat, "clock" if deadline.what == "clock" else "bot", hinted)
    return apply_move(table, mover, choose(game, level, view, Random()))


@transaction.atomic
def _deal(session_id: int, game_id: int) -> None:
    # A deal moves players, so it needs the session's lock, which is always taken first.
    session = lock_session(session_id)
    table = lock_table(game_id)
    if table and _passed_deadline(table):
        moved = deal_again(session, table)
        mark_changed(session_id, None if moved else table.id)
