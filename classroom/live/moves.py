"""The move service: authorise, apply, save. Children, bots and the clock all move through it.

Each function returns the table as committed, for the caller to show.
"""

from random import SystemRandom

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from classroom.live import models
from classroom.live.deadlines import due_at
from classroom.live.finding_rows import FindingRows
from classroom.live.snapshot import Snapshot
from classroom.live.tables import LiveTable, lock_table
from games.chance import RandomShuffler
from games.errors import Illegal, Refusal
from games.moves import Move, Mover
from games.records import write_move

LONGEST_MS = 24 * 60 * 60 * 1000


class Stale(Refusal):
    """The task has been answered, or its game is no longer on the table."""


class Paused(Refusal):
    pass


@transaction.atomic
def make_move(tablet: str, task: str, move: Move) -> LiveTable:
    table, seat = _authorise_task(tablet, task)
    return apply_move(table, Mover(seat, hinted=table.snapshot.desks[seat].hinted), move)


@transaction.atomic
def give_hint(tablet: str, task: str) -> LiveTable:
    table, seat = _authorise_task(tablet, task)
    if seat not in table.asked:
        raise Illegal(gettext_noop("It is not your turn."))
    desk = replace(table.snapshot.desks[seat], hinted=True)
    return save_snapshot(table, table.snapshot.with_desk(seat, desk))


@transaction.atomic
def ask_to_play_again(tablet: str, game_id: int) -> LiveTable:
    table, seat = _authorise(tablet, game_id)
    if not table.finished:
        raise Illegal(gettext_noop("This game is not over yet."))
    if table.afterwards == "stop":
        raise Illegal(gettext_noop("That was the last game for today."))
    desk = table.snapshot.desks[seat]
    desk = replace(desk, again_at=desk.again_at or timezone.now().timestamp())
    return save_snapshot(table, table.snapshot.with_desk(seat, desk))


def apply_move(table: LiveTable, mover: Mover, move: Move) -> LiveTable:
    """Make a move at a table that this transaction has locked."""
    rules, before, now = table.setup.rules, table.snapshot, timezone.now()
    shuffler = RandomShuffler(SystemRandom())
    state, findings = rules.apply(before.state, mover, move, shuffler)

    took = now.timestamp() - (before.desks[mover.seat].asked_at or 0)
    row = models.Move.objects.create(
        game_id=table.game_id,
        number=before.moves + 1,
        data=write_move(mover, move),
        at=now,
        took_ms=min(max(round(took * 1000), 0), LONGEST_MS),
    )
    rows = FindingRows(table.game_id, [occupant.player_id for occupant in table.occupants])
    rows.add(row, findings)
    rows.save()
    if shuffler.made:
        game = models.Game.objects.only("shuffles").get(pk=table.game_id)
        game.shuffles += shuffler.made
        game.save(update_fields=["shuffles"])
    after = before.after_move(mover.seat, state, rules.asked(state), now.timestamp())
    return save_snapshot(table, after)


def save_snapshot(table: LiveTable, snapshot: Snapshot) -> LiveTable:
    table = replace(table, snapshot=snapshot, number=table.number + 1)
    models.Game.objects.filter(pk=table.game_id).update(
        snapshot=snapshot.write(),
        number=table.number,
        finished=table.finished,
        due_at=due_at(table),
    )
    return table


def _authorise(tablet: str, game_id: int) -> tuple[LiveTable, int]:
    table = lock_table(game_id)
    seat = None if table is None else table.seat_of(tablet)
    if table is None or seat is None:
        raise Stale(gettext_noop("That game is not on your table."))
    if table.session.paused:
        raise Paused(gettext_noop("The teacher has paused the game."))
    return table, seat


def _authorise_task(tablet: str, task: str) -> tuple[LiveTable, int]:
    table, seat = _authorise(tablet, int(task.partition("-")[0]))
    if task != table.task(seat):
        raise Stale(gettext_noop("That has been answered already."))
    return table, seat
