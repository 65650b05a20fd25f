"""What django-axes needs to count wrong passwords for a teacher, however the name is typed."""

from collections.abc import Mapping

from axes.utils import reset
from django.http import HttpRequest

from classroom.accounts.models import Teacher
from classroom.i18n.spelling import fold

LONGEST_STORED = 255


def attempted_username(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    typed = (credentials or request.POST).get("username") or ""
    return fold(str(typed))[:LONGEST_STORED]


def lift(teacher: Teacher) -> None:
    reset(username=teacher.folded_username[:LONGEST_STORED])
