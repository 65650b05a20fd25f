"""The pages that follow a session live: the lobby, the projector view and the dashboard."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from classroom.hosting.addresses import origins_for_tablets
from classroom.live.access import session_for
from classroom.live.dashboard.board import Dashboard
from classroom.live.dashboard.wall import shown_in
from classroom.live.joining import admission, code_limits
from classroom.live.lesson import seating, sessions
from classroom.live.models import Session
from classroom.live.parts import Held
from classroom.live.play.sql import session_tables
from classroom.live.play.tables import LiveTable
from classroom.live.players import attribution
from classroom.rosters.qr_codes import qr_svg
from classroom.rosters.students import register

SQUARE = 100


class Goal(NamedTuple):
    """The class's hundred square: each right first try fills one number."""

    squares: int
    filled: int
    numbers: range = range(1, SQUARE + 1)


class TableProgress(NamedTuple):
    table: LiveTable
    percent: int


@never_cache
def wall(request: HttpRequest, session_id: int) -> HttpResponse:
    """Safe to project: the lobby at first, then the tables' progress."""
    session = session_for(request, session_id)
    players = seating.joined(session)
    context: dict[str, Any] = {
        "session": session,
        "players": players,
        "rivals": admission.rivalries(session, players),
        "origins": origins_for_tablets(request),
    }
    if session.stage == Session.Stage.LOBBY:
        here = {child for player in players for child in player.children}
        context["heads"] = sum(len(player.children) or 1 for player in players)
        context["absent"] = [one for one in register(session.school_class) if one.pk not in here]
        return _live_page(request, "live/wall.html", "live/lobby.html", context)
    context["tables"] = [
        TableProgress(table, round(100 * table.setup.rules.progress(table.snapshot.state)))
        for table in session_tables(session.pk)
        if table.label
    ]
    questions = attribution.open_questions().filter(session=session).count()
    hands = sum(player.wants_teacher for player in players)
    context["calls"] = hands + len(context["rivals"]) + questions
    context["shown"] = shown_in(session)
    context["goal"] = Goal(*divmod(sessions.right_answers(session), SQUARE))
    return _live_page(request, "live/wall.html", "live/projector.html", context)


@never_cache
def dashboard(request: HttpRequest, session_id: int) -> HttpResponse:
    session = session_for(request, session_id)
    board = Dashboard(session, Held(request))
    rivals = admission.rivalries(session, [child.player for child in board.children])
    context = {"session": session, "board": board, "rivals": rivals}
    return _live_page(request, "live/dashboard.html", "live/dashboard/body.html", context)


def qr_code(request: HttpRequest, session_id: int) -> HttpResponse:
    session = session_for(request, session_id)
    origins = origins_for_tablets(request)
    if not origins or session.ended or not session.code:
        return HttpResponse(_("No tablet can join this session."), "text/plain", status=404)
    return HttpResponse(qr_svg(origins[0] + code_limits.join_path(session)), "image/svg+xml")


def _live_page(request: HttpRequest, page: str, part: str, context: dict[str, Any]) -> HttpResponse:
    """The whole page, or only its live part for a page that is open already."""
    return render(request, part if "X-Live" in request.headers else page, {**context, "part": part})
