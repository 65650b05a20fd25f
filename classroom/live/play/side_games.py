"""Side games: the workouts that a child does while waiting, beside their place in the lesson.

One belongs to one stretch, at a table of its own that has no number. It is stored and played like
any game, but nothing is ever due in it, and only its own tablet is sent it, on asking.
"""

from datetime import timedelta
from random import SystemRandom

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from msgspec.structs import replace

from classroom.live.changes import lock_session, mark_changed
from classroom.live.models import Game, Move, Player, Session
from classroom.live.play.dealing import clear_away, fill_seats, new_game
from classroom.live.play.halves import halve
from classroom.live.play.moves import save_snapshot
from classroom.live.play.sql import current_tables, lock_table
from classroom.live.play.tables import LiveTable
from games.alone import AloneState, Checkup
from games.learner.asking import Asker
from games.learner.levels import Level
from games.learner.workouts import workout_setup
from games.setups import Setup

EXAMPLE_LASTS = timedelta(days=14)

_random = SystemRandom()


class NotDealt(Exception):
    """The child may have a side game, and has none that is unfinished."""


def of_player(player: Player) -> QuerySet[Game]:
    return Game.objects.filter(side=True, seats__player=player)


def put_away(player: Player) -> None:
    """The stretch has ended or changed its name, so the next side game may be at another level."""
    clear_away(of_player(player))


@transaction.atomic
def open_for(session_id: int, tablet: str, level: Level | None = None) -> LiveTable | None:
    """The tablet's unfinished side game, or else a new one at `level`. None if it may have none.

    Raises NotDealt if a level is needed.
    """
    try:
        session = lock_session(session_id)
    except Session.DoesNotExist:
        return None
    player = session.players.filter(tablet=tablet).exclude(tablet="").first()
    if session.ended or player is None or _has_checkup_ahead(player):
        return None
    current = of_player(player).filter(current=True).values_list("pk", flat=True).first()
    last = lock_table(current) if current else None
    if last and not last.finished:
        # The time that the child spent at their real table was not spent on this question.
        desk = replace(last.snapshot.desks[0], asked_at=timezone.now().timestamp())
        return save_snapshot(last, last.snapshot.with_desk(0, desk))
    if level is None:
        raise NotDealt
    put_away(player)
    return lock_table(_deal(session, player, workout_setup(level), last).pk)


def _deal(session: Session, player: Player, setup: Setup, last: LiveTable | None) -> Game:
    state = setup.rules.start(1, 0, setup.options, Asker(_random))
    assert isinstance(state, AloneState)
    assert state.posed
    if _has_had(player, setup):
        state = replace(state, posed=replace(state.posed, example=None))
    rota = last and last.snapshot.desks[0].rota
    table = session.tables.get(pk=last.id) if last else session.tables.create(number=None)
    rotas = {0: rota.for_next_game()} if rota else None
    game = new_game(table, setup, 0, [], state, timezone.now(), rotas)
    game.side = True
    game.save()
    fill_seats(game, [player], "")
    if player.partner_id and not player.halves.exists():
        halve(player)
        mark_changed(session.pk)
    return game


def _has_had(player: Player, setup: Setup) -> bool:
    """Whether this workout's worked example has been gone through lately, under these names."""
    games = Game.objects.filter(
        seats__player__student=player.student_id,
        seats__player__partner=player.partner_id,
        seats__player__isnull=False,
        started_at__gt=timezone.now() - EXAMPLE_LASTS,
        setup_data__options__aim=setup.options.aim,
    )
    return Move.objects.filter(game__in=games).exists()


def _has_checkup_ahead(player: Player) -> bool:
    """Teaching just before a check-up would hide what it is there to find."""
    table = next(iter(current_tables([player.table_id] if player.table_id else [])), None)
    if table is None:
        return player.session.setup.game == Checkup.key
    return table.is_checkup and not (table.finished and table.afterwards == "stop")
