"""What the reports store: the teacher's own word, and a digest of each child's part in a game."""

import secrets

from django.db import models

from classroom.live.models import Game, Player
from classroom.rosters.models import SchoolClass, Student

LINE_LENGTH = 400


def new_stamp() -> int:
    return secrets.randbits(44)


class Digest(models.Model):
    """One player's findings in one game, summed up. It names no student, so it never goes stale
    when play is given to another child, or left out."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    started = models.BigIntegerField()
    """When the game was dealt, in Unix seconds: a year of date-times is slow to read."""
    key = models.CharField(max_length=16)
    stamp = models.BigIntegerField(default=new_stamp)
    """Random, and new with every change, so that a sum of stamps identifies a set of digests."""
    figures = models.BinaryField()
    summary = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_digest")]
        indexes = [models.Index(fields=["player", "started", "key", "stamp"], name="stamps")]


class DigestedGame(models.Model):
    """How far a game had come when its digests were made, and by which version of the code."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="digested")
    number = models.PositiveIntegerField()
    version = models.CharField(max_length=16)


class StoredHistory(models.Model):
    """A child's unfiltered history, so that it outlasts the process that worked it out."""

    student = models.OneToOneField(Student, models.CASCADE, primary_key=True, related_name="+")
    stamp = models.BigIntegerField()
    zone = models.CharField(max_length=64)
    history = models.BinaryField()


class StoredOverview(models.Model):
    """The same for a class's trends and swapped pairs."""

    school_class = models.OneToOneField(
        SchoolClass, models.CASCADE, primary_key=True, related_name="+"
    )
    key = models.TextField()
    overview = models.BinaryField()


class Dismissal(models.Model):
    student = models.ForeignKey(Student, models.CASCADE, related_name="dismissals")
    pattern = models.CharField(max_length=16)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["student", "pattern"], name="one_dismissal")]


class NoteLine(models.Model):
    """What the teacher adds to the note for a child's parents."""

    student = models.OneToOneField(Student, models.CASCADE, primary_key=True, related_name="+")
    text = models.TextField()
