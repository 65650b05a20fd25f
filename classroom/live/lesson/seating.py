"""Who sits with whom. The caller holds the session's lock."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from random import SystemRandom

import msgspec
from django.db.models import Max

from classroom.live.lesson.groups import Group as Group
from classroom.live.lesson.groups import group_of, place_among
from classroom.live.lesson.groups import groups_of as groups_of
from classroom.live.lesson.planned_tables import PlannedTable as PlannedTable
from classroom.live.lesson.planned_tables import check as check
from classroom.live.lesson.planned_tables import numbered as numbered
from classroom.live.lesson.planned_tables import table_sizes as table_sizes
from classroom.live.lesson.seating_levels import levels_of
from classroom.live.models import Game, Player, Session, Table
from classroom.live.play.dealing import (
    clear_away,
    deal,
    has_room_for,
    in_workouts,
    lacks_aim,
    setup_for,
    warm_up,
)
from classroom.rosters.models import Student
from games.setups import Setup

SMALLEST_GROUP = 3


def joined(session: Session) -> list[Player]:
    return list(session.players.filter(removed=False).select_related("student", "partner"))


def dealt_by_level(session: Session) -> list[Student]:
    """The children here, if any is to have a workout at their own level."""
    setups = [session.setup, *(group.workout or group.setup for group in groups_of(session))]
    if not any(map(lacks_aim, setups)):
        return []
    return [child for it in joined(session) for child in (it.student, it.partner) if child]


def group_setup(session: Session, player: Player) -> Setup | None:
    """The rules that were chosen for this child, or for this pair."""
    return table_for(session, player).setup


def table_for(session: Session, player: Player) -> PlannedTable:
    """An empty table of the kind at which this child or pair belongs."""
    place = group_of(session, player.children)
    return PlannedTable(
        [], setup=None if place is None else groups_of(session)[place].setup, group=place
    )


def by_chance(session: Session) -> list[PlannedTable]:
    return _plan(session, lambda players, _deck: _shuffled(players))


def by_level(session: Session) -> list[PlannedTable]:
    """Children at a like level sit together, the lowest at table 1."""

    def rising(players: list[Player], deck: str) -> list[Player]:
        levels = levels_of(players, deck)
        return sorted(_shuffled(players), key=lambda player: levels[player.pk])

    return _plan(session, rising)


def as_seated(session: Session) -> list[PlannedTable]:
    """A child who is warming up, or in a workout before the game, counts at the table to come."""
    players, setups = joined(session), [group.setup for group in groups_of(session)]
    planned = []
    for table in session.tables.exclude(number=None):
        seated = [one for one in players if (one.next_table_id or one.table_id) == table.pk]
        setup, group = table.setup_data and msgspec.convert(table.setup_data, Setup), table.group
        if group is None and setup in setups:
            # It was laid before tables said whose they are.
            group = setups.index(setup)
        planned.append(
            PlannedTable(seated, table.preset, setup, None, table.number, table.deck, group)
        )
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


def unchanged(
    session: Session, plan: Sequence[PlannedTable], but_for: Collection[Player] = ()
) -> set[int]:
    """The numbers of the tables that `plan` leaves as they are."""

    def settings(tables: Sequence[PlannedTable]) -> set[tuple[int, object]]:
        return {
            (number, (frozenset(it.players).difference(but_for), it.starter, it.rules))
            for number, it in numbered(tables).items()
        }

    return {number for number, _ in settings(plan) & settings(as_seated(session))}


def undisturbed_by(session: Session, plan: Sequence[PlannedTable]) -> set[int]:
    """The tables that need no new deal. A child in a workout would not be dealt in anyway."""
    return unchanged(session, plan, but_for=list(in_workouts(session.players.all())))


def seat(session: Session, plan: Sequence[PlannedTable], playing_on: Collection[int] = ()) -> None:
    """Deal a new game at every table but those whose numbers are in `playing_on`.

    A workout before a game is never cut short: its child goes to the new table afterwards.
    Raises BadSetup before anyone is seated.
    """
    plan, undisturbed = _leaving_workouts(session, plan)
    tables = numbered(plan)
    check(session, tables)
    working, staying = list(in_workouts(session.players.all())), []
    for number in {*playing_on, *undisturbed}:
        for player in tables.pop(number).players:
            if player in working:
                coming_to = session.tables.filter(number=number).first()
                Player.objects.filter(pk=player.pk).update(next_table=coming_to)
            else:
                staying.append(player)
    # A latecomer who stays is still at a warm-up table.
    kept = {
        table for player in staying for table in (player.table_id, player.next_table_id) if table
    } | {player.table_id for player in working}
    clear_away(Game.objects.filter(table__session=session, side=False).exclude(table__in=kept))
    moving = session.players.exclude(pk__in=[player.pk for player in staying + working])
    moving.update(table=None, next_table=None, turns=0)
    for number, planned in tables.items():
        table = planned.unsaved(session, number)
        table.pk = session.tables.filter(number=number).values_list("pk", flat=True).first()
        table.save()
        _sit_down(table, planned, working)


def seat_latecomer(session: Session, player: Player) -> None:
    """Give the child a game at once, and a seat in the next game of the smallest table.

    A child who was chosen for a group does its workout and goes to one of its tables, and nobody
    else does. A deck that was chosen for one table's children may not suit this child, so it is
    passed over.
    """
    own = table_for(session, player)
    follow_up = own.group is not None and not groups_of(session)[own.group].apart
    open_tables = [
        table
        for table in as_seated(session)
        if (table.group, table.setup) == (own.group, own.setup)
        and (own.setup or plays_sessions_deck(session, table.deck))
        and (follow_up or len(table.players) <= session.table_size)
        and has_room_for(table.unsaved(session), len(table.players) + 1)
    ]
    if smallest := min(open_tables, key=lambda table: len(table.players), default=None):
        table = session.tables.filter(number=smallest.number)[0]
    else:
        highest = session.tables.aggregate(highest=Max("number"))["highest"] or 0
        table = own.unsaved(session, highest + 1)
        table.save()
    workout = _workout_first(table, player)
    if workout or table.games.filter(current=True).exists():
        warm_up(player, table, workout)
    else:
        player.table = table
        player.save(update_fields=["table"])
        deal(table, [player])


def _leaving_workouts(
    session: Session, plan: Sequence[PlannedTable]
) -> tuple[list[PlannedTable], set[int]]:
    """The plan, in which children in the middle of a workout alone keep their tables' numbers."""
    going_on = Game.objects.filter(table__session=session, current=True, finished=False)
    busy = set(going_on.exclude(table__group=None).values_list("table__number", flat=True))
    at_work = {
        (*it.players, it.rules): it.number
        for it in (as_seated(session) if busy else ())
        if it.number in busy and it.setup and it.setup.rules.alone
    }
    taken = {it.number for it in plan}
    pinned, undisturbed = [], set()
    for planned in plan:
        number = at_work.get((*planned.players, planned.rules))
        if number and (planned.number == number or not (planned.number or number in taken)):
            planned = replace(planned, number=number)
            undisturbed.add(number)
        pinned.append(planned)
    return pinned, undisturbed


