"""Rows that many tests need."""

from classroom.accounts.models import Teacher
from classroom.rosters.models import SchoolClass, Student

NAMES = ["Ada", "Ben", "Cem", "Dora", "Eun", "Finn", "Gül", "Hana", "Ivo", "Jun"]


def make_teacher(username="teacher"):
    return Teacher.objects.create_user(username)


def make_class(teacher, names=NAMES[:4], **fields):
    school_class = SchoolClass.objects.create(**{"name": "Robins", **fields})
    school_class.teachers.add(teacher)
    for name in names:
        Student.objects.create(school_class=school_class, name=name, emblem="🦊")
    return school_class
