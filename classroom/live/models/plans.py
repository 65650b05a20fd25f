from django.db import models

from classroom.rosters.models import SchoolClass


class SavedPlan(models.Model):
    """A class's groups and what each does. `lesson/plans.py` reads and writes it."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="plans")
    suggested = models.BooleanField(default=False)
    """It began as a report's suggestion, and is kept apart from the teacher's own groups."""
    data = models.JSONField()
    prepared = models.BooleanField(default=True)
    """It waits on the class page to be opened."""
    saved_at = models.DateTimeField()

    class Meta:
        ordering = ["-saved_at"]
        constraints = [
            models.UniqueConstraint(fields=["school_class", "suggested"], name="one_plan_a_kind"),
        ]
