"""The dashboard's parts. Nothing here reads the database."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from django.utils import timezone

from classroom.i18n.spelling import alphabetical
from classroom.live.dashboard.alone_parts import (
    CheckupSoFar,
    at_tables_alone,
    checkup_parts,
    checkup_so_far,
    workout_parts,
)
from classroom.live.dashboard.board import Board, PlayedGame
from classroom.live.dashboard.child_parts import Layout, dashboard_part, part_name, section_of
from classroom.live.dashboard.page_parts import Part, Parts, Wait
from classroom.live.dashboard.reading import PlayerRow
from classroom.live.dashboard.rows import DashboardRow, Figures
from classroom.live.lesson.labels import highest_of, numbers_label
from classroom.live.play.deadlines import bot_takes_over
from classroom.live.play.finding_rows import AttemptRow, RangeRow
from classroom.live.play.tables import LiveTable, Occupant
from games.alone import Checkup
from games.decks import deck_named
from games.registry import RULES
from games.setups import Setup
from games.tasks import TASKS
from games.tasks.base import Column

LATEST = 3
COUNTED_WAIT_SECONDS = 20
LONG_WAIT_SECONDS = 45


def dashboard_parts(board: Board, so_far: CheckupSoFar | None = None) -> Parts:
    """Those at the top of the page come first."""
    session, rows = board.room.session, board.rows
    keys = {game.key for game in board.games.values()} or {session.setup.game}
    names = [rules.name for key, rules in RULES.items() if key in keys]
    columns = _columns(board, {key for key in keys if not RULES[key].alone} or keys)
    decks = board.decks
    layout = Layout(columns, mixed=len(decks) > 1)
    only_deck = None if layout.mixed else min(decks)
    sections: Parts = {}
    for row in rows:
        sections |= section_of(session, row, layout).parts
    checking, alone = session.setup.game == Checkup.key, at_tables_alone(board)
    for row, pk in alone.items():
        live = board.tables.get(pk)
        again = live and live.is_checkup and live.finished and pk
        name = f"child-{row.player.pk}"
        sections[name] = dashboard_part(
            "child", **sections[name].values, alone=True, again=again, up_next=live and live.up_next
        )
    at_cards = [
        row
        for row in rows
        if row not in alone and (row.by_deck or not row.player.removed) and not checking
    ]
    tables = _tables(board, at_cards, layout)
    checkup = checkup_parts(board, so_far or checkup_so_far(board))
    workouts = workout_parts(board, alone)
    mistakes = [] if session.ended or checking else _latest(rows, attrgetter("mistakes"))
    ranges = [] if session.ended or checking else _latest(rows, attrgetter("ranges"))
    parts = {
        "page": dashboard_part(
            "body",
            session=session,
            number=session.number,
            game_names=names,
            deck=only_deck and deck_named(only_deck).name,
            columns=columns,
            rivals=board.room.rivals,
            questions=board.questions,
            tables=[name for name in tables if name.startswith("table-")],
            any_mistakes=bool(mistakes),
            any_ranges=bool(ranges),
            checking=checking,
            any_checkup=bool(checkup),
            any_workouts=bool(workouts),
            any_hands=checking and any(row.player.wants_teacher for row in rows),
        ),
        "help": _help(board, layout),
    }
    for kind, latest in (("mistakes", mistakes), ("ranges", ranges)):
        if latest:
            parts[f"latest-{kind}"] = dashboard_part(f"latest_{kind}", latest=latest)
            parts |= {name: sections[name] for _pk, name, _player in latest}
    parts |= checkup | workouts | tables
    parts["children"] = dashboard_part(
        "children", checking=checking, ids=[row.player.pk for row in rows]
    )
    return parts | sections | _games(board, only_deck)


def _columns(board: Board, keys: set[str]) -> list[Column]:
    asked = {task for key in keys for task in RULES[key].tasks}
    setups = [board.room.session.setup, *(table.setup for table in board.tables.values())]
    asked_together = {task for it in setups if it.options.together for task in it.rules.tasks}
    return [
        column
        for task in TASKS.values()
        if task in asked
        for column in task.columns
        if not task.only_together
        or task in asked_together
        or any(row.counts.under(column) for row in board.rows)
    ]


def _latest(
    rows: list[DashboardRow], findings: Callable[[Figures], Sequence[AttemptRow | RangeRow]]
) -> list[tuple[int, str, PlayerRow]]:
    """The latest finding of each of the children who made one last."""
    lasts = []
    for row in rows:
        if found := next(filter(None, map(findings, row.by_deck.values())), None):
            lasts.append((found[-1], row.player))
    lasts.sort(key=lambda last: -last[0].pk)
    return [(finding.pk, part_name(finding), player) for finding, player in lasts[:LATEST]]


def _help(board: Board, layout: Layout) -> Part:
    checking = board.room.session.setup.game == Checkup.key
    needing_help = [
        (
            row.player,
            [
                (layout.name_of(deck, row.by_deck[deck].highest), why)
                for deck, why in row.reasons_by_deck.items()
            ],
        )
        for row in board.needing_help
        if row.player.wants_teacher or not checking
    ]
    answers = (figures.counts.attempts for row in board.rows for figures in row.by_deck.values())
    return dashboard_part(
        "help",
        needing_help=needing_help,
        any_answers=any(answers) or any(row.has_played and not row.by_deck for row in board.rows),
    )


def _tables(board: Board, at_cards: list[DashboardRow], layout: Layout) -> Parts:
    numbers = board.room.table_numbers
    seated: dict[int | None, list[DashboardRow]] = {pk: [] for pk in (*numbers, None)}
    for row in at_cards:
        table_id = row.player.next_table_id or row.player.table_id
        seated[table_id if numbers.get(table_id or 0) else None].append(row)
    live = {table.id: table for table in board.tables.values()}
    parts: Parts = {}
    for pk, rows in seated.items():
        if rows:
            parts |= _table(board, numbers.get(pk or 0) or 0, live.get(pk or 0), rows, layout)
    return parts


def _table(
    board: Board,
    number: int,
    live: LiveTable | None,
    rows: list[DashboardRow],
    layout: Layout,
) -> Parts:
    """Number 0 has the children who are not seated."""
    now = timezone.now().timestamp()
    occupants = live.occupants if live else ()
    taken_over, waiting_for, holding_up, since = set(), [], [], now
    for seat, occupant in enumerate(occupants):
        assert live
        takeover = bot_takes_over(live, seat)
        if by_bot := takeover is not None and takeover <= now:
            taken_over.add(occupant.player_id)
        if (asked_at := live.snapshot.desks[seat].asked_at) is not None:
            asked_at = now if live.session.paused else asked_at
            since = min(since, asked_at)
            waiting_for.append(live.answerer(seat) or occupant)
            # A question on another's turn lapses by itself.
            goes_on = by_bot or live.snapshot.state.is_extra(seat)
            if (now - asked_at >= LONG_WAIT_SECONDS or not occupant.online) and not goes_on:
                holding_up.append(occupant)
    groups, lines = _lines(board, live.setup if live else None, rows, layout, taken_over)
    parts = {
        f"table-{number}": dashboard_part(
            "table",
            number=number,
            columns=layout.columns,
            bots=sum(bool(one.bot) for one in occupants),
            groups=groups,
            holding_up=holding_up[:2],
        ),
        f"waiting-{number}": dashboard_part(
            "waiting",
            number=number,
            group=live and board.room.group_names.get(live.id),
            finished_id=live and live.finished and live.game_id,
            waiting_for=waiting_for,
            long=bool(holding_up),
            wait=Wait(int(since)) if now - since >= COUNTED_WAIT_SECONDS else None,
        ),
    }
    return parts | lines


def _lines(
    board: Board,
    setup: Setup | None,
    rows: list[DashboardRow],
    layout: Layout,
    taken_over: set[int | None],
) -> tuple[list[tuple[str, list[tuple[str, bool]]]], Parts]:
    """The children's lines, grouped by deck. All have one for that of `setup`, now on the table."""
    groups: dict[str, list[tuple[str, bool]]] = {}
    parts: Parts = {}
    usual = next((key for row in rows for key in row.by_deck), board.room.session.setup.deck.key)
    for row in rows:
        player, section = row.player, section_of(board.room.session, row, layout)
        first = next(iter(row.by_deck), usual) if setup is None else setup.deck.key
        part = section.lines.get(first, section.blank_line)
        if player.seat_holder_id in taken_over:
            part = dashboard_part("row", **part.values, bot_playing=True)
        parts[name := f"row-{player.pk}"] = part
        flagged = first in row.reasons_by_deck or player.wants_teacher
        groups.setdefault(first, []).append((name, flagged))
        for key, line in section.lines.items():
            if key != first:
                parts[name := f"row-{player.pk}-{key}"] = dashboard_part(
                    "row", **line.values, again=True
                )
                groups.setdefault(key, []).append((name, key in row.reasons_by_deck))

    def heading(deck: str) -> str:
        played = [row.by_deck[deck].highest for row in rows if deck in row.by_deck]
        dealt = [setup.options.highest] if setup and setup.deck.key == deck else []
        return layout.name_of(deck, highest_of(played + dealt))

    return [(heading(deck), lines) for deck, lines in groups.items()], parts


