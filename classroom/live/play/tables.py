"""A table as it is now, as one immutable value."""

from collections.abc import Mapping
from typing import Literal

from django.utils.translation import gettext, gettext_noop
from msgspec import Struct
from msgspec.structs import replace

from classroom.live.play.finding_rows import Stored
from classroom.live.play.snapshot import Snapshot
from classroom.live.play.taking_turns import CHECKUP, Rota
from classroom.rosters.supports import Support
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


class Answerer(Struct, frozen=True):
    """One child of a pair that takes turns."""

    half_id: int
    name: str
    emblem: str
    blocks: bool = False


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
    simulation: str | None = None
    """For a simulated child whom the server plays, how, as JSON."""
    support: Support = Support()
    answerers: tuple[Answerer, ...] = ()

    @classmethod
    def no_child(cls, seat: int, bot: str) -> "Occupant":
        """A bot's own seat, or one whose child has been deleted."""
        if bot:
            return cls(gettext(BOT_NAMES[seat]), BOT_EMBLEM, bot=bot)
        return cls(gettext("Someone"), DELETED_EMBLEM, stand_in=True)

    @property
    def supported(self) -> bool:
        """Whether a right answer here may not be the child's own doing."""
        return self.support.blocks or bool(self.answerers)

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
    limit_set_at: float = 0
    """When the time limit was last changed. Time from before that does not count towards it."""
    together: bool = False
    deck: str | None = None
    silent: bool = False
    grouped: bool = False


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
    found: tuple[Stored, ...] = ()
    """What the move that made this value stored, for the dashboard."""
    side: bool = False
    game_follows: bool = False
    """It is a workout, after which its child goes to their group's table."""

    @property
    def asked(self) -> Mapping[int, str]:
        return self.setup.rules.asked(self.snapshot.state)

    @property
    def finished(self) -> bool:
        return self.snapshot.state.finished

    @property
    def is_checkup(self) -> bool:
        return self.setup.game == CHECKUP

    @property
    def up_next(self) -> Answerer | None:
        """The second of a pair, while they have still to take the check-up."""
        rota = self.rota(0) if self.is_checkup else None
        return self.occupants[0].answerers[1 - rota.child] if rota and rota.owed else None

    @property
    def afterwards(self) -> Literal["again", "deal", "stop"]:
        """What follows this game."""
        if self.session.finishing or (self.is_checkup and not self.up_next):
            return "stop"
        turns = self.snapshot.state.turns
        short = any(
            occupant.present and occupant.turns + turns[seat] < self.setup.min_turns
            for seat, occupant in enumerate(self.occupants)
        )
        return "deal" if short or self.game_follows else "again"

    def task(self, seat: int) -> str:
        """Names what the seat answers next. Only the seat's own moves change it."""
        return f"{self.game_id}-{self.snapshot.desks[seat].moves}"

    def rota(self, seat: int) -> Rota | None:
        """With what the seat is asked now given out. None unless that is a pair taking turns."""
        if not self.occupants[seat].answerers:
            return None
        desk, state = self.snapshot.desks[seat], self.snapshot.state
        if self.is_checkup:
            return (desk.rota or Rota()).in_checkup()
        if seat not in self.asked:
            return None
        return (desk.rota or Rota()).for_question(state, seat, self.asked[seat], not desk.moves)

    def answerer(self, seat: int) -> Answerer | None:
        rota = self.rota(seat)
        return self.occupants[seat].answerers[rota.child] if rota else None

    def at_work(self, seat: int) -> Occupant:
        """The seat's occupant. A child of a pair takes a check-up alone, with their own blocks."""
        occupant = self.occupants[seat]
        if self.is_checkup and (child := self.answerer(seat)):
            support = replace(occupant.support, blocks=child.blocks)
            return replace(occupant, support=support, answerers=())
        return occupant

    def seat_of(self, tablet: str) -> int | None:
        seats = (seat for seat, who in enumerate(self.occupants) if who.tablet == tablet)
        return next(seats, None) if tablet else None
