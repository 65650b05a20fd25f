"""Dealing a table's next game. The caller holds the session's lock."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from random import SystemRandom

import msgspec
from django.db.models import Q, QuerySet
from django.utils import timezone
from msgspec.structs import replace

from classroom.live.learners import needs_of
from classroom.live.models import Game, Player, Session, Table
from classroom.live.play.halves import halve
from classroom.live.play.snapshot import Snapshot
from classroom.live.play.sql import save_seat, save_turns
from classroom.live.play.tables import LiveTable
from classroom.live.play.taking_turns import Rota
from games.chance import Deck
from games.errors import BadSetup
from games.learner.asking import Asker
from games.learner.level_games import workout_within
from games.learner.workouts import workout_setup
from games.presets import preset
from games.rules import State
from games.setups import Setup, next_starter

WARM_UP_SEATS = 3


def setup_for(table: Table, children: int) -> tuple[Setup, int]:
    """The rules, and the number of seats, once bots have filled it up. Raises BadSetup."""
    session = table.session
    if table.workout_data:
        return msgspec.convert(table.workout_data, Setup), 1
    setup = msgspec.convert(table.setup_data, Setup) if table.setup_data else session.setup
    if table.deck is not None and not setup.options.aim:
        setup = setup.with_deck(table.deck)
    if setup.rules.alone:
        setup.rules.check(max(children, 1), setup.options)
        return setup, 1
    setup = setup.with_together(session.setup.options.together)
    if session.kind != Session.Kind.LESSON:
        wanted = session.table_size
    else:
        wanted = min(WARM_UP_SEATS, session.table_size) if table.number is None else 0
    seats = max(children, wanted, setup.rules.players[0])
    name = table.preset or ("" if table.setup_data else session.preset)
    if name and seats in setup.rules.players:
        # A smaller table plays by the rules that the teacher saw on the form.
        size, options = max(seats, session.table_size), setup.options
        setup = preset(setup.game, name, size, options.together, options.deck)
    try:
        setup.rules.check(seats, setup.options)
    except BadSetup:
        if table.number is not None:
            raise
        # A group's few cards may not go round the usual bots.
        seats = max(children, setup.rules.players[0])
        setup.rules.check(seats, setup.options)
    return setup, seats


def has_room_for(table: Table, children: int) -> bool:
    try:
        setup_for(table, children)
    except BadSetup:
        return False
    return True


def deal(
    table: Table,
    players: Sequence[Player],
    first: int | None = None,
    after: int = 0,
    rotas: Mapping[int, Rota] | None = None,
) -> Game:
    """Seat `players` in this order. `after` is the number of the table's last snapshot.

    `rotas` has, by seat, how far each pair had come in sharing out its questions.
    """
    setup, seats = setup_for(table, len(players))
    setup = _aimed(setup, table, players)
    random = SystemRandom()
    first = random.randrange(len(players)) if first is None else first % seats
    shuffler = Asker(random)
    state = setup.rules.start(seats, first, setup.options, shuffler)
    now = timezone.now()
    game = new_game(table, setup, first, shuffler.made, state, now, rotas)
    game.number, game.due_at = after + 1, now
    game.save()
    fill_seats(game, [*players, *[None] * (seats - len(players))], table.session.bot_level)
    for player in players:
        halve(player)
        if player.stand_in and not state.tells_right:
            # No bot takes a check-up, so the seat is the child's again.
            Player.objects.filter(pk=player.pk).update(stand_in=False)
    return game


def warm_up(player: Player, coming_to: Table, workout: Setup | None = None) -> None:
    """Give the child a table to themselves, with a workout or bots, until they go to theirs."""
    table = Table(session=coming_to.session, workout_data=workout and msgspec.to_builtins(workout))
    _take_rules(table, coming_to)
    player.table, player.next_table = table, coming_to
    player.save(update_fields=["table", "next_table"])
    deal(table, [player])


def _take_rules(table: Table, of: Table) -> None:
    table.preset, table.setup_data, table.deck, table.group = (
        of.preset,
        of.setup_data,
        of.deck,
        of.group,
    )
    table.save()


def in_workouts(players: QuerySet[Player]) -> QuerySet[Player]:
    """Those of them who have yet to finish the workout that comes before their game."""
    return players.filter(
        removed=False,
        table__workout_data__isnull=False,
        table__games__current=True,
        table__games__finished=False,
    )


def lacks_aim(setup: Setup) -> bool:
    return "aim" in setup.rules.option_names and not setup.options.aim


def _aimed(setup: Setup, table: Table, players: Sequence[Player]) -> Setup:
    """A workout with no aim is at the child's level, or at the lower of a pair's.

    With no level, it has the numbers of the game that follows, or else of the class's.
    """
    if not lacks_aim(setup):
        return setup
    students = [child for player in players for child in (player.student, player.partner) if child]
    levels = [needs.level for needs in needs_of(students).values() if needs.level]
    if levels:
        return workout_setup(min(levels, key=lambda level: level.step))
    follows = table.workout_data and msgspec.convert(table.setup_data, Setup | None)
    return workout_within(follows or table.session.card_setup or setup)


def new_game(
    table: Table,
    setup: Setup,
    first: int,
    shuffles: Sequence[Deck],
    state: State,
    at: datetime,
    rotas: Mapping[int, Rota] | None = None,
) -> Game:
    snapshot = Snapshot.dealt(state, setup.rules.asked(state), at.timestamp())
    for seat, rota in (rotas or {}).items():
        snapshot = snapshot.with_desk(seat, replace(snapshot.desks[seat], rota=rota))
    return Game(
        table=table,
        key=setup.game,
        deck=setup.deck.key,
        setup_data=msgspec.to_builtins(setup),
        first=first,
        shuffles=shuffles,
        started_at=at,
        snapshot=snapshot.write(),
        number=1,
    )


def fill_seats(game: Game, players: Sequence[Player | None], bot_level: str) -> None:
    for number, player in enumerate(players):
        save_seat(game.pk, number, player.pk if player else None, "" if player else bot_level)


def clear_away(games: QuerySet[Game]) -> None:
    """Take games off their tables' screens. Their moves are kept, finished or not."""
    games.filter(current=True).update(current=False, due_at=None)


