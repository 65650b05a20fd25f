"""The three reports."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from classroom.learning.digests import unread_games
from classroom.learning.selection import evidence_players
from classroom.live.access import session_for
from classroom.live.models import Player
from classroom.reports.attendance import attendances
from classroom.reports.children import children, span
from classroom.reports.class_report import class_report
from classroom.reports.exports import EXPORTS
from classroom.reports.forms import FilterForm
from classroom.reports.moments import latest_ranges, mistakes
from classroom.reports.session_lists import class_sessions, with_games
from classroom.reports.session_report import session_report
from classroom.reports.swaps import commonest_swaps
from classroom.reports.trends import trends
from classroom.rosters.access import class_for, classes_of, student_for


@never_cache
def for_class(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    filters = FilterForm(request.GET)
    report = class_report(school_class, filters.selection, classes_of(request.user))
    context = {
        "school_class": school_class,
        "filters": filters,
        "query": filters.selection.query,
        "report": report,
        "span": report.span,
        "exports": EXPORTS,
        "session_lists": class_sessions(school_class, filters.selection),
        "unread": unread_games(evidence_players().filter(student__school_class=school_class)),
    }
    return render(request, "reports/class.html", context)


@never_cache
def for_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = student_for(request, student_id)
    filters = FilterForm(request.GET)
    selection, classes = filters.selection, classes_of(request.user)
    [child] = children([student], selection)
    cases = child.named + child.unchecked + child.gone
    players = Player.objects.filter(Q(student=student) | Q(partner=student))
    present = attendances(selection.players(players).order_by("-session__opened_at", "-pk"))
    context = {
        "school_class": student.school_class,
        "student": student,
        "filters": filters,
        "query": selection.query,
        "child": child,
        "span": span([child]),
        "cases": list(zip(cases, mistakes(cases, classes), strict=True)),
        "trends": [(trend, []) for trend in trends([child.history])],
        "swaps": commonest_swaps([child.history.swaps]),
        "ranges": latest_ranges(student, selection, classes),
        "attendances": with_games([each for each in present if each.student == student]),
        "unread": unread_games(evidence_players().filter(student=student)),
        "own_classes": set(classes.values_list("pk", flat=True)),
    }
    return render(request, "reports/student.html", context)


@never_cache
def for_session(request: HttpRequest, session_id: int) -> HttpResponse:
    session = session_for(request, session_id)
    context = {
        "school_class": session.school_class,
        "session": session,
        "report": session_report(session),
        "unread": unread_games(session.players.all()),
        "own_classes": set(classes_of(request.user).values_list("pk", flat=True)),
    }
    return render(request, "reports/session.html", context)
