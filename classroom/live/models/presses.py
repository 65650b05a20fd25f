from django.db import models

from classroom.accounts.models import Teacher


class LastPress(models.Model):
    """The last form with which a teacher opened a session or dealt, to know a repeat of it by."""

    teacher = models.OneToOneField(Teacher, models.CASCADE, primary_key=True, related_name="+")
    digest = models.CharField(max_length=64, blank=True)
    page = models.CharField(max_length=64, blank=True)
    """A digest of what tells one drawing of the form from another."""
    done_at = models.DateTimeField(null=True)
    led_to = models.CharField(max_length=200, blank=True)
