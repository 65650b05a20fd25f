"""Seating by chance, by level or by hand."""

from collections.abc import Mapping, Sequence
from itertools import count

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from classroom.live import seating, sessions
from classroom.live.access import session_for
from classroom.live.models import Session
from classroom.live.seating import PlannedTable
from classroom.refusals import translated
from games.errors import Refusal
from games.presets import PRESETS

SPARE_TABLES = 2
GROUP = "group"


def seats(request: HttpRequest, session_id: int) -> HttpResponse:
    session = session_for(request, session_id)
    if session.ended:
        return redirect("live:session", session.pk)
    if request.method == "POST":
        try:
            sessions.seat_anew(session, lambda locked: _as_posted(request.POST, locked))
        except Refusal as refusal:
            messages.error(request, translated(refusal))
        else:
            return redirect("live:session", session.pk)
        plan = _as_posted(request.POST, session)
    elif request.GET.get("by") == "level":
        plan = seating.by_level(session)
    else:
        seated = [] if "by" in request.GET else seating.as_seated(session)
        plan = seated or seating.by_chance(session)
    groups = [group.setup for group in seating.groups_of(session)]
    choices = [("", _("The session's rules")), *((key, _(name)) for key, name in PRESETS.items())]
    choices += [
        (f"{GROUP}{index}", _("The group's game: %(game)s") % {"game": _(setup.rules.name)})
        for index, setup in enumerate(groups)
    ]
    context = {
        "session": session,
        "tables": [
            (
                number,
                table,
                f"{GROUP}{groups.index(table.setup)}" if table.setup in groups else table.preset,
            )
            for number, table in zip(count(1), [*plan, *_spares(plan)])
        ],
        "choices": choices,
    }
    return render(request, "live/seats.html", context)


def _spares(plan: Sequence[PlannedTable]) -> list[PlannedTable]:
    return [PlannedTable([]) for _spare in range(SPARE_TABLES if plan else 0)]


def _as_posted(posted: Mapping[str, str], session: Session) -> list[PlannedTable]:
    groups = {f"{GROUP}{i}": group.setup for i, group in enumerate(seating.groups_of(session))}
    tables: dict[int, PlannedTable] = {}
    unplaced = []
    for player in seating.joined(session):
        number = posted.get(f"table-{player.pk}", "")
        if not number.isdecimal() or len(number) > 3:
            unplaced.append(player)
            continue
        rules = posted.get(f"rules-{number}", "")
        planned = PlannedTable([], rules if rules in PRESETS else "", groups.get(rules))
        table = tables.setdefault(int(number), planned)
        table.players.append(player)
        if posted.get(f"starter-{number}") == str(player.pk):
            table.starter = player
    if not tables:
        return seating.by_chance(session)
    # Children who joined while the teacher was arranging.
    for player in unplaced:
        min(tables.values(), key=lambda table: len(table.players)).players.append(player)
    return [tables[number] for number in sorted(tables)]
