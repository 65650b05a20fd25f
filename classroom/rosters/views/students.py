from copy import copy

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classroom.rosters import pictures, students
from classroom.rosters.access import class_for, classes_of, picked, student_for
from classroom.rosters.forms import StudentForm
from classroom.rosters.models import SchoolClass, Student


@never_cache
def edit(request: HttpRequest, student_id: int) -> HttpResponse:
    student = student_for(request, student_id)
    # The form has a copy, as it changes its instance even when it refuses what was typed.
    form = StudentForm(request.POST or None, instance=copy(student))
    if form.is_valid():
        students.save_student(form.instance)
        return _done(request, student.school_class, _("The changes are saved."))
    context = {
        "student": student,
        "school_class": student.school_class,
        "form": form,
        "password": pictures.password_of(student),
        "waiting": pictures.seconds_to_wait(student),
        "classmates": [
            other for other in students.register(student.school_class) if other != student
        ],
        "other_classes": _other_classes(request, student),
    }
    return render(request, "rosters/student.html", context)


@require_POST
def move(request: HttpRequest, student_id: int) -> HttpResponse:
    student = student_for(request, student_id)
    old = student.school_class
    student.school_class = picked(request, "to", _other_classes(request, student))
    students.save_student(student)
    return _done(
        request, old, _("The child is now in %(class)s.") % {"class": student.school_class.name}
    )


@require_POST
def merge(request: HttpRequest, student_id: int) -> HttpResponse:
    keep = student_for(request, student_id)
    gone = picked(request, "gone", keep.school_class.students.exclude(pk=keep.pk))
    students.merge(keep=keep, gone=gone)
    return _done(request, keep.school_class, _("The two are now one child."))


@require_POST
def delete(request: HttpRequest, student_id: int) -> HttpResponse:
    student = student_for(request, student_id)
    students.delete(student)
    return _done(request, student.school_class, _("The child and their data are deleted."))


@require_POST
def renew_password(request: HttpRequest, student_id: int) -> HttpResponse:
    pictures.renew(student_for(request, student_id))
    messages.success(request, _("Here is the new picture password. The old card no longer works."))
    return redirect("rosters:student", student_id)


@require_POST
def stop_waiting(request: HttpRequest, student_id: int) -> HttpResponse:
    pictures.stop_waiting(student_for(request, student_id))
    messages.success(request, _("The child can try again now."))
    return redirect("rosters:student", student_id)


@never_cache
def class_cards(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    return _cards(request, school_class, students.register(school_class))


@never_cache
def student_card(request: HttpRequest, student_id: int) -> HttpResponse:
    student = student_for(request, student_id)
    return _cards(request, student.school_class, [student])


def _cards(request: HttpRequest, school_class: SchoolClass, owners: list[Student]) -> HttpResponse:
    cards = [(student, pictures.password_of(student)) for student in owners]
    return render(request, "rosters/cards.html", {"school_class": school_class, "cards": cards})


def _other_classes(request: HttpRequest, student: Student) -> QuerySet[SchoolClass]:
    alike = classes_of(request.user).filter(simulated=student.school_class.simulated)
    return alike.filter(quick=False, archived=False).exclude(pk=student.school_class_id)


def _done(request: HttpRequest, school_class: SchoolClass, message: str) -> HttpResponse:
    # Messages travel in a cookie, so they never name the child.
    messages.success(request, message)
    return redirect("rosters:class", school_class.pk)
