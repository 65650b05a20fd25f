"""Opening a lesson from a report, and asking first if that would end another."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom.i18n.refusals import translated
from classroom.live.lesson.double_presses import once
from classroom.live.lesson.sessions import hold_class, open_lesson
from classroom.live.models import Session
from classroom.rosters.models import SchoolClass
from games.errors import Refusal


def open_after_asking(
    request: HttpRequest, school_class: SchoolClass, open_it: Callable[[], Session]
) -> HttpResponse:
    """An open lesson is ended only if the form names it in `end`."""

    def ask_or_open() -> HttpResponse:
        hold_class(school_class)
        lesson = open_lesson(school_class)
        if lesson and request.POST.get("end") != str(lesson.pk):
            fields = [
                (name, value)
                for name, values in request.POST.lists()
                if name not in ("csrfmiddlewaretoken", "end")
                for value in values
            ]
            context = {"school_class": school_class, "lesson": lesson, "fields": fields}
            return render(request, "reports/under_way.html", context)
        return redirect("live:session", open_it().pk)

    try:
        return once(request, ask_or_open, from_page=True)
    except Refusal as refusal:
        messages.error(request, translated(refusal))
        return redirect("rosters:class", school_class.pk)
