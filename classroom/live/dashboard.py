"""What the dashboard shows of a session: its children, its tables and their games."""

import time
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.utils import timezone

from classroom.live.deadlines import bot_takes_over
from classroom.live.figures import Figures, Reason, figures_by_player, reasons_to_help
from classroom.live.models import Attempt, Game, Player, RangeChoice, Session
from classroom.live.presence import SILENT
from classroom.live.tables import LiveTable, Occupant, live_tables, with_occupants
from games.registry import GAMES

LATEST = 3
LONG_WAIT_SECONDS = 45


@dataclass
class Child:
    """One name on the dashboard. A child who left and came back has several players behind it."""

    player: Player
    player_ids: list[int] = field(default_factory=list)
    figures: Figures = field(default_factory=Figures)
    mistakes: list[Attempt] = field(default_factory=list)
    ranges: list[RangeChoice] = field(default_factory=list)
    bot_playing: bool = False
    unchanged: bool = False
    """The page that asks has this child's work already."""

    @property
    def connected(self) -> bool:
        heard = self.player.online and self.player.heard_at > timezone.now() - SILENT
        return heard or (self.player.simulated and not self.player.removed)

    @cached_property
    def reasons(self) -> list[Reason]:
        return reasons_to_help(self.figures)

    @property
    def version(self) -> str:
        """Changes whenever the pictures of this child's work do."""
        counts = (self.figures.mistakes, self.figures.ranges, self.figures.ranges_closed)
        return "-".join(map(str, (*self.player_ids, *counts)))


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
    game: Game
    standings: list[Standing]


class Dashboard:
    def __init__(self, session: Session, known: Collection[str] = ()) -> None:
        """`known` has the versions of the parts that the page has already."""
        self.session = session
        self._known = known
        self.children = _children(session)
        self.total = sum((child.figures for child in self.children), Figures())
        self.tables = self._tables()
        self._load_work()

    @property
    def needing_help(self) -> list[Child]:
        flagged = [c for c in self.children if c.reasons or c.player.wants_teacher]
        return sorted(
            flagged,
            key=lambda c: (not c.player.wants_teacher, -sum(r.weight for r in c.reasons)),
        )

    @cached_property
    def tasks(self) -> set[str]:
        """What the children are asked in this session's games, which decides the columns."""
        played = Game.objects.filter(table__session=self.session).values_list("key", flat=True)
        keys = set(played.order_by().distinct()) or {self.session.setup.game}
        return {task for key in keys for task in GAMES[key].answers}

    @property
    def latest_mistakes(self) -> list[Attempt]:
        wrong = Attempt.objects.filter(player__session=self.session, right=False)
        return list(
            wrong.select_related("player__student", "player__partner").order_by("-pk")[:LATEST]
        )

    @property
    def latest_ranges(self) -> list[RangeChoice]:
        made = RangeChoice.objects.filter(player__session=self.session).order_by("-pk")
        return list(made.select_related("player__student", "player__partner")[:LATEST])

    @cached_property
    def games_version(self) -> str:
        games = Game.objects.filter(table__session=self.session)
        stages = list(games.values_list("finished", "current"))
        counts = (len(stages), *map(sum, zip(*stages, strict=True)), self.session.number)
        return "games-" + "-".join(map(str, counts))

    @property
    def games(self) -> list[PlayedGame] | None:
        """None if the page has them already."""
        if self.games_version in self._known:
            return None
        games = with_occupants(Game.objects.filter(table__session=self.session).defer("shuffles"))
        return [PlayedGame(game, standings(LiveTable.of(game))) for game in games]

    def _tables(self) -> list[TableCard]:
        live = {
            table.id: table
            for table in live_tables(Game.objects.filter(table__session=self.session))
        }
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

    def _load_work(self) -> None:
        by_player: dict[int, Child] = {}
        for child in self.children:
            child.unchanged = child.version in self._known
            if not child.unchanged:
                by_player |= dict.fromkeys(child.player_ids, child)
        for attempt in Attempt.objects.filter(player__in=by_player, right=False).order_by("pk"):
            by_player[attempt.player_id].mistakes.append(attempt)
        for choice in RangeChoice.objects.filter(player__in=by_player).order_by("pk"):
            by_player[choice.player_id].ranges.append(choice)


def standings(table: LiveTable) -> list[Standing]:
    state = table.snapshot.state
    rows = map(Standing, state.ranks, table.occupants, table.setup.rules.scores(state))
    return sorted(rows, key=lambda row: row.rank or 0)


def _children(session: Session) -> list[Child]:
    figures = figures_by_player(session)
    children: dict[object, Child] = {}
    for player in session.players.select_related("student", "partner").order_by("removed", "-pk"):
        if player.removed and player.pk not in figures:
            continue
        alone = player.student_id and not player.paired
        child = children.setdefault(player.student_id if alone else player, Child(player))
        child.player_ids.append(player.pk)
        child.figures += figures[player.pk]
    return sorted(
        children.values(), key=lambda child: (child.player.name.casefold(), child.player.pk)
    )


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
