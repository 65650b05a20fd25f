"""Who sits with whom. The caller holds the session's lock."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import ceil
from random import SystemRandom

import msgspec
from django.db.models import Max, Q
from django.utils.translation import gettext_noop

from classroom.live.lesson.groups import Group as Group
from classroom.live.lesson.groups import groups_of as groups_of
from classroom.live.lesson.seating_levels import levels_of
from classroom.live.models import Game, Player, Session, Table
from classroom.live.play.dealing import clear_away, deal, has_room_for, setup_for
from games.errors import BadSetup
from games.setups import Setup

SMALLEST_GROUP = 3


@dataclass
class PlannedTable:
    players: list[Player]
    preset: str = ""
    setup: Setup | None = None
    starter: Player | None = None
    number: int | None = None
    """For a table that is there already. The others take the lowest numbers left."""
    deck: str | None = None
    """As a `Table` has it."""

    @property
    def rules(self) -> tuple[str, Setup | None, str | None]:
        """Equal for tables that play alike."""
        return self.preset, self.setup, self.deck

    def unsaved(self, session: Session, number: int = 1) -> Table:
        setup_data = self.setup and msgspec.to_builtins(self.setup)
        return Table(
            session=session,
            number=number,
            preset=self.preset,
            setup_data=setup_data,
            deck=self.deck,
        )


def table_sizes(children: int, about: int, fewest: int, fits: Callable[[int], bool]) -> list[int]:
    """Even tables of at most `about`, or a little more where that spares a table too small."""
    if children == 0:
        return []
    while about > fewest and not fits(about):
        about -= 1
    tables = ceil(children / about)
    while tables > 1:
        smallest, largest_then = children // tables, ceil(children / (tables - 1))
        better = smallest < fewest or (smallest < about - 1 and largest_then <= about + 1)
        if not better or not fits(largest_then):
            break
        tables -= 1
    return [(children + extra) // tables for extra in reversed(range(tables))]


def joined(session: Session) -> list[Player]:
    return list(session.players.filter(removed=False).select_related("student", "partner"))


def group_setup(session: Session, player: Player) -> Setup | None:
    """The rules that were chosen for this child, or for either of this pair."""
    chosen = (group for group in groups_of(session) if player.children & set(group.students))
    return next((group.setup for group in chosen), None)


def by_chance(session: Session) -> list[PlannedTable]:
    return _plan(session, lambda players, _deck: _shuffled(players))


def by_level(session: Session) -> list[PlannedTable]:
    """Children with a like share of right first tries sit together, the lowest at table 1."""

    def rising(players: list[Player], deck: str) -> list[Player]:
        levels = levels_of(players, deck)
        return sorted(_shuffled(players), key=lambda player: levels[player.pk])

    return _plan(session, rising)


def as_seated(session: Session) -> list[PlannedTable]:
    players = joined(session)
    planned = [
        PlannedTable(
            [player for player in players if (player.next_table_id or player.table_id) == table.pk],
            table.preset,
            table.setup_data and msgspec.convert(table.setup_data, Setup),
            number=table.number,
            deck=table.deck,
        )
        for table in session.tables.exclude(number=None)
    ]
    return [table for table in planned if table.players]


def resized(session: Session) -> list[PlannedTable]:
    """Tables of the session's size, on which children keep their rules and most neighbours."""
    seated = as_seated(session)
    plan = [
        table for alike in _alike(seated) for table in _split(session, _players_at(alike), alike[0])
    ]
    same = sorted(len(it.players) for it in plan) == sorted(len(it.players) for it in seated)
    return seated if same else plan


def made_to_fit(session: Session, plan: Sequence[PlannedTable]) -> list[PlannedTable]:
    """The same tables, but for splitting any that are too large for their rules."""
    fitted = []
    for table in plan:
        if has_room_for(table.unsaved(session), len(table.players)):
            fitted.append(table)
        else:
            parts = _split(session, table.players, table)
            parts[0].number = table.number
            fitted += parts
    return fitted


def numbered(plan: Sequence[PlannedTable]) -> dict[int, PlannedTable]:
    taken = {planned.number for planned in plan}
    free = (number for number in count(1) if number not in taken)
    return {planned.number or next(free): planned for planned in plan}


def check(session: Session, tables: Mapping[int, PlannedTable]) -> None:
    """Raises BadSetup, naming the first table that cannot be dealt."""
    for number, planned in tables.items():
        try:
            setup_for(planned.unsaved(session), len(planned.players))
        except BadSetup as cause:
            text = gettext_noop("Table %(number)s: %(cause)s")
            raise BadSetup(text, number=number, cause=cause) from None


def unchanged(session: Session, plan: Sequence[PlannedTable]) -> set[int]:
    """The numbers of the tables that `plan` leaves as they are."""

    def settings(tables: Sequence[PlannedTable]) -> set[tuple[int, object]]:
        return {
            (number, (frozenset(it.players), it.starter, it.rules))
            for number, it in numbered(tables).items()
        }

    return {number for number, _ in settings(plan) & settings(as_seated(session))}


