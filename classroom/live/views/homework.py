"""A teacher sets homework, sees who has done it, and prints it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classroom.i18n.refusals import translated
from classroom.live.changes import CannotDo
from classroom.live.homework.form import HomeworkForm
from classroom.live.homework.progress import progress_of
from classroom.live.homework.setting import set_homework
from classroom.live.homework.sheets import sheet_for
from classroom.live.models import Homework
from classroom.rosters.access import class_for
from classroom.rosters.students import register


@never_cache
def homework(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    students = register(school_class)
    form = HomeworkForm(request.POST if request.method == "POST" else None, students)
    if form.is_valid():
        chosen, on_paper = form.cleaned_data["student"], "print" in request.POST
        try:
            set_homework(school_class, chosen, form.cleaned_data["aim"], on_paper=on_paper)
        except CannotDo as refusal:
            form.add_error(None, translated(refusal))
        else:
            if on_paper:
                whose = "".join(f"&student={student.pk}" for student in chosen)
                return redirect(f"{reverse('live:homework_sheets', args=[class_id])}?print{whose}")
            said = ngettext(
                "%(count)s child has homework on their own page.",
                "%(count)s children have homework on their own pages.",
                len(chosen),
            )
            messages.success(request, said % {"count": len(chosen)})
            return redirect("live:homework", class_id)
    progress = progress_of(students)
    context = {
        "school_class": school_class,
        "students": students,
        "form": form,
        "rows": [progress[student.pk] for student in students if student.pk in progress],
        "done": sum(bool(one.done_at) for one in progress.values()),
    }
    return render(request, "live/homework/page.html", context)


@never_cache
def sheets(request: HttpRequest, class_id: int) -> HttpResponse:
    """For the children named in `student`, or else for all who have homework."""
    school_class = class_for(request, class_id)
    named = request.GET.getlist("student")
    students = [one for one in register(school_class) if not named or str(one.pk) in named]
    set_for = Homework.objects.select_related("student__school_class").in_bulk(
        [one.pk for one in students]
    )
    if not set_for:
        messages.error(request, _("Set the homework first."))
        return redirect("live:homework", class_id)
    found = [sheet_for(set_for[one.pk]) for one in students if one.pk in set_for]
    context = {"school_class": school_class, "sheets": found}
    return render(request, "live/homework/sheets.html", context)


@require_POST
def withdraw(request: HttpRequest, class_id: int) -> HttpResponse:
    Homework.objects.filter(student__school_class=class_for(request, class_id)).delete()
    messages.success(request, _("The homework is off the children's pages."))
    return redirect("live:homework", class_id)
