"""Every change to who is in a class."""

from collections import Counter
from collections.abc import Iterable
from copy import copy

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from classroom.accounts.models import Teacher
from classroom.rosters.emblems import free_emblem, namesakes_emblems
from classroom.rosters.lists.sheets import ListError
from classroom.rosters.models import SchoolClass, Student
from classroom.rosters.signals import deleting, merging
from classroom.spelling import alphabetical, fold

MOST_STUDENTS = 500


def locked_students(school_class: SchoolClass) -> list[Student]:
    """The class's students, to whom nobody else can add until this transaction ends."""
    SchoolClass.objects.select_for_update().get(pk=school_class.pk)
    return list(Student.objects.filter(school_class=school_class))


@transaction.atomic
def add_students(school_class: SchoolClass, names: Iterable[str]) -> list[Student]:
    classmates = locked_students(school_class)
    before = len(classmates)
    for name in names:
        emblem = free_emblem(classmates, barred=namesakes_emblems(name, classmates))
        # One at a time, because an open session listens for each save.
        classmates.append(school_class.students.create(name=name, emblem=emblem))
    return classmates[before:]


def already_there(names: Iterable[str], students: Iterable[Student]) -> list[bool]:
    """For each name, whether a student answers to it. One student answers for one name only."""
    unclaimed = Counter(fold(student.name) for student in students)
    found = []
    for name in map(fold, names):
        found.append(unclaimed[name] > 0)
        unclaimed[name] -= 1
    return found


@transaction.atomic
def import_names(school_class: SchoolClass, names: list[str]) -> list[Student]:
    """Add those whom the class lacks, so that importing a list twice adds nobody twice."""
    students = locked_students(school_class)
    there = already_there(names, students)
    new = [name for name, old in zip(names, there, strict=True) if not old]
    if len(students) + len(new) > MOST_STUDENTS:
        raise too_many_students()
    return add_students(school_class, new)


def too_many_students() -> ListError:
    message = _("A class can have %(most)s children at most. Use one class's names at a time.")
    return ListError(message % {"most": MOST_STUDENTS})


@transaction.atomic
def save_student(student: Student) -> None:
    """Save a new name, class or emblem. The emblem gives way if a namesake has the same."""
    classmates = [other for other in locked_students(student.school_class) if other != student]
    barred = namesakes_emblems(student.name, classmates)
    if student.emblem in barred:
        student.emblem = free_emblem(classmates, barred)
    student.save(update_fields=["name", "school_class", "emblem"])


@transaction.atomic
def merge(*, keep: Student, gone: Student) -> None:
    merging.send(Student, keep=keep, gone=gone)
    gone.delete()


@transaction.atomic
def make_class(school_class: SchoolClass, teacher: Teacher, names: list[str]) -> list[Student]:
    school_class.save()
    school_class.teachers.add(teacher)
    return import_names(school_class, names)


def register(school_class: SchoolClass) -> list[Student]:
    return sorted(school_class.students.all(), key=lambda student: alphabetical(student.name))


def delete(row: Student | SchoolClass) -> None:
    """Django looks for dependent rows before it deletes, and a move can add one in between."""
    deleting.send(type(row), row=row)
    for last_try in (False, False, True):
        try:
            # SQLite keeps moves out for the whole transaction. PostgreSQL needs the second try.
            with transaction.atomic():
                copy(row).delete()
        except IntegrityError:
            if last_try:
                raise
        else:
            return
