"""Classmates whose picture passwords are the same, as the first release could make them.

Their cards may be printed already, so nothing changes until a teacher says so.
"""

from collections import Counter
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Count, QuerySet

from classroom.rosters import pictures
from classroom.rosters.models import SchoolClass, Student
from classroom.rosters.students import locked_students


def sharing_pictures(classmates: Sequence[Student]) -> list[Student]:
    uses = Counter(student.picture_password for student in classmates)
    return [student for student in classmates if uses[student.picture_password] > 1]


def classes_sharing_pictures(classes: QuerySet[SchoolClass]) -> set[int]:
    cards = Student.objects.filter(school_class__in=classes).order_by()
    counted = cards.values("school_class", "picture_password").annotate(uses=Count("pk"))
    return {card["school_class"] for card in counted.filter(uses__gt=1)}


@transaction.atomic
def make_all_differ(school_class: SchoolClass) -> list[Student]:
    """All of them get new pictures: if one kept theirs, the other's old card would still fit."""
    sharing = sharing_pictures(locked_students(school_class))
    printed = {student.picture_password for student in sharing}
    for student in sharing:
        pictures.renew(student, avoiding=printed)
    return sharing
