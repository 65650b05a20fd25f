"""The workout that a child has been set to do at home."""

from django.db import models
from django.utils import timezone

from classroom.rosters.models import Student
from games.learner.workouts import AIMS, Aim, title, workout_setup
from games.setups import Setup


class Homework(models.Model):
    """Only the latest is kept. Whether it is done is read from the child's play."""

    student = models.OneToOneField(
        Student, models.CASCADE, primary_key=True, related_name="homework"
    )
    aim_key = models.CharField(max_length=32)
    deck = models.CharField(max_length=16, blank=True)
    set_at = models.DateTimeField(default=timezone.now)
    on_paper = models.BooleanField(default=False)
    """The teacher asked for a sheet."""

    @property
    def aim(self) -> Aim:
        return AIMS[self.aim_key]

    @property
    def title(self) -> str:
        return title(self.aim)

    @property
    def setup(self) -> Setup:
        return workout_setup(self.aim, self.deck)
