"""Leaving no trace of a deleted child or class in the database's files."""

from typing import Any

from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver

from classroom.rosters.models import SchoolClass, Student
from classroom.storage.erasing import empty_log


@receiver(post_delete, sender=Student)
@receiver(post_delete, sender=SchoolClass)
def after_deleting(instance: object, origin: object, **_: Any) -> None:
    # Once for a class, not once for each child in it.
    if isinstance(instance, SchoolClass) or not isinstance(origin, SchoolClass):
        transaction.on_commit(empty_log)
