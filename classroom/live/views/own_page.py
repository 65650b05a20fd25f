"""A child's own page: what they can play, their stickers, and the class's picture."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from classroom.live.changes import CannotDo
from classroom.live.homework.own_workouts import workouts_for
from classroom.live.joining import admission, code_limits, recognition, solo
from classroom.live.joining.tablets import tablet_of
from classroom.live.learners import needs_of
from classroom.live.lesson import sessions
from classroom.live.lesson.presence import player_at
from classroom.live.models import Player, Session
from classroom.live.rewards.album import album_of
from classroom.live.rewards.class_picture import Picture, picture_at
from classroom.live.views.join import into_lesson
from classroom.live.views.naming import Named, ask_name, tiles_of
from classroom.live.views.play import start_practice, tiles_for
from classroom.rosters.access import speak, speak_to
from classroom.rosters.models import SchoolClass, Student
from games.alone import Workout
from games.registry import GAMES

AFTER_A_LESSON = timedelta(minutes=10)


@login_not_required
def own_page(request: HttpRequest, link: str) -> HttpResponse:
    school_class = get_object_or_404(SchoolClass, link=link, archived=False, quick=False)
    asks_again = "other" in request.GET or request.method == "POST"
    student = None if asks_again else recognition.recognised(request, school_class)
    if student is None:
        return _ask_who(request, school_class)
    needs, allowed = needs_of([student])[student.pk], school_class.practice_allowed
    page = _show(
        request,
        student,
        link=link,
        games=tiles_for(student, needs.level) if allowed else (),
        workouts=workouts_for(student, needs),
        lesson_url=reverse("live:class_link", args=[link]),
        leave_url=f"{request.path}?other",
    )
    return recognition.remember(request, page, student)


@login_not_required
@require_POST
def start(request: HttpRequest, link: str) -> HttpResponse:
    """Start the `game` or the `workout` that is posted, or else join the open lesson."""
    school_class = get_object_or_404(SchoolClass, link=link, archived=False, quick=False)
    student = recognition.recognised(request, school_class)
    if student and request.POST.get("shown") not in (None, str(student.pk)):
        # The page is one that an earlier child left open in another tab.
        return redirect(reverse("live:own_page", args=[link]) + "?other")
    game = request.POST.get("game")
    if student and game in GAMES and school_class.practice_allowed:
        return start_practice(request, student, game)
    if student and (game == Workout.key or "workout" in request.POST):
        return _work_out(request, student, request.POST.get("workout"))
    if student and not game and (lesson := sessions.open_lesson(school_class)):
        return _join(request, student, lesson)
    return redirect("live:own_page", link)


@login_not_required
def after_lesson(request: HttpRequest, session_id: int) -> HttpResponse:
    """For a little while, a tablet shows the page of the child who has just played on it.

    They may have given no pictures, so it starts no practice and does not give the class's link.
    """
    player = player_at(session_id, tablet_of(request))
    waiting_url = reverse("live:after_lesson", args=[session_id])
    if player is None or player.student is None or not _has_just_played(player):
        return redirect(waiting_url)
    school_class = player.session.school_class
    if not player.paired and recognition.recognised(request, school_class) == player.student:
        return redirect("live:own_page", school_class.link)
    student, partner = player.student, player.partner
    if partner and "partner" in request.GET:
        student, partner = partner, student
    return _show(request, student, partner=partner, lesson_url=waiting_url, leave_url=waiting_url)


def _has_just_played(player: Player) -> bool:
    session = player.session
    return (
        session.kind == Session.Kind.LESSON
        and not (session.school_class.quick or session.school_class.archived)
        and session.ended_at is not None
        and timezone.now() < session.ended_at + AFTER_A_LESSON
        # Another child may have taken the tablet since.
        and not Player.objects.filter(tablet=player.tablet, since__gt=session.ended_at)
        .exclude(session=session)
        .exists()
    )


def _ask_who(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    speak(school_class)
    back_url = reverse("live:class_link", args=[school_class.link])
    named = ask_name(request, tiles_of(school_class), password=True, back_url=back_url)
    if not isinstance(named, Named):
        return recognition.forget(request, named)
    student = get_object_or_404(school_class.students, pk=named.student.pk)
    return recognition.remember(request, redirect(request.path), student)


def _work_out(request: HttpRequest, student: Student, aim: str | None) -> HttpResponse:
    """Only one that the child's page offers. With no `aim`, the first."""
    offered = workouts_for(student, needs_of([student])[student.pk])
    chosen = next((one for one in offered if not aim or one.aim == aim), None)
    page = redirect("live:own_page", student.school_class.link)
    if chosen:
        with suppress(CannotDo):
            session = solo.work_out(student, chosen.setup, tablet_of(request), chosen.set_at)
            page = redirect("live:play", session.pk)
    return recognition.remember(request, page, student)


def _join(request: HttpRequest, student: Student, lesson: Session) -> HttpResponse:
    tablet = tablet_of(request)
    own = player_at(lesson.pk, tablet)
    try:
        # Joining alone would part a child from their partner.
        player = (
            own if own and student.pk in own.children else admission.join(lesson, student, tablet)
        )
    except CannotDo:
        # The lesson's own page says why.
        return redirect(code_limits.names_path(lesson))
    return into_lesson(lesson, player, tablet)


def _show(request: HttpRequest, student: Student, **context: Any) -> HttpResponse:
    school_class = student.school_class
    speak_to(student)
    lesson_is_open = sessions.open_lesson(school_class) is not None
    context |= {
        "student": student,
        "album": album_of(student),
        "lesson_is_open": lesson_is_open,
        "picture": _class_picture(school_class),
    }
    return render(request, "live/own_page.html", context)


def _class_picture(school_class: SchoolClass) -> Picture | None:
    """None until a lesson has given the picture its size."""
    latest = school_class.sessions.filter(kind=Session.Kind.LESSON).first()
    if latest is None or not latest.picture_pieces:
        return None
    return picture_at(sessions.right_answers(latest), latest.picture_pieces)
