"""The page that a child plays on, and practice."""

from contextlib import suppress

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.live.changes import CannotDo, SessionGone
from classroom.live.joining import admission, code_limits, solo, sql
from classroom.live.joining.tablets import tablet_of
from classroom.live.lesson import sessions
from classroom.live.lesson.presence import player_at
from classroom.live.models import Session
from classroom.live.views.naming import Named, Tile, ask_name
from classroom.rosters.access import speak
from classroom.rosters.models import SchoolClass
from games.registry import GAMES


@login_not_required
def play(request: HttpRequest, session_id: int) -> HttpResponse:
    session = sql.session_at(session_id, tablet_of(request))
    if session is None:
        return redirect("live:join")
    admission.stop_waiting(session_id, tablet_of(request))
    speak(session.school_class)
    home_url, home_label = _home(session)
    lesson = session.kind == Session.Kind.LESSON
    context = {
        "session": session,
        "socket_path": f"/ws/play/{session.pk}/",
        "join_url": code_limits.names_path(session) if lesson else home_url,
        "home_url": home_url,
        "home_label": home_label,
        "leave_url": None if lesson else reverse("live:leave", args=[session.pk]),
    }
    return render(request, "live/play.html", context)


@login_not_required
@require_POST
def leave(request: HttpRequest, session_id: int) -> HttpResponse:
    player = player_at(session_id, tablet_of(request))
    if player is None or player.session.kind == Session.Kind.LESSON:
        raise Http404
    with suppress(SessionGone):
        sessions.end(player.session)
    return redirect(_home(player.session)[0])


@login_not_required
def practice(request: HttpRequest, link: str, game: str | None = None) -> HttpResponse:
    school_class = get_object_or_404(SchoolClass, link=link, archived=False, quick=False)
    if not school_class.practice_allowed or game not in (None, *GAMES):
        return redirect("live:class_link", link)
    speak(school_class)
    if game is None:
        context = {"school_class": school_class, "games": GAMES.values()}
        return render(request, "live/join/practice.html", context)
    tiles = [Tile(one.pk, one.name, one.emblem) for one in school_class.students.all()]
    named = ask_name(request, tiles, password=True)
    if not isinstance(named, Named):
        return named
    try:
        return redirect("live:play", solo.practise(named.student, game, tablet_of(request)).pk)
    except CannotDo:
        # The child has just been moved or deleted, or the class archived.
        return redirect("live:class_link", link)


def _home(session: Session) -> tuple[str, str]:
    if session.kind == Session.Kind.PRACTICE:
        return reverse("live:class_link", args=[session.school_class.link]), _("Back to my class")
    if session.kind == Session.Kind.TRIAL:
        return reverse("live:dashboard", args=[session.pk]), _("See what a teacher sees")
    return reverse("live:after_lesson", args=[session.pk]), _("Next lesson")
