"""Names for the children of a quick session, which has no class list."""

import random
from itertools import count

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from classroom.rosters.emblems import emblem_name, free_emblem
from classroom.rosters.models import SchoolClass, Student
from classroom.rosters.students import locked_students

NICKNAMES = (
    _("Brave %(animal)s"),
    _("Happy %(animal)s"),
    _("Kind %(animal)s"),
    _("Jolly %(animal)s"),
    _("Lucky %(animal)s"),
    _("Curious %(animal)s"),
    _("Friendly %(animal)s"),
    _("Mighty %(animal)s"),
)


@transaction.atomic
def add_nicknamed(school_class: SchoolClass) -> Student:
    classmates = locked_students(school_class)
    emblem = free_emblem(classmates)
    with translation.override(school_class.language):
        nicknames = [nickname % {"animal": emblem_name(emblem)} for nickname in NICKNAMES]
    taken = {student.name for student in classmates}
    if free := [nickname for nickname in nicknames if nickname not in taken]:
        name = random.choice(free)
    else:
        numbered = (f"{nicknames[0]} {number}" for number in count(2))
        name = next(nickname for nickname in numbered if nickname not in taken)
    return Student.objects.create(school_class=school_class, name=name, emblem=emblem)
