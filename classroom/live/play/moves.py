"""The move service: authorise, apply, save. Children, bots and the clock all move through it.

Each function returns the table as committed, for the caller to show.
"""

from random import SystemRandom

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from classroom.live import models
from classroom.live.play.deadlines import due_at
from classroom.live.play.finding_sql import Credit, save_findings
from classroom.live.play.snapshot import Snapshot
from classroom.live.play.sql import lock_table, save_move, update_game
from classroom.live.play.tables import LiveTable
from games.comebacks import got_right, with_comeback
from games.errors import Illegal, Refusal
from games.learner.asking import Asker
from games.moves import Move, Mover
from games.records import write_move

LONGEST_MS = 24 * 60 * 60 * 1000
_random = SystemRandom()


class Stale(Refusal):
    """The task has been answered, or its game is no longer on the table."""


class Paused(Refusal):
    pass


class Overtaken(Exception):
    """The table has changed in the database since it was read."""


def make_move(
    tablet: str, task: str, move: Move, recent: dict[int, LiveTable] | None = None
) -> LiveTable:
    """`recent` keeps tables by game id from one call to the next, which saves reading them."""
    recent = {} if recent is None else recent
    game_id = _game_of(task)

    @transaction.atomic
    def make(known: LiveTable | None) -> LiveTable:
        table, seat = _authorise(known or lock_table(game_id), tablet, task)
        return apply_move(table, Mover(seat, hinted=table.snapshot.desks[seat].hinted), move)

    known = recent.pop(game_id, None)
    try:
        table = make(known)
    except (Overtaken, Refusal, IntegrityError):
        if known is None:
            raise
        # What was remembered may be behind, so only the database's own table can say no.
        table = make(None)
    # A change to the session does not number its side games, so they are always read afresh.
    if not table.finished and not table.side:
        recent[game_id] = table
    return table


@transaction.atomic
def give_hint(tablet: str, task: str) -> LiveTable:
    table, seat = _authorise(lock_table(_game_of(task)), tablet, task)
    if seat not in table.asked:
        raise Illegal(gettext_noop("It is not your turn."))
    if not table.snapshot.state.tells_right:
        raise Illegal(gettext_noop("A check-up has no hints. Just have a go."))
    desk = table.snapshot.desks[seat]
    desk = replace(desk, hinted=not desk.hint_kept)
    return save_snapshot(table, table.snapshot.with_desk(seat, desk))


@transaction.atomic
def ask_to_play_again(tablet: str, game_id: int) -> LiveTable:
    table, seat = _authorise(lock_table(game_id), tablet)
    if not table.finished:
        raise Illegal(gettext_noop("This game is not over yet."))
    if table.afterwards == "stop":
        raise Illegal(gettext_noop("That was the last game for today."))
    desk = table.snapshot.desks[seat]
    desk = replace(desk, again_at=desk.again_at or timezone.now().timestamp())
    return save_snapshot(table, table.snapshot.with_desk(seat, desk))


def apply_move(table: LiveTable, mover: Mover, move: Move) -> LiveTable:
    """Make a move and save it, inside the caller's transaction."""
    rules, before, now = table.setup.rules, table.snapshot, timezone.now()
    occupant, answerer = table.at_work(mover.seat), table.answerer(mover.seat)
    if rota := table.rota(mover.seat):
        before = before.with_desk(mover.seat, replace(before.desks[mover.seat], rota=rota))
    if before.state.helps(mover.seat):
        mover = replace(mover, hinted=True)
    shuffler = Asker(_random)
    outcome = rules.apply(before.state, mover, move, shuffler)
    state, findings = outcome.state, with_comeback(mover, move, outcome)
    right = got_right(mover, move, state)
    after = before.after_move(
        mover.seat, state, rules.asked(state), now.timestamp(), mover.by, right
    )
    table = save_snapshot(table, after)

    took = now.timestamp() - (before.desks[mover.seat].asked_at or 0)
    took_ms = min(max(round(took * 1000), 0), LONGEST_MS)
    half_id = answerer.half_id if answerer else None
    data = write_move(mover, move) | ({"supported": True} if occupant.supported else {})
    save_move(table.game_id, after.moves, data, now, took_ms, half_id)
    credit = Credit(half_id or occupant.player_id, occupant.supported)
    found = save_findings(findings, credit, table.game_id, after.moves, now, took_ms)
    if shuffler.made:
        game = models.Game.objects.only("shuffles").get(pk=table.game_id)
        game.shuffles += shuffler.made
        game.save(update_fields=["shuffles"])
    return replace(table, found=found)


def save_snapshot(table: LiveTable, snapshot: Snapshot) -> LiveTable:
    """Raises Overtaken unless the database still has the table as it was read."""
    saved = replace(table, snapshot=snapshot, number=table.number + 1, found=())
    if not update_game(saved, due_at(saved)):
        raise Overtaken
    return saved


def _game_of(task: str) -> int:
    return int(task.partition("-")[0])


def _authorise(
    table: LiveTable | None, tablet: str, task: str | None = None
) -> tuple[LiveTable, int]:
    seat = None if table is None else table.seat_of(tablet)
    if table is None or seat is None:
        raise Stale(gettext_noop("That game is not on your table."))
    if table.session.paused:
        raise Paused(gettext_noop("The teacher has paused the game."))
    if task not in (None, table.task(seat)):
        raise Stale(gettext_noop("That has been answered already."))
    return table, seat
