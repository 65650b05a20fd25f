"""The three reports."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from classroom.learning.digests import unread_games
from classroom.learning.selection import evidence_players
from classroom.live.access import session_for
from classroom.live.models import Player
from classroom.reports.attendance import attendances
from classroom.reports.checkup_report import checkup_report
from classroom.reports.children import ChildReport, children, span
from classroom.reports.class_report import ClassReport
from classroom.reports.decks import choose_deck, deck_to_help_with
from classroom.reports.did_it_work import DidItWork
from classroom.reports.exports import EXPORTS
from classroom.reports.forms import FilterForm
from classroom.reports.moments import latest_ranges, mistakes
from classroom.reports.session_lists import class_sessions, with_games
from classroom.reports.session_report import SessionReport
from classroom.reports.swaps import standing_out
from classroom.reports.trends import trends
from classroom.reports.views.next_lesson import suggested
from classroom.rosters.access import class_for, classes_of, student_for
from classroom.rosters.students import register


def scope(filters: FilterForm, everyone: list[ChildReport]) -> dict[str, Any]:
    """What a page says of the play that it rests on."""
    players = evidence_players().filter(student__in=[child.student for child in everyone])
    return {
        "filters": filters,
        "query": filters.selection.query,
        "span": span(everyone),
        "unread": unread_games(players),
    }


@never_cache
def for_class(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    filters = FilterForm(request.GET)
    everyone = children(register(school_class), filters.selection)
    decks = choose_deck(everyone, request.GET.get("deck"))
    context = scope(filters, everyone) | {
        "decks": decks,
        "names_decks": decks.named,
        "school_class": school_class,
        "report": ClassReport(everyone, classes_of(request.user), decks),
        "exports": EXPORTS,
        "session_lists": class_sessions(school_class, filters.selection),
    }
    context |= suggested(school_class, everyone, filters.selection)
    return render(request, "reports/class.html", context)


@never_cache
def for_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = student_for(request, student_id)
    filters = FilterForm(request.GET)
    selection, classes = filters.selection, classes_of(request.user)
    [child] = children([student], selection)
    decks = choose_deck([child], request.GET.get("deck") or deck_to_help_with(child))
    child = child.with_deck(decks.shown)
    cases = child.named + child.unchecked + child.gone
    players = Player.objects.filter(Q(student=student) | Q(partner=student))
    present = attendances(selection.players(players).order_by("-session__opened_at", "-pk"))
    context = scope(filters, [child]) | {
        "school_class": student.school_class,
        "student": student,
        "child": child,
        "decks": decks,
        "names_decks": decks.named,
        "cases": list(zip(cases, mistakes(cases, classes), strict=True)),
        "trends": trends([child]),
        "swaps": standing_out([child.play.pairs]),
        "ranges": latest_ranges(student, selection, classes, decks.shown),
        "attendances": with_games([each for each in present if each.student == student]),
        "own_classes": set(classes.values_list("pk", flat=True)),
    }
    return render(request, "reports/student.html", context)


@never_cache
def for_session(request: HttpRequest, session_id: int) -> HttpResponse:
    session = session_for(request, session_id)
    report = SessionReport(session)
    context = {
        "school_class": session.school_class,
        "session": session,
        "report": report,
        "did_it_work": DidItWork(session, report.present),
        "checkup": checkup_report(session, report.present, classes_of(request.user)),
        "names_decks": report.names_decks,
        "unread": unread_games(session.players.all()),
        "own_classes": set(classes_of(request.user).values_list("pk", flat=True)),
    }
    return render(request, "reports/session.html", context)