def _sit_down(table: Table, planned: PlannedTable, working: Collection[Player]) -> None:
    """Deal to those who have no workout to do first. With none, the table waits."""
    ready = []
    for player in planned.players:
        if player in working:
            Player.objects.filter(pk=player.pk).update(next_table=table)
        elif player.table_id is None and (workout := _workout_first(table, player)):
            warm_up(player, table, workout)
        else:
            ready.append(player)
    if ready:
        table.players.set(ready)
        deal(table, ready, ready.index(planned.starter) if planned.starter in ready else None)


def _workout_first(table: Table, player: Player) -> Setup | None:
    """That of the child's own group, whichever table the teacher has put them at."""
    place = group_of(table.session, player.children)
    if place is None or setup_for(table, 1)[0].rules.alone:
        return None
    return groups_of(table.session)[place].workout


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
    groups, usual = groups_of(session), session.setup
    places = {player: place_among(groups, player.children, usual) for player in players}
    rest = [player for player in players if places[player] is None]
    plan = []
    for place, group in enumerate(groups):
        members = [player for player in players if places[player] == place]
        # Classmates make up a follow-up's numbers, so that nobody is singled out to play a bot,
        # but not with a deck for older children.
        suits = not group.apart and group.setup.deck.ages <= usual.deck.ages
        while suits and rest and members and (len(members) < SMALLEST_GROUP or len(rest) == 1):
            members.append(rest.pop())
        plan += _split(session, members, PlannedTable([], setup=group.setup, group=place))
    return plan + _split(session, rest, PlannedTable([]))


def _split(session: Session, players: list[Player], like: PlannedTable) -> list[PlannedTable]:
    model = like.unsaved(session)
    fewest = (like.setup or session.setup).rules.players[0]
    about = max(session.table_size, fewest)
    sizes = table_sizes(len(players), about, fewest, lambda size: has_room_for(model, size))
    queue = iter(players)
    tables = ([next(queue) for _ in range(size)] for size in sizes)
    return [replace(like, players=seated, starter=None, number=None) for seated in tables]


def _alike(tables: Sequence[PlannedTable]) -> list[list[PlannedTable]]:
    by_rules = defaultdict(list)
    for table in tables:
        by_rules[table.rules].append(table)
    return list(by_rules.values())


def _players_at(tables: Sequence[PlannedTable]) -> list[Player]:
    return [player for table in tables for player in table.players]


def _shuffled(players: list[Player]) -> list[Player]:
    return SystemRandom().sample(players, len(players))
