"""Seating by chance, by level or by hand."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from classroom.i18n.refusals import translated
from classroom.live.access import session_for
from classroom.live.changes import CannotDo
from classroom.live.lesson import seating, sessions, stretches
from classroom.live.lesson.double_presses import once
from classroom.live.lesson.groups import Group, groups_of
from classroom.live.lesson.seating import PlannedTable
from classroom.live.models import Player, Session
from classroom.live.play.dealing import has_room_for
from games.decks import DECKS, PRINTED, Deck
from games.errors import Refusal
from games.presets import PRESETS

SPARE_TABLES = 2
TABLE_DECKS = {"printed": PRINTED, **DECKS}
"""By their value in the form, where an empty one leaves a table the deck of its rules."""


def seats(request: HttpRequest, session_id: int) -> HttpResponse:
    session = session_for(request, session_id)
    if session.ended:
        return redirect("live:session", session.pk)
    if session.setup.rules.alone and not session.groups:
        messages.error(request, _("Each child works alone, so there are no seats to choose."))
        return redirect("live:session", session.pk)
    if request.method == "POST":
        try:
            deal = partial(_deal, request.POST, session)
            return once(request, deal, from_page="seen" in request.POST)
        except Refusal as refusal:
            messages.error(request, translated(refusal))
        session = session_for(request, session_id)
        plan = _as_posted(request.POST, session)
    else:
        plan = _proposed(session, request.GET.get("by"))
    if plan:
        plan += [PlannedTable([]) for _spare in range(SPARE_TABLES)]
    groups = _groups(session)
    choices = [("", _("The session's rules")), *((key, _(name)) for key, name in PRESETS.items())]
    choices += [(key, _group_game(group)) for key, group in groups.items()]
    tables = [
        (number, table, table.preset if table.group is None else f"group{table.group}")
        for number, table in sorted(seating.numbered(plan).items())
    ]
    context = {
        "session": session,
        "tables": tables,
        "choices": choices,
        "decks": TABLE_DECKS,
        "named_groups": any(group.name for group in groups.values()),
        "workouts": any(group.workout for group in groups.values()),
        "usual_deck": _usual_deck(session),
        "some_apart": not all(seating.plays_sessions_deck(session, it.deck) for it in plan),
    }
    return render(request, "live/seats.html", context)


def _group_game(group: Group) -> str:
    setup = group.setup
    deck = f" · {_(setup.deck.name)}" if setup.deck.key else ""
    if group.name:
        return f"{group.name} · {_(setup.rules.name)}{deck}"
    return _("The group's game: %(game)s") % {"game": _(setup.rules.name)} + deck


def _usual_deck(session: Session) -> Deck | None:
    """That of every table with none of its own, unless a group's rules have another."""
    deck = session.setup.deck
    return deck if all(it.setup.deck is deck for it in _groups(session).values()) else None


def _deal(posted: Mapping[str, str], session: Session) -> HttpResponse:
    only_changed = posted.get("deal") == "changed"

    def plan(locked: Session) -> list[PlannedTable]:
        if posted.get("seen") == Session.Stage.LOBBY and locked.stage == Session.Stage.PLAYING:
            raise CannotDo(
                gettext_noop("The games were started meanwhile, so nothing was changed.")
            )
        tables = _as_posted(posted, locked)
        if only_changed:
            return tables
        # A refusal names a table as the page does, before the gaps in the numbers are closed.
        seating.check(locked, seating.numbered(tables))
        return [replace(table, number=None) for table in tables]

    (sessions.seat_changed if only_changed else sessions.seat_anew)(session, plan)
    return redirect("live:session", session.pk)


def _proposed(session: Session, by: str | None) -> list[PlannedTable]:
    seated = seating.as_seated(session)
    if seated and by is None:
        return seated
    plan = seating.by_level(session) if by == "level" else seating.by_chance(session)
    presets = {table.number: table.preset for table in seated}
    for number, table in seating.numbered(plan).items():
        table.preset = "" if table.setup else presets.get(number, "")
    return plan


def _groups(session: Session) -> dict[str, Group]:
    """By their value in the form."""
    return {f"group{place}": group for place, group in enumerate(groups_of(session))}


def _as_posted(posted: Mapping[str, str], session: Session) -> list[PlannedTable]:
    groups = _groups(session)
    tables: dict[int, PlannedTable] = {}
    seated = seating.numbered(seating.as_seated(session))
    unplaced = []
    # A child may have changed tablet since the page was drawn.
    drawn_as = {
        stretches.latest(one).pk: one.pk
        for one in session.players.all()
        if f"table-{one.pk}" in posted
    }
    for player in seating.joined(session):
        number = posted[f"table-{drawn_as[player.pk]}"] if player.pk in drawn_as else ""
        if not number.isdecimal() or len(number) > 3:
            unplaced.append(player)
            continue
        rules = posted.get(f"rules-{number}", "")
        planned = PlannedTable([], rules if rules in PRESETS else "")
        if rules in groups:
            planned.setup, planned.group = groups[rules].setup, list(groups).index(rules)
        planned.number, planned.deck = int(number), _deck_posted(posted, number, seated)
        table = tables.setdefault(int(number), planned)
        table.players.append(player)
        if posted.get(f"starter-{number}") == str(drawn_as[player.pk]):
            table.starter = player
    if not tables:
        return seating.by_chance(session)
    for player in unplaced:
        _place(session, player, tables, seated if posted.get("deal") == "changed" else {})
    return [tables[number] for number in sorted(tables)]


def _deck_posted(
    posted: Mapping[str, str], number: str, seated: Mapping[int, PlannedTable]
) -> str | None:
    """A request without the field leaves the table the deck that it has."""
    if f"deck-{number}" not in posted:
        return seated[int(number)].deck if int(number) in seated else None
    deck = TABLE_DECKS.get(posted[f"deck-{number}"])
    return deck.key if deck else None


def _place(
    session: Session,
    player: Player,
    tables: dict[int, PlannedTable],
    seated: Mapping[int, PlannedTable],
) -> None:
    """A child who joined while the teacher was arranging keeps any place that `seated` has."""
    for number, table in seated.items():
        if player in table.players:
            tables.setdefault(number, replace(table, players=[])).players.append(player)
            return
    own = seating.table_for(session, player)
    usual = [it for it in tables.values() if seating.plays_sessions_deck(session, it.deck)]
    fitting = [it for it in usual if it.group == own.group]
    if any(group.apart for group in groups_of(session)):
        fitting = [it for it in fitting if has_room_for(it.unsaved(session), len(it.players) + 1)]
        if not fitting:
            own.number = max([*tables, *seated]) + 1
            fitting = [tables.setdefault(own.number, own)]
    smallest = min(fitting or usual or tables.values(), key=lambda table: len(table.players))
    smallest.players.append(player)
