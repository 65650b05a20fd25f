"""What the dashboard shows of a session: its children, its tables and their games."""

import time
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from classroom.i18n.spelling import alphabetical
from classroom.live import work
from classroom.live.dashboard.figures import Figures, Reason, add_up, reasons_to_help
from classroom.live.lesson.presence import SILENT
from classroom.live.models import Attempt, Game, Player, RangeChoice, Session
from classroom.live.parts import Held, Part
from classroom.live.play.deadlines import bot_takes_over
from classroom.live.play.game_format import check_format
from classroom.live.play.sql import session_tables, tables_of_games
from classroom.live.play.tables import LiveTable, Occupant
from classroom.live.work import Work
from games.registry import GAMES

LATEST = 3
LONG_WAIT_SECONDS = 45


@dataclass
class Child:
    """One name on the dashboard. All the stretches played under it stand behind it."""

    player: Player
    gone: bool
    """Removed from a session that is still running, or a pair that has split."""
    player_ids: list[int] = field(default_factory=list)
    figures: Figures = field(default_factory=Figures)
    bot_playing: bool = False
    work: Work = field(init=False)
    row: Part = field(init=False)
    section: Part = field(init=False)
    menu: Part = field(init=False)

    @property
    def connected(self) -> bool:
        heard = self.player.online and self.player.heard_at > timezone.now() - SILENT
        return heard or (self.player.simulated and not self.player.removed)

    @cached_property
    def reasons(self) -> list[Reason]:
        return [] if self.gone or self.player.left_out else reasons_to_help(self.figures)


class Awaited(NamedTuple):
    occupant: Occupant
    seconds: int
    holds_up: bool


@dataclass
class TableCard:
    number: int | None
    live: LiveTable | None
    children: list[Child]
    waiting_for: list[Awaited]

    @property
    def bots(self) -> int:
        return sum(bool(one.bot) for one in self.live.occupants) if self.live else 0

    @property
    def longest_wait(self) -> int:
        return max((awaited.seconds for awaited in self.waiting_for), default=0)

    @property
    def holding_up(self) -> list[Occupant]:
        return [awaited.occupant for awaited in self.waiting_for if awaited.holds_up]


class Standing(NamedTuple):
    rank: int | None
    occupant: Occupant
    score: int


class PlayedGame(NamedTuple):
    id: int
    part: Part
    table: LiveTable | None
    current: bool
    standings: list[Standing]


class Latest(NamedTuple):
    id: int
    part: Part
    player: Player
    finding: Attempt | RangeChoice | None


