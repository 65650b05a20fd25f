"""A table as it is now, read from the database into one immutable value."""

from collections.abc import Mapping
from typing import Literal

from django.db.models import Prefetch, QuerySet
from django.utils import translation
from django.utils.translation import gettext, gettext_noop
from msgspec import Struct

from classroom.live.models import Game, Player, Seat, Session
from classroom.live.snapshot import Snapshot
from games.setups import Setup

BOT_EMBLEM = "🤖"
DELETED_EMBLEM = "👤"
BOT_NAMES = (
    # Translators: this and the next nine are the names of friendly robots.
    gettext_noop("Bolt"),
    gettext_noop("Pixel"),
    gettext_noop("Gizmo"),
    gettext_noop("Sprocket"),
    gettext_noop("Widget"),
    gettext_noop("Beep"),
    gettext_noop("Rivet"),
    gettext_noop("Sparky"),
    gettext_noop("Cog"),
    gettext_noop("Zip"),
)


class Occupant(Struct, frozen=True):
    """Whoever has a seat: a child, or a bot."""

    name: str
    emblem: str
    bot: str = ""
    """The level, if the seat is a bot's own."""
    player_id: int | None = None
    tablet: str = ""
    online: bool = False
    since: float = 0
    stand_in: bool = False
    wants_teacher: bool = False
    turns: int = 0
    simulation: object = None

    @classmethod
    def of_player(cls, player: Player) -> "Occupant":
        simulation = player.student.simulation if player.student and not player.tablet else None
        return cls(
            name=player.name,
            emblem=player.emblem,
            player_id=player.pk,
            tablet=player.tablet,
            online=player.online or simulation is not None,
            since=player.since.timestamp(),
            stand_in=player.stand_in or player.removed,
            wants_teacher=player.wants_teacher,
            turns=player.turns,
            simulation=simulation,
        )

    @classmethod
    def of_seat(cls, seat: Seat) -> "Occupant":
        if seat.player:
            return cls.of_player(seat.player)
        if seat.bot:
            return cls(gettext(BOT_NAMES[seat.number]), BOT_EMBLEM, bot=seat.bot)
        return cls(gettext("Someone"), DELETED_EMBLEM, stand_in=True)

    @property
    def present(self) -> bool:
        return self.online and not self.stand_in


class LiveSession(Struct, frozen=True):
    id: int
    number: int
    kind: str
    game: str
    language: str
    ended: bool
    paused: bool
    finishing: bool
    time_limit: int | None

    @classmethod
    def of(cls, session: Session) -> "LiveSession":
        return cls(
            id=session.pk,
            number=session.number,
            kind=session.kind,
            game=session.setup.game,
            language=session.school_class.language,
            ended=session.ended,
            paused=session.paused_at is not None,
            finishing=session.finishing,
            time_limit=session.time_limit,
        )


class LiveTable(Struct, frozen=True):
    """Whatever changes any of this also raises the game's `number`."""

    session: LiveSession
    id: int
    label: int | None
    game_id: int
    number: int
    setup: Setup
    occupants: tuple[Occupant, ...]
    snapshot: Snapshot

    @classmethod
    def of(cls, game: Game) -> "LiveTable":
        session, setup = LiveSession.of(game.table.session), game.setup
        with translation.override(session.language):
            occupants = tuple(Occupant.of_seat(seat) for seat in game.seats.all())
        snapshot = Snapshot.read(game.snapshot, setup)
        table = game.table
        return cls(
            session, table.pk, table.number, game.pk, game.number, setup, occupants, snapshot
        )

    @property
    def asked(self) -> Mapping[int, str]:
        return self.setup.rules.asked(self.snapshot.state)

    @property
    def finished(self) -> bool:
        return self.snapshot.state.finished

    @property
    def afterwards(self) -> Literal["again", "deal", "stop"]:
        """What follows this game."""
        if self.session.finishing:
            return "stop"
        turns = self.snapshot.state.turns
        short = any(
            occupant.present and occupant.turns + turns[seat] < self.setup.min_turns
            for seat, occupant in enumerate(self.occupants)
        )
        return "deal" if short else "again"

    def task(self, seat: int) -> str:
        """Names what the seat answers next. Only the seat's own moves change it."""
        return f"{self.game_id}-{self.snapshot.desks[seat].moves}"

    def seat_of(self, tablet: str) -> int | None:
        seats = (seat for seat, who in enumerate(self.occupants) if who.tablet == tablet)
        return next(seats, None) if tablet else None


def with_occupants(games: QuerySet[Game]) -> QuerySet[Game]:
    seats = Seat.objects.select_related("player__student", "player__partner")
    return games.select_related("table__session__school_class").prefetch_related(
        Prefetch("seats", seats)
    )


def live_tables(games: QuerySet[Game]) -> list[LiveTable]:
    """The tables at which any of `games` is the current one."""
    current = with_occupants(games.filter(current=True).defer("shuffles"))
    return [LiveTable.of(game) for game in current]


def lock_table(game_id: int) -> LiveTable | None:
    """Read a table to change it. None if the game has been replaced or the session has ended."""
    # Two children can answer the same range at once: the second waits here for the first.
    tables = live_tables(Game.objects.filter(pk=game_id).select_for_update(of=["self"]))
    return tables[0] if tables else None
