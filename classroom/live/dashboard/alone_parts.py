"""The dashboard's parts for children who play alone: in a check-up, or in workouts."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from django.utils import timezone

from classroom.live.dashboard.board import Board, PlayedGame, Questions
from classroom.live.dashboard.checkup_work import CheckupWork
from classroom.live.dashboard.child_parts import dashboard_part
from classroom.live.dashboard.page_parts import Part, Parts, Wait
from classroom.live.dashboard.rows import DashboardRow
from classroom.live.play.tables import LiveTable
from games.alone import Checkup, Workout
from games.decks import deck_named
from games.learner.levels import Level
from games.learner.topics import OTHER_DECKS
from games.learner.workouts import AIMS, title
from games.patterns import Pattern, advice_for

IDLE_SECONDS = 90


class Progress(NamedTuple):
    """How far a child has come in a check-up or a workout."""

    stage: Literal["not begun", "up next", "going", "stopped", "finished"]
    questions: Questions | None = None
    idle: Wait | None = None


class Named(NamedTuple):
    """A child, in the class's picture of a check-up."""

    pk: int
    emblem: str
    name: str
    finished: bool


class CheckupSoFar(NamedTuple):
    """What the class's levels and patterns rest on. Later moves do not change it."""

    children: list[tuple[Named, CheckupWork]]
    decks: set[str]
    under_way: bool


def in_checkup(board: Board) -> dict[DashboardRow, Progress]:
    """While it is the session's game, everyone. Afterwards, those who answered any of it."""
    checking = board.room.session.setup.game == Checkup.key
    live = {table.id: table for table in board.tables.values() if table.is_checkup}
    return {
        row: _checkup_progress(board, row, live.get(row.player.table_id or 0))
        for row in board.rows
        if row.checkup or (checking and not row.gone)
    }


def at_tables_alone(board: Board) -> dict[DashboardRow, int]:
    """Those whose table has, or last had, a check-up or a workout, each with that game's id."""
    in_order = sorted(board.games.items(), key=lambda it: (it[1].stage.current, it[0]))
    latest = {game.table_id: pk for pk, game in in_order}
    games = ((row, latest.get(row.player.table_id or 0)) for row in board.rows)
    return {row: pk for row, pk in games if pk and board.games[pk].alone}


def checkup_so_far(board: Board) -> CheckupSoFar:
    session = board.room.session
    children = [
        (Named(one.pk, one.emblem, one.name, progress.stage == "finished"), row.checkup)
        for row, progress in in_checkup(board).items()
        if row.checkup and not (one := row.player).left_out
    ]
    decks = {game.deck for game in board.games.values() if game.key == Checkup.key}
    under_way = session.setup.game == Checkup.key and not session.ended
    return CheckupSoFar(children, decks or {session.setup.deck.key}, under_way)


def checkup_parts(board: Board, so_far: CheckupSoFar) -> Parts:
    children, session = in_checkup(board), board.room.session
    checking = session.setup.game == Checkup.key
    if not children and not checking:
        return {}
    tiles = {f"checkup-{row.player.pk}": _tile(board, row, it) for row, it in children.items()}
    return {
        "checkup": dashboard_part("checkup", names=list(tiles), own_heading=not checking),
        "checkup-finished": dashboard_part(
            "finished",
            finished=sum(it.stage == "finished" for it in children.values()),
            children=len(children),
            under_way=so_far.under_way,
        ),
        "checkup-levels": _levels(so_far),
        "checkup-patterns": _patterns(so_far),
        **tiles,
    }


def workout_parts(board: Board, alone: Mapping[DashboardRow, int]) -> Parts:
    """One panel for each group's workout."""
    room, tiles = board.room, {}
    panels: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for row, pk in alone.items():
        game, player = board.games[pk], row.player
        if game.alone and game.key == Workout.key:
            then = room.table_numbers.get(player.next_table_id or 0)
            progress = _progress(game, board.tables.get(pk))
            tiles[name := f"workout-{player.pk}"] = _tile(
                board, row, progress, workout=True, then=then
            )
            aim = title(AIMS[game.alone.aim]) if game.alone.aim in AIMS else ""
            panels[room.group_names.get(game.table_id, ""), aim].append(name)
    listed = [(*heading, names) for heading, names in sorted(panels.items())]
    return {"workouts": dashboard_part("workouts", panels=listed), **tiles} if tiles else {}


def _checkup_progress(board: Board, row: DashboardRow, live: LiveTable | None) -> Progress:
    if live and not row.player.removed:
        answerer, up_next = live.answerer(0), live.up_next
        if answerer is None or answerer.half_id == row.player.pk:
            return _progress(board.games[live.game_id], live)
        if up_next:
            return Progress("up next")
    game = row.checkup and board.games.get(row.checkup.last_game)
    return _progress(game, None) if game else Progress("not begun")


def _progress(game: PlayedGame, live: LiveTable | None) -> Progress:
    if game.finished:
        return Progress("finished", game.alone)
    if live is None:
        return Progress(
            "stopped" if game.alone and game.alone.answered else "not begun", game.alone
        )
    asked_at = None if live.session.paused else live.snapshot.desks[0].asked_at
    idle = asked_at and timezone.now().timestamp() - asked_at >= IDLE_SECONDS
    wait = Wait(int(asked_at)) if asked_at and idle else None
    return Progress("going", game.alone, wait)


def _tile(board: Board, row: DashboardRow, progress: Progress, **more: object) -> Part:
    ended = board.room.session.ended
    return dashboard_part("alone", player=row.player, progress=progress, ended=ended, **more)


def _levels(so_far: CheckupSoFar) -> Part:
    children, decks, under_way = so_far
    others = [deck.value for deck in OTHER_DECKS if deck in decks]
    levels: dict[Level, list[Named]] = {level: [] for level in Level if decks - set(others)}
    by_deck: dict[str, dict[str, list[Named]]] = {
        deck: {"not yet": [], "secure": []} for deck in others
    }
    untold: list[Named] = []
    supported = False
    for child, work in children:
        standing = work.standing
        places = [by_deck[deck][it] for deck, it in standing.decks.items() if deck in by_deck]
        places += [levels[standing.level]] if standing.level in levels else []
        for place in places or [untold]:
            place.append(child)
        supported |= not places and work.supported > 0
    return dashboard_part(
        "levels",
        levels=[(level.label, named) for level, named in levels.items()],
        decks=[
            (deck_named(deck).name, it["not yet"], it["secure"]) for deck, it in by_deck.items()
        ],
        untold=untold,
        supported=supported,
        under_way=under_way,
        any_unfinished=not all(child.finished for child, _work in children),
    )


def _patterns(so_far: CheckupSoFar) -> Part:
    children, _decks, under_way = so_far
    found: defaultdict[tuple[int, str], list[Named]] = defaultdict(list)
    order: Sequence[Pattern] = list(Pattern)
    for child, work in children:
        for pattern, deck, plain in work.patterns:
            if plain or child.finished or not under_way:
                found[order.index(pattern), advice_for(pattern, deck).title].append(child)
    patterns = [(text, named) for (_place, text), named in sorted(found.items())]
    return dashboard_part("patterns", patterns=patterns, under_way=under_way)
