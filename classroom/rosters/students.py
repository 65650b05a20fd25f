"""Every change to who is in a class."""

from collections import Counter
from collections.abc import Iterable

from django.db import transaction

from classroom.rosters.emblems import free_emblem, namesakes_emblems
from classroom.rosters.models import SchoolClass, Student
from classroom.rosters.signals import merging
from classroom.spelling import fold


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
        classmates.append(Student(school_class=school_class, name=name, emblem=emblem))
    return Student.objects.bulk_create(classmates[before:])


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
    there = already_there(names, locked_students(school_class))
    return add_students(school_class, (n for n, old in zip(names, there, strict=True) if not old))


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
