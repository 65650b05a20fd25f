"""What the reports store: the teacher's own word."""

import secrets

from django.db import models
from django.utils import timezone

from classroom.rosters.models import Student

LINE_LENGTH = 400


def new_stamp() -> int:
    """Only the first migration needs this."""
    return secrets.randbits(44)


class Dismissal(models.Model):
    student = models.ForeignKey(Student, models.CASCADE, related_name="dismissals")
    pattern = models.CharField(max_length=32)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["student", "pattern"], name="one_dismissal")]


class Overrule(models.Model):
    """The level that the teacher has set in place of the model's. It stands until it is undone."""

    student = models.OneToOneField(Student, models.CASCADE, primary_key=True, related_name="+")
    level = models.CharField(max_length=16)
    set_at = models.DateTimeField(default=timezone.now)


class NoteLine(models.Model):
    """What the teacher adds to the note for a child's parents."""

    student = models.OneToOneField(Student, models.CASCADE, primary_key=True, related_name="+")
    text = models.TextField()
