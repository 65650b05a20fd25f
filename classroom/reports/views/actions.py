"""What a teacher can do from a report."""

from contextlib import suppress

from django.contrib import messages
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.live.changes import SessionGone, changing
from classroom.live.models import Player
from classroom.reports.follow_up import open_follow_up
from classroom.reports.models import Dismissal, Overrule
from classroom.reports.views.opening import open_after_asking
from classroom.rosters.access import class_for, classes_of, speak, student_for
from games.learner.levels import Level
from games.patterns import Pattern, advice_for


@require_POST
def dismiss(request: HttpRequest, student_id: int, name: str) -> HttpResponse:
    student, pattern = student_for(request, student_id), _pattern(name)
    if "undo" in request.POST:
        student.dismissals.filter(pattern=pattern).delete()
        message = _("“%(pattern)s” is no longer dismissed for this child.")
    else:
        Dismissal.objects.get_or_create(student=student, pattern=pattern)
        message = _("“%(pattern)s” is dismissed for this child. You can undo this below.")
    title = advice_for(pattern, request.POST.get("deck", "")).title
    messages.success(request, message % {"pattern": _(title)})
    return _back(request) or redirect("reports:student", student.pk)


@require_POST
def overrule(request: HttpRequest, student_id: int) -> HttpResponse:
    student, level = student_for(request, student_id), request.POST.get("level", "")
    if "undo" in request.POST:
        Overrule.objects.filter(student=student).delete()
        messages.success(request, _("This child’s level comes from their answers again."))
    elif level in list(Level):
        chosen = {"level": level, "set_at": timezone.now()}
        Overrule.objects.update_or_create(student=student, defaults=chosen)
        messages.success(request, _("This child’s level is set. You can undo this below."))
    else:
        messages.error(request, _("Choose one of the levels."))
    return _back(request) or redirect("reports:student", student.pk)


@require_POST
def leave_out(request: HttpRequest, player_id: int) -> HttpResponse:
    """For a child who has moved, both the session's teachers and the child's own may do this."""
    classes = classes_of(request.user)
    players = Player.objects.filter(
        Q(session__school_class__in=classes) | Q(student__school_class__in=classes)
    )
    player = get_object_or_404(players, pk=player_id)
    if player.student is None:
        raise Http404
    speak(player.student.school_class)
    undo = "undo" in request.POST
    with suppress(SessionGone), changing(player.session_id) as session:
        session.players.filter(student=player.student, paired=False).update(left_out=not undo)
    message = (
        _("That session counts for this child again.")
        if undo
        else _("That session is left out of the figures for this child.")
    )
    messages.success(request, message)
    return _back(request) or redirect("rosters:classes")


@require_POST
def follow_up(request: HttpRequest, class_id: int, name: str) -> HttpResponse:
    school_class, pattern = class_for(request, class_id), _pattern(name)
    chosen = request.POST.getlist("student")
    students = [each for each in school_class.students.all() if str(each.pk) in chosen]
    if not students:
        messages.error(request, _("Those children are no longer in this class."))
        return redirect("reports:class", class_id)

    ids = [student.pk for student in students]
    together, deck = bool(request.POST.get("together")), request.POST.get("deck")
    return open_after_asking(
        request, school_class, lambda: open_follow_up(school_class, pattern, ids, together, deck)
    )


def _pattern(name: str) -> Pattern:
    try:
        return Pattern(name)
    except ValueError:
        raise Http404 from None


def _back(request: HttpRequest) -> HttpResponse | None:
    """To the report that the form was on, with its filters."""
    path = request.POST.get("next", "")
    safe = path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    return redirect(path) if safe else None