def seat(session: Session, plan: Sequence[PlannedTable], playing_on: Collection[int] = ()) -> None:
    """Deal a new game at every table but those whose numbers are in `playing_on`.

    Raises BadSetup before anyone is seated.
    """
    tables = numbered(plan)
    check(session, tables)
    staying = _players_at([tables.pop(number) for number in playing_on])
    # A latecomer who stays is still at a warm-up table.
    kept = {
        table for player in staying for table in (player.table_id, player.next_table_id) if table
    }
    clear_away(Game.objects.filter(table__session=session, side=False).exclude(table__in=kept))
    moving = session.players.exclude(pk__in=[player.pk for player in staying])
    moving.update(table=None, next_table=None, turns=0)
    for number, planned in tables.items():
        table = planned.unsaved(session, number)
        table.pk = session.tables.filter(number=number).values_list("pk", flat=True).first()
        table.save()
        table.players.set(planned.players)
        first = planned.players.index(planned.starter) if planned.starter else None
        deal(table, planned.players, first)


def seat_latecomer(session: Session, player: Player) -> None:
    """Give the child a game at once, and a seat in the next game of the smallest table.

    A child who was chosen for a group goes to one of its tables, and nobody else does.
    A deck that was chosen for one table's children may not suit this child, so it is passed over.
    """
    setup = group_setup(session, player)
    setup_data = setup and msgspec.to_builtins(setup)
    sizes = {
        table: len(planned)
        for table in session.tables.exclude(number=None)
        if (table.setup_data and msgspec.convert(table.setup_data, Setup)) == setup
        and (setup or plays_sessions_deck(session, table.deck))
        and (planned := session.players.filter(Q(table=table) | Q(next_table=table), removed=False))
    }
    open_tables = [
        table
        for table, size in sizes.items()
        if (setup or size <= session.table_size) and has_room_for(table, size + 1)
    ]
    if open_tables:
        player.next_table = min(open_tables, key=sizes.__getitem__)
        preset, deck = player.next_table.preset, player.next_table.deck
        player.table = session.tables.create(
            number=None, preset=preset, setup_data=setup_data, deck=deck
        )
    else:
        highest = session.tables.aggregate(highest=Max("number"))["highest"] or 0
        player.table = session.tables.create(number=highest + 1, setup_data=setup_data)
    player.save(update_fields=["table", "next_table"])
    deal(player.table, [player])


def plays_sessions_deck(session: Session, deck: str | None) -> bool:
    """During One Hundred, this goes by the decks that are kept for the other games."""
    setup = session.setup
    return deck in (None, setup.deck.key if setup.takes_deck else session.kept_deck)


def _plan(
    session: Session, in_order: Callable[[list[Player], str], list[Player]]
) -> list[PlannedTable]:
    """Children whose table has a deck of its own keep it, so change places only with each other."""
    apart = [it for it in as_seated(session) if not plays_sessions_deck(session, it.deck)]
    plan = []
    for alike in _alike(apart):
        queue = iter(in_order(_players_at(alike), alike[0].deck or ""))
        plan += [replace(it, players=[next(queue) for _ in it.players]) for it in alike]
    placed = _players_at(plan)
    others = [player for player in joined(session) if player not in placed]
    return _with_groups(session, in_order(others, session.setup.deck.key)) + plan


def _with_groups(session: Session, players: list[Player]) -> list[PlannedTable]:
    groups = groups_of(session)
    grouped = {student for group in groups for student in group.students}
    rest = [player for player in players if not player.children & grouped]
    waiting = [player for player in players if player.children & grouped]
    plan = []
    for group in groups:
        members = [player for player in waiting if player.children & set(group.students)]
        waiting = [player for player in waiting if player not in members]
        # Classmates make up the numbers, so that nobody is singled out to play a bot,
        # but not with a deck for older children.
        suits = group.setup.deck.ages <= session.setup.deck.ages
        while suits and rest and members and (len(members) < SMALLEST_GROUP or len(rest) == 1):
            members.append(rest.pop())
        plan += _split(session, members, PlannedTable([], setup=group.setup))
    return plan + _split(session, rest, PlannedTable([]))


def _split(session: Session, players: list[Player], like: PlannedTable) -> list[PlannedTable]:
    model = like.unsaved(session)
    fewest = (like.setup or session.setup).rules.players[0]
    about = max(session.table_size, fewest)
    sizes = table_sizes(len(players), about, fewest, lambda size: has_room_for(model, size))
    queue = iter(players)
    tables = ([next(queue) for _ in range(size)] for size in sizes)
    return [PlannedTable(seated, like.preset, like.setup, deck=like.deck) for seated in tables]


def _alike(tables: Sequence[PlannedTable]) -> list[list[PlannedTable]]:
    by_rules = defaultdict(list)
    for table in tables:
        by_rules[table.rules].append(table)
    return list(by_rules.values())


def _players_at(tables: Sequence[PlannedTable]) -> list[Player]:
    return [player for table in tables for player in table.players]


def _shuffled(players: list[Player]) -> list[Player]:
    return SystemRandom().sample(players, len(players))
