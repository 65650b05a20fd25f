"""Notes for parents: one page a child."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from classroom.reports.children import children, span
from classroom.reports.forms import FilterForm, LinesForm
from classroom.rosters.access import class_for, student_for
from classroom.rosters.models import SchoolClass, Student


def for_class(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    return _notes(request, school_class, list(school_class.students.all()))


def for_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = student_for(request, student_id)
    return _notes(request, student.school_class, [student])


@never_cache
def _notes(
    request: HttpRequest, school_class: SchoolClass, students: Sequence[Student]
) -> HttpResponse:
    lines = LinesForm(students, request.POST if request.method == "POST" else None)
    if lines.is_valid():
        lines.save()
        messages.success(request, _("Your lines are saved."))
        return redirect(request.get_full_path())
    if lines.errors:
        messages.error(request, _("Nothing is saved yet: please mend the line marked below."))
    filters = FilterForm(request.GET)
    everyone = children(students, filters.selection)
    context = {
        "school_class": school_class,
        "filters": filters,
        "query": filters.selection.query,
        "span": span(everyone),
        "notes": [(child, lines.line(child.student)) for child in everyone],
    }
    return render(request, "reports/notes.html", context)
