"""Games as they were played: the deal, who sat where, and every move."""

import msgspec
from django.db import models
from django.db.models import Q
from django.utils import timezone

from classroom.live.models.sessions import Player, Table
from games.records import FORMAT
from games.setups import Setup


class Game(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="games")
    format = models.PositiveSmallIntegerField(default=FORMAT)
    """The version of the JSON in this game, its moves and its attempts."""
    key = models.CharField(max_length=16)
    """Which game it is. The setup holds this too; here it can be filtered on."""
    deck = models.CharField(max_length=16, blank=True, db_default="", default="")
    """Likewise its deck. Empty for the printed one, and for One Hundred."""
    setup_data = models.JSONField()
    first = models.PositiveSmallIntegerField()
    shuffles = models.JSONField()
    started_at = models.DateTimeField(default=timezone.now)
    finished = models.BooleanField(default=False)
    current = models.BooleanField(default=True)
    """Whether it is still on its table's screens, finished or not."""
    side = models.BooleanField(db_default=False, default=False)
    """A workout done while waiting. It is evidence about the child, but no game of the lesson."""

    snapshot = models.TextField()
    """The state after all the moves so far, saved in the same transaction as the last of them."""
    number = models.PositiveIntegerField()
    """Grows with every snapshot, and goes on from one game of a table to the next."""
    due_at = models.DateTimeField(null=True, db_index=True)
    """When a bot, the clock or the next deal may need to act."""

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["table"], condition=Q(current=True), name="one_current_game"
            ),
        ]

    @property
    def setup(self) -> Setup:
        return msgspec.convert(self.setup_data, Setup)


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    """None for a bot, and for a child who has been deleted."""
    bot = models.CharField(max_length=8, blank=True)
    """The bot's level."""

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_seat_number")]


class Handover(models.Model):
    """A seat passed to another stretch during a game. Up to this move it was this player's."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="handovers")
    seat = models.PositiveSmallIntegerField()
    after_move = models.PositiveIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="handovers")


class Move(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    """Counts from 1 in each game."""
    data = models.JSONField()
    """The move as a record has it. It names a seat, never a child."""
    at = models.DateTimeField()
    took_ms = models.PositiveIntegerField()
    """From when the seat was asked, less any pause."""
    half_id = models.BigIntegerField(null=True)
    """In a pair, the half whose question it was. Not a key, since a move outlives a child."""

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_move_number")]
