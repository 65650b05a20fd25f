"""Between stored games and format 1 records."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F

from classroom.live.lesson.stretches import players_by_move
from classroom.live.models import Game, Player, Table
from classroom.live.play.dealing import fill_seats, new_game
from classroom.live.play.finding_sql import Credit, save_findings
from classroom.live.play.game_format import check_format
from classroom.live.play.sql import save_move, tables_of_games
from classroom.live.play.tables import LiveTable, Occupant
from games.comebacks import Comeback, with_comeback
from games.findings import Finding
from games.patterns.with_support import was_supported
from games.records import FORMAT, Record, Step, questions_of, steps
from games.rules import Outcome
from games.setups import Setup

TIME_FOR_A_MOVE = timedelta(seconds=4)


def record_of(game: Game) -> Record:
    # The moves are read first: a move made meanwhile can then only leave a shuffle to spare.
    moves = list(game.moves.values_list("data", "half_id"))
    game.refresh_from_db(fields=["shuffles", "format"])
    check_format(game.format)
    (table,) = tables_of_games([game.pk])
    seats, children = _names(table.occupants, _halves(game))
    if table.is_checkup:
        seats, moves = [_taker(game, table, moves)], [(data, None) for data, _half in moves]
    return Record(
        format=FORMAT,
        game=game.key,
        players=seats,
        first=game.first,
        options=game.setup.options,
        shuffles=game.shuffles,
        moves=[data | {"answerer": children.get(half)} if half else data for data, half in moves],
        questions=questions_of(table.snapshot.state),
    )


@transaction.atomic
def save_record(
    table: Table,
    players: Sequence[Player | None],
    record: Record,
    started_at: datetime,
    setup: Setup | None = None,
) -> Game:
    """Store a game that was played elsewhere. `players` has None for each bot."""
    _deal, *made = all_steps = list(steps(record))
    setup = setup or Setup(record.game, record.options)
    last = all_steps[-1].state
    game = new_game(table, setup, record.first, record.shuffles, last, started_at)
    game.current, game.finished = False, last.finished
    game.save()
    fill_seats(game, players, "gentle")
    seated = [player.pk if player else None for player in players]
    took_ms = TIME_FOR_A_MOVE // timedelta(milliseconds=1)
    for data, step in zip(record.moves, made, strict=True):
        at = started_at + step.number * TIME_FOR_A_MOVE
        save_move(game.pk, step.number, data, at, took_ms)
        credit = Credit(seated[data["seat"]], was_supported(data))
        save_findings(_findings(step), credit, game.pk, step.number, at, took_ms)
    return game


@transaction.atomic
def rebuild_findings(game: Game) -> None:
    """Work out the game's attempts, ranges and signs again from its moves."""
    # The new number tells the reports that the game has changed, and its lock holds moves back.
    Game.objects.filter(pk=game.pk).update(number=F("number") + 1)
    game.refresh_from_db(fields=["number"])
    _deal, *made = steps(record_of(game))
    for found in (game.attempts, game.ranges, game.signs, game.comebacks):
        found.all().delete()
    players, halves = players_by_move(game), _halves(game)
    for move, step in zip(game.moves.all(), made, strict=True):
        if move.half_id is None:
            player_id = players(move.number)[move.data["seat"]]
        else:
            player_id = move.half_id if move.half_id in halves else None
        credit = Credit(player_id, was_supported(move.data))
        save_findings(_findings(step), credit, game.pk, move.number, move.at, move.took_ms)


def _findings(step: Step) -> Sequence[Finding | Comeback]:
    assert step.mover
    assert step.move
    return with_comeback(step.mover, step.move, Outcome(step.state, step.findings))


def _taker(game: Game, table: LiveTable, moves: Sequence[tuple[object, int | None]]) -> str:
    """A check-up is one child's, whoever else has had its tablet."""
    if not moves:
        return (table.answerer(0) or table.occupants[0]).name
    pk = moves[-1][1] or players_by_move(game)(len(moves))[0]
    player = Player.objects.filter(pk__in=[pk]).first()
    return (player or Occupant.no_child(0, "")).name


def _halves(game: Game) -> dict[int, Player]:
    """Those of the pairs who took turns in this game, but for deleted children's."""
    halves = Player.objects.filter(pk__in=game.moves.values("half_id"))
    return halves.select_related("student").in_bulk()


def _names(
    occupants: Sequence[Occupant], halves: Mapping[int, Player]
) -> tuple[list[str], dict[int, str]]:
    """For each seat, and for each half. Two of one name are told apart by their emblems."""
    namesakes = {(who.name, who.emblem) for who in halves.values()}
    namesakes -= {(who.name, who.emblem) for who in occupants}
    names = [who.name for who in occupants] + [name for name, _emblem in namesakes]

    def told_apart(who: Occupant | Player, always: bool = False) -> str:
        return f"{who.name} {who.emblem}" if always or names.count(who.name) > 1 else who.name

    seats = [told_apart(who, always=bool(who.bot)) for who in occupants]
    return seats, {pk: told_apart(half) for pk, half in halves.items()}
