"""A teacher who no longer has a class knows its open lesson's code, which shows the names."""

from typing import Any

from django.dispatch import receiver

from classroom.live import sessions
from classroom.live.changes import changing
from classroom.rosters.models import SchoolClass
from classroom.rosters.signals import unsharing


@receiver(unsharing)
def change_the_code(school_class: SchoolClass, **_: Any) -> None:
    """Tablets that have joined play on, as they are known by their cookie."""
    if lesson := sessions.open_lesson(school_class):
        with changing(lesson.pk) as lesson:
            lesson.code = sessions._unused_code()
            lesson.save(update_fields=["code"])
