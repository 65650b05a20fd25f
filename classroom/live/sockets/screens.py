"""The view that a child's socket sends: everything on that child's screen, and nothing else."""

from collections.abc import Collection
from math import ceil
from typing import Literal

from django.utils import timezone
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from classroom.live.lesson.groups import setups_ahead
from classroom.live.play.deadlines import (
    bot_takes_over,
    question_lapses,
    seconds_for_task,
    time_runs_out,
)
from classroom.live.play.snapshot import Maker
from classroom.live.play.sql import current_tables, live_session, players_at
from classroom.live.play.tables import LiveSession, LiveTable, Occupant
from games.moves import Proxy
from games.rules import View

SESSION_STEP = 1_000_000


class Person(Struct, frozen=True):
    name: str
    emblem: str


class Neighbour(Person, frozen=True):
    bot: bool
    online: bool
    stand_in: bool
    again: bool
    played_for_by: Proxy | None = None
    people: int = 1


class LastMove(Struct, frozen=True):
    task: str
    by: Maker


class TableScreen(Struct, frozen=True):
    table_id: int
    number: int | None
    id: int
    game: str
    real_table: bool
    players: tuple[Neighbour, ...]
    task: str | None
    hinted: bool
    seconds_left: int | None
    next: str
    view: View
    last_move: LastMove | None = None
    seconds_for_task: int | None = None
    right: int = 0
    lapses_in: int | None = None
    answerer: Person | None = None
    up_next: Person | UnsetType = UNSET


class Support(Struct, frozen=True):
    read_aloud: bool = False
    blocks: bool = False
    language: str = ""


class Screen(Struct, frozen=True, tag_field="type", tag="view"):
    number: int
    screen: Literal["lobby", "table", "ended"]
    kind: str
    game: str
    me: Person
    paused: bool
    wants_teacher: bool
    stand_in: bool
    table: TableScreen | None
    together: bool = False
    deck: str = ""
    silent: bool = False
    support: Support = Support()


class Gone(Struct, frozen=True, tag_field="type", tag="view"):
    number: int
    screen: Literal["gone"] = "gone"


class SideScreen(Struct, frozen=True, tag_field="type", tag="side"):
    number: int
    table: TableScreen | None


def at_side(table: LiveTable | None) -> SideScreen:
    if table is None:
        return SideScreen(0, None)
    now = timezone.now().timestamp()
    shown = _table_screen(table, 0, (_neighbour(table, 0, now),), now)
    return SideScreen(view_number(table.game_id, table.number), shown)


def view_number(session_number: int, game_number: int = 0) -> int:
    """A child changes table only by a change to the session, so this never falls."""
    return session_number * SESSION_STEP + game_number


def at_table(table: LiveTable) -> dict[str, Screen]:
    """The screen of each tablet at the table."""
    now = timezone.now().timestamp()
    neighbours = tuple(_neighbour(table, seat, now) for seat in range(len(table.occupants)))
    return {
        occupant.tablet: _screen(
            table.session,
            table.at_work(seat),
            table.number,
            _table_screen(table, seat, neighbours, now),
        )
        for seat, occupant in enumerate(table.occupants)
        if occupant.tablet
    }


def load(session_id: int, tablets: Collection[str]) -> dict[str, Screen | Gone]:
    """The screens of these tablets, from the database."""
    # Read in this order, a change made meanwhile can only give a view too low a number,
    # and then the view that the change itself sends replaces it.
    session = live_session(session_id)
    if session is None:
        return dict.fromkeys(tablets, Gone(2**53 - 1))
    players = players_at(session, tablets)
    gone = Gone(view_number(session.number + 1))
    screens: dict[str, Screen | Gone] = dict.fromkeys(tablets, gone)
    screens |= {me.tablet: _screen(session, me) for me, _table_id in players}
    if session.grouped:
        screens |= _in_the_lobby(session, [me for me, table_id in players if not table_id])
    for table in current_tables({table_id for _me, table_id in players if table_id}):
        screens |= {tablet: it for tablet, it in at_table(table).items() if tablet in screens}
    return screens


def _in_the_lobby(session: LiveSession, waiting: Collection[Occupant]) -> dict[str, Screen]:
    """The screens that name a group's own game and deck, so that the guided turn is theirs."""
    by_id = {me.player_id: me for me in waiting if me.player_id}
    return {
        by_id[pk].tablet: _screen(replace(session, game=it.game, deck=it.options.deck), by_id[pk])
        for pk, it in (setups_ahead(session.id, by_id) if by_id else {}).items()
    }


def _screen(
    session: LiveSession, me: Occupant, number: int = 0, table: TableScreen | None = None
) -> Screen:
    return Screen(
        number=view_number(session.number, number),
        screen="ended" if session.ended else "table" if table else "lobby",
        kind=session.kind,
        game=session.game,
        me=Person(me.name, me.emblem),
        paused=session.paused,
        wants_teacher=me.wants_teacher,
        stand_in=me.stand_in,
        table=table,
        together=table.view.board.options.together if table else session.together,
        deck=(table.view.board.options.deck if table else session.deck) or "",
        silent=session.silent,
        support=Support(
            me.support.read_aloud, me.support.blocks, me.support.language or session.language
        ),
    )


def _neighbour(table: LiveTable, seat: int, now: float) -> Neighbour:
    occupant, takeover = table.occupants[seat], bot_takes_over(table, seat)
    return Neighbour(
        name=occupant.name,
        emblem=occupant.emblem,
        bot=bool(occupant.bot),
        online=occupant.online or bool(occupant.bot),
        stand_in=not occupant.bot and takeover is not None and takeover <= now,
        again=table.snapshot.desks[seat].again_at is not None,
        played_for_by=None if occupant.bot else table.snapshot.desks[seat].played_for_by,
        people=len(occupant.answerers) or 1,
    )


def _table_screen(
    table: LiveTable, seat: int, neighbours: tuple[Neighbour, ...], now: float
) -> TableScreen:
    view = table.setup.rules.view(table.snapshot.state, seat)
    out_of_time = None if table.session.paused else time_runs_out(table, seat)
    lapses = None if table.session.paused else question_lapses(table, seat)
    answerer, up_next = table.answerer(seat), table.up_next
    return TableScreen(
        table_id=table.id,
        number=table.label,
        id=table.game_id,
        game=table.setup.game,
        real_table=table.setup.real_table,
        players=neighbours,
        task=table.task(seat) if view.asked else None,
        hinted=table.snapshot.desks[seat].shows_hint,
        seconds_left=None if out_of_time is None else max(0, ceil(out_of_time - now)),
        seconds_for_task=None if out_of_time is None else seconds_for_task(table, seat),
        next=table.afterwards,
        view=view,
        last_move=_last_move(table, seat),
        right=table.snapshot.desks[seat].right,
        lapses_in=None if lapses is None else max(0, ceil(lapses - now)),
        answerer=Person(answerer.name, answerer.emblem) if answerer else None,
        up_next=Person(up_next.name, up_next.emblem) if up_next else UNSET,
    )


def _last_move(table: LiveTable, seat: int) -> LastMove | None:
    desk = table.snapshot.desks[seat]
    if desk.moved_by is None:
        return None
    return LastMove(f"{table.game_id}-{desk.moves - 1}", desk.moved_by)
