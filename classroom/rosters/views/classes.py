from copy import copy

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.models import Teacher
from classroom.accounts.views import teacher_of
from classroom.rosters import students
from classroom.rosters.access import class_for, classes_of, picked, speak
from classroom.rosters.forms import SettingsForm
from classroom.rosters.models import SchoolClass, new_link
from classroom.rosters.views.lists import new_class
from classroom.spelling import alphabetical


@login_not_required
def home(request: HttpRequest) -> HttpResponse:
    return redirect("rosters:classes" if request.user.is_authenticated else "live:join")


def classes(request: HttpRequest) -> HttpResponse:
    listed = classes_of(request.user).filter(quick=False).annotate(size=Count("students"))
    if not listed:
        return new_class(request)
    ordered = sorted(listed, key=lambda school_class: alphabetical(school_class.name))
    context = {
        "classes": [school_class for school_class in ordered if not school_class.archived],
        "archived": [school_class for school_class in ordered if school_class.archived],
    }
    return render(request, "rosters/classes.html", context)


def show(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    context = {"school_class": school_class, "students": students.register(school_class)}
    return render(request, "rosters/class.html", context)


def settings(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class, teacher = class_for(request, class_id), teacher_of(request)
    # The form has a copy, as it changes its instance even when it refuses what was typed.
    form = SettingsForm(teacher, request.POST or None, instance=copy(school_class))
    if form.is_valid():
        speak(form.save())
        messages.success(request, _("The settings are saved."))
        return redirect("rosters:class", class_id)
    context = {
        "school_class": school_class,
        "form": form,
        "teachers": school_class.teachers.order_by("folded_username"),
        "colleagues": _colleagues(teacher, school_class),
    }
    return render(request, "rosters/settings.html", context)


@require_POST
def share(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    colleague = picked(request, "teacher", _colleagues(teacher_of(request)))
    school_class.teachers.add(colleague)
    messages.success(request, _("%(name)s now has this class too.") % {"name": colleague.username})
    return redirect("rosters:settings", class_id)


@require_POST
@transaction.atomic
def stop_sharing(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    # Two teachers who leave at the same moment must not leave the class to nobody.
    SchoolClass.objects.select_for_update().get(pk=class_id)
    leaving = picked(request, "teacher", school_class.teachers.all())
    if school_class.teachers.count() == 1:
        raise PermissionDenied(_("A class needs a teacher. Share it first, or delete it."))
    school_class.teachers.remove(leaving)
    message = _("%(name)s no longer has the class %(class)s.")
    messages.success(request, message % {"name": leaving.username, "class": school_class.name})
    if leaving == request.user:
        return redirect("rosters:classes")
    return redirect("rosters:settings", class_id)


@require_POST
def archive(request: HttpRequest, class_id: int, archived: bool) -> HttpResponse:
    school_class = class_for(request, class_id)
    school_class.archived = archived
    school_class.save(update_fields=["archived"])
    message = (
        _("%(class)s is archived.") if archived else _("%(class)s is back among your classes.")
    )
    messages.success(request, message % {"class": school_class.name})
    return redirect("rosters:classes")


@require_POST
def renew_link(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    school_class.link = new_link()
    school_class.save(update_fields=["link"])
    messages.success(request, _("The class has a new link. The old one no longer works."))
    return redirect("rosters:class", class_id)


def delete(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    if request.method != "POST":
        return render(request, "rosters/delete_class.html", {"school_class": school_class})
    students.delete(school_class)
    messages.success(request, _("%(class)s is deleted.") % {"class": school_class.name})
    return redirect("rosters:classes")


def _colleagues(teacher: Teacher, without: SchoolClass | None = None) -> QuerySet[Teacher]:
    colleagues = Teacher.objects.none() if teacher.demo else Teacher.objects.real()
    return colleagues.exclude(classes=without) if without else colleagues
