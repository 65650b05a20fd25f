"""A socket outlasts its teacher's right to it, so that right is checked again while it is open."""

from collections.abc import Collection
from typing import NamedTuple

from django.contrib.sessions.models import Session as SignIn
from django.utils import timezone

from classroom.live.models import Session


class Pass(NamedTuple):
    session_id: int
    teacher_id: int
    password: str
    """Its hash. Changing a password signs the teacher out everywhere."""
    sign_in: str


def still_valid(passes: Collection[Pass]) -> set[Pass]:
    sessions = Session.objects.filter(
        pk__in={one.session_id for one in passes}, school_class__teachers__is_active=True
    )
    teachers = ("school_class__teachers", "school_class__teachers__password")
    allowed = set(sessions.values_list("pk", *teachers))
    sign_ins = SignIn.objects.filter(
        pk__in={one.sign_in for one in passes}, expire_date__gt=timezone.now()
    )
    signed_in = set(sign_ins.values_list("pk", flat=True))
    return {one for one in passes if one[:3] in allowed and one.sign_in in signed_in}