class Dashboard:
    def __init__(self, session: Session, held: Held) -> None:
        self.session = session
        self._held = held
        self.children = _children(session)
        games = Game.objects.filter(table__session=session)
        check_format(max(games.values_list("format", flat=True), default=0))
        self._games = list(games.values_list("pk", "key", "finished", "current"))
        keys = {key for _pk, key, *_stage in self._games} or {session.setup.game}
        self.game_names = [rules.name for key, rules in GAMES.items() if key in keys]
        self.tasks = sorted({task for key in keys for task in GAMES[key].answers})
        """What the children are asked in this session's games, which decides the columns."""
        self.tables = self._tables()
        self.heading = held.part(session.number)
        for child in self.children:
            player, figures = child.player, tuple(vars(child.figures).values())
            flags = (player.wants_teacher, player.stand_in, player.left_out, bool(player.tablet))
            who = (session.number, player.pk, player.name, flags)
            state = (*who, figures, child.gone)
            child.menu = held.part(who)
            child.work = Work.of(child.player_ids, child.figures, held)
            child.row = held.part(state, child.connected, child.bot_playing, self.tasks)
            child.section = held.part(state)
        work.load(child.work for child in self.children)

    @property
    def any_answers(self) -> bool:
        return any(child.figures.attempts for child in self.children)

    @property
    def needing_help(self) -> list[Child]:
        flagged = [c for c in self.children if c.reasons or c.player.wants_teacher]
        return sorted(
            flagged,
            key=lambda c: (not c.player.wants_teacher, -sum(r.weight for r in c.reasons)),
        )

    @property
    def latest_mistakes(self) -> list[Latest]:
        found = [(child.figures.last_mistake, child) for child in self.children]
        return self._latest(found, Attempt.objects.all())

    @property
    def latest_ranges(self) -> list[Latest]:
        found = [(child.figures.last_range, child) for child in self.children]
        return self._latest(found, RangeChoice.objects.all())

    @property
    def games(self) -> list[PlayedGame]:
        names = [
            (child.player_ids, child.player.name, child.player.emblem) for child in self.children
        ]
        everyone = self._held.part(names).version
        parts = {
            pk: self._held.part(pk, finished, current and not finished, everyone)
            for pk, _key, finished, current in self._games
        }
        wanted = [pk for pk, part in parts.items() if part.wanted]
        tables = {table.game_id: table for table in tables_of_games(wanted)} if wanted else {}
        return [
            PlayedGame(pk, parts[pk], table, current, standings(table) if table else [])
            for pk, _key, _finished, current in self._games
            for table in [tables.get(pk)]
        ]

    def _latest(
        self, found: list[tuple[int, Child]], rows: QuerySet[Attempt] | QuerySet[RangeChoice]
    ) -> list[Latest]:
        """The latest finding of each of the children who made one last."""
        chosen = sorted((pair for pair in found if pair[0]), key=lambda pair: -pair[0])[:LATEST]
        parts = {
            pk: self._held.part(
                rows.model, pk, child.player.name, pk == child.figures.last_closed_range
            )
            for pk, child in chosen
        }
        loaded = rows.in_bulk([pk for pk, part in parts.items() if part.wanted])
        return [Latest(pk, parts[pk], child.player, loaded.get(pk)) for pk, child in chosen]

    def _tables(self) -> list[TableCard]:
        live = {table.id: table for table in session_tables(self.session.pk)}
        numbers = dict(self.session.tables.values_list("pk", "number"))
        seated: defaultdict[int | None, list[Child]] = defaultdict(list)
        for child in self.children:
            table_id = child.player.next_table_id or child.player.table_id
            seated[table_id if numbers.get(table_id or 0) else None].append(child)
        cards = [
            _card(number, live.get(table_id), seated[table_id])
            for table_id, number in numbers.items()
            if seated[table_id]
        ]
        return [*cards, TableCard(None, None, seated[None], [])] if seated[None] else cards


def standings(table: LiveTable) -> list[Standing]:
    state = table.snapshot.state
    rows = map(Standing, state.ranks, table.occupants, table.setup.rules.scores(state))
    # Whoever is out has either won already or lost already, and those still in come between.
    undecided = len(state.ranks) + 1 if 1 in state.ranks else 0
    return sorted(rows, key=lambda row: row.rank or undecided)


def _children(session: Session) -> list[Child]:
    children: dict[object, Child] = {}
    players = session.players.select_related("student", "partner").order_by("removed", "-pk")
    present = {child for player in players if not player.removed for child in player.children}
    for player in players:
        here = not player.paired and (session.ended or player.student_id in present)
        name = (frozenset(player.children), player.paired) if player.student_id else player
        child = children.setdefault(name, Child(player, gone=player.removed and not here))
        if not player.unsure:
            child.player_ids.append(player.pk)
    add_up(
        session.pk, {pk: child.figures for child in children.values() for pk in child.player_ids}
    )
    shown = [c for c in children.values() if not c.player.removed or c.figures != Figures()]
    return sorted(shown, key=lambda child: (alphabetical(child.player.name), child.player.pk))


def _card(number: int | None, live: LiveTable | None, children: list[Child]) -> TableCard:
    if live is None:
        return TableCard(number, None, children, [])
    now = time.time()
    taken_over = set()
    waiting_for = []
    for seat, occupant in enumerate(live.occupants):
        takeover = bot_takes_over(live, seat)
        by_bot = takeover is not None and takeover <= now
        if by_bot:
            taken_over.add(occupant.player_id)
        if (asked_at := live.snapshot.desks[seat].asked_at) is not None:
            seconds = 0 if live.session.paused else int(now - asked_at)
            slow = seconds >= LONG_WAIT_SECONDS or not occupant.online
            waiting_for.append(Awaited(occupant, seconds, slow and not by_bot))
    for child in children:
        child.bot_playing = child.player.pk in taken_over
    return TableCard(number, live, children, waiting_for)