def _games(board: Board, only_deck: str | None) -> Parts:
    players = {player.pk: player for player in board.room.players}
    parts, alone = {}, []
    for pk, game in sorted(board.games.items()):
        if not game.alone:
            parts[f"game-{pk}"] = _game(pk, game, players, only_deck)
        elif names := {players[it].name for it in board.played_by[pk] & players.keys()}:
            alone.append((sorted(names), RULES[game.key].name, pk))
    listed = dashboard_part("games", names=list(parts), any_alone=bool(alone))
    if alone:
        alone.sort(key=lambda it: alphabetical(it[0][0]))
        parts["games-alone"] = dashboard_part("games_alone", games=alone)
    return {"games": listed, **parts}


def _game(pk: int, game: PlayedGame, players: dict[int, PlayerRow], only_deck: str | None) -> Part:
    def named_now(occupant: Occupant) -> tuple[str, str]:
        """A game that is over is not read again when a child is renamed or deleted."""
        who = occupant if occupant.bot else players.get(occupant.player_id or 0)
        who = who or Occupant.no_child(0, "")
        return who.name, who.emblem

    return dashboard_part(
        "game",
        id=pk,
        label=game.label,
        rules=RULES[game.key],
        deck=game.deck != only_deck and numbers_label(deck_named(game.deck), game.highest),
        finished=game.finished,
        current=game.stage.current,
        standings=[(rank, *named_now(who), who.bot, score) for rank, who, score in game.standings],
    )