def deal_again(session: Session, last: LiveTable) -> bool:
    """Deal the game after `last`. Returns whether latecomers moved to the table for it."""
    game = Game.objects.select_related("table").defer("shuffles", "snapshot").get(pk=last.game_id)
    table = game.table
    table.session = session
    clear_away(Game.objects.filter(pk=game.pk))
    if table.workout_data:
        _leave_workout(table, last)
        return True

    seats = {occupant.player_id: seat for seat, occupant in enumerate(last.occupants)}
    players = sorted(
        _ready_for(table), key=lambda player: seats.get(player.pk, len(last.occupants))
    )
    latecomers = [player for player in players if player.next_table_id == table.pk]
    for player in players:
        if player in latecomers:
            _bring(player, table)
        elif player.pk in seats:
            player.turns += last.snapshot.state.turns[seats[player.pk]]
            save_turns(player.pk, player.turns)
    if players:
        so_far = [player.turns for player in players]
        alone = len(players) == 1
        first = game.first + 1 if alone else next_starter(game.first % len(players), so_far)
        rotas = {
            seat: rota.for_next_game()
            for seat, player in enumerate(players)
            if player.pk in seats and (rota := last.snapshot.desks[seats[player.pk]].rota)
        }
        deal(table, players, first, after=last.number, rotas=rotas)
    return bool(latecomers)


def _leave_workout(table: Table, last: LiveTable) -> None:
    """The first child to be ready begins their table's game. After that, one comes late to it."""
    player = table.players.filter(removed=False).first()
    if player is None or (coming_to := player.next_table) is None:
        return
    if coming_to.games.filter(current=True).exists():
        table.workout_data = None
        _take_rules(table, coming_to)
        deal(table, [player], after=last.number)
        return
    coming_to.session, players = table.session, _ready_for(coming_to)
    for player in players:
        _bring(player, coming_to)
    deal(coming_to, players)


def _ready_for(table: Table) -> list[Player]:
    coming = Player.objects.filter(Q(table=table) | Q(next_table=table), removed=False)
    return list(coming.exclude(pk__in=in_workouts(Player.objects.filter(next_table=table))))


def _bring(player: Player, table: Table) -> None:
    clear_away(Game.objects.filter(table=player.table_id))
    player.table, player.next_table, player.turns = table, None, 0
    player.save(update_fields=["table", "next_table", "turns"])
