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
from classroom.live.learners import needs_of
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
from games.options import HIGHEST_CARD
from games.setups import Setup

EXAMPLE_LASTS = timedelta(days=14)
LEVEL_FOR_DECK = {"thousand": Level.TO_1000, "ten-thousand": Level.TO_1000}

_random = SystemRandom()


class NotDealt(Exception):
    """The child may have a side game, and has none that is unfinished."""


def of_player(player: Player) -> QuerySet[Game]:
    return Game.objects.filter(side=True, seats__player=player)


def put_away(player: Player) -> None:
    """The stretch has ended or changed its name, so the next side game may be at another level."""
    clear_away(of_player(player))


def level_for(session_id: int, tablet: str) -> Level:
    """The child's, or the lower of a pair's. This reads all their play, so it is slow."""
    player = _player_at(session_id, tablet)
    if player is None:
        return Level.TO_10
    children = [child for child in (player.student, player.partner) if child]
    lessons = _level_of_cards(_setup_ahead(player))
    levels = [needs.level or lessons for needs in needs_of(children).values()]
    return min(levels, key=list(Level).index, default=lessons)


@transaction.atomic
def open_for(session_id: int, tablet: str, level: Level | None = None) -> LiveTable | None:
    """The tablet's unfinished side game, or else a new one at `level`. None if it may have none.

    Raises NotDealt if a level is needed.
    """
    try:
        session = lock_session(session_id)
    except Session.DoesNotExist:
        return None
    player = None if session.ended else _player_at(session_id, tablet)
    if player is None or _has_checkup_ahead(player):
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


def _player_at(session_id: int, tablet: str) -> Player | None:
    players = Player.objects.filter(session=session_id, tablet=tablet).exclude(tablet="")
    return players.select_related("session", "student", "partner").first()


def _table_of(player: Player) -> LiveTable | None:
    return next(iter(current_tables([player.table_id])), None) if player.table_id else None


def _setup_ahead(player: Player) -> Setup:
    table = _table_of(player)
    return table.setup if table else player.session.setup


def _has_checkup_ahead(player: Player) -> bool:
    """Teaching just before a check-up would hide what it is there to find."""
    table = _table_of(player)
    if table is None:
        return player.session.setup.game == Checkup.key
    return table.setup.game == Checkup.key and not (table.finished and table.afterwards == "stop")


def _level_of_cards(setup: Setup) -> Level:
    """One whose numbers are no larger than those of this game."""
    if setup.options.aim in tuple(Level):
        return Level(setup.options.aim)
    if setup.options.deck in LEVEL_FOR_DECK:
        return LEVEL_FOR_DECK[setup.options.deck]
    highest = setup.options.highest or HIGHEST_CARD
    within = [level for level in Level if level.highest <= highest]
    return within[-1] if within else Level.TO_10
