"""Showing, opening and changing the lesson that a class report suggests.

The page carries its plan, signed. Working it out again could give another, since children
practise and filters differ.
"""

from collections.abc import Sequence
from typing import Any

import msgspec
from django.contrib import messages
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.learning.selection import Selection
from classroom.live.lesson.plans import Plan, as_last_time, open_plan
from classroom.live.lesson.sessions import open_session
from classroom.live.views.plans import suggestion_page
from classroom.reports.children import ChildReport, span
from classroom.reports.next_lesson import NextLesson
from classroom.reports.views.opening import open_after_asking
from classroom.rosters.access import class_for
from classroom.rosters.models import SchoolClass
from games.alone import Checkup
from games.setups import Setup


def suggested(
    school_class: SchoolClass, everyone: Sequence[ChildReport], selection: Selection
) -> dict[str, Any]:
    """What the class report needs in order to show it. Empty where there is nothing to suggest."""
    filtered = selection != Selection()
    if school_class.archived or school_class.quick or not everyone:
        return {}
    if filtered and span(everyone) is None:
        return {}
    lesson = NextLesson(school_class, everyone)
    plan = msgspec.to_builtins(lesson.plan)
    return {
        "next_lesson": lesson,
        "checkup_next": not filtered and (lesson.uninformed or span(everyone) is None),
        "plan": _signer(school_class).sign_object(plan, compress=True),
        "prepared": school_class.plans.filter(prepared=True).exists(),
    }


@require_POST
def open_next(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    if "checkup" in request.POST:
        setup, fields = Setup(Checkup.key), as_last_time(school_class)
        return open_after_asking(
            request, school_class, lambda: open_session(school_class, setup, **fields)
        )
    plan = _read(school_class, request.POST.get("plan", ""))
    if plan is None:
        return _out_of_date(request, school_class)
    return open_after_asking(request, school_class, lambda: open_plan(school_class, plan))


def change_next(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    plan = _read(school_class, request.GET.get("plan", ""))
    if plan is None:
        return _out_of_date(request, school_class)
    return suggestion_page(request, school_class, plan)


def _read(school_class: SchoolClass, text: str) -> Plan | None:
    """None also if a child in one of its groups has since been moved, merged or deleted."""
    try:
        plan = msgspec.convert(_signer(school_class).unsign_object(text), Plan)
    except (BadSignature, msgspec.ValidationError):
        return None
    return plan if plan.for_class(school_class) == plan else None


def _out_of_date(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    messages.error(
        request, _("That suggestion is out of date, so nothing was opened. Here is a new one.")
    )
    return redirect("reports:class", school_class.pk)


def _signer(school_class: SchoolClass) -> Signer:
    return Signer(salt=f"next lesson {school_class.pk}")
