"""A session, its tables, and the children who joined it."""

from typing import Any

import msgspec
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import Teacher
from classroom.rosters.models import NAME_LENGTH, SchoolClass, Student
from games.setups import Setup

GUEST_EMBLEM = "🎓"


def player_name(student: str | None, partner: str | None) -> str:
    if student is None:
        return gettext("Guest")
    return (
        gettext("%(one)s & %(other)s") % {"one": student, "other": partner} if partner else student
    )


def ids_of(*students: Student | None) -> set[int]:
    return {student.pk for student in students if student}


class Session(models.Model):
    class Kind(models.TextChoices):
        LESSON = "lesson", _("Lesson")
        PRACTICE = "practice", _("Practice")
        TRIAL = "trial", _("Try-out")

    class Stage(models.TextChoices):
        LOBBY = "lobby"
        PLAYING = "playing"
        ENDED = "ended"

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="sessions")
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.LESSON)
    stage = models.CharField(max_length=8, choices=Stage, default=Stage.LOBBY)
    code = models.CharField(max_length=8, blank=True)
    opened_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)
    number = models.PositiveIntegerField(default=1)
    """Grows with every change that is not a move, so that a screen can tell that it is behind."""

    setup_data = models.JSONField()
    preset = models.CharField(max_length=16, blank=True)
    """A built-in preset, which grows to fit a larger table. Empty for a teacher's own rules."""
    table_size = models.PositiveSmallIntegerField(default=4)
    bot_level = models.CharField(max_length=8, default="gentle")
    time_limit = models.PositiveSmallIntegerField(null=True)
    """Seconds for each move."""
    picture_passwords = models.BooleanField(default=False)
    together_chosen = models.BooleanField(default=False)
    """The teacher set the box "Everyone answers" themselves, so the next form keeps it."""
    kept_deck = models.CharField(max_length=16, blank=True, default="", db_default="")
    """While the game is one that takes no deck, the deck to go back to."""
    kept_setup_data = models.JSONField(null=True)
    """Once a card game has been changed for a check-up, the rules to go back to."""
    groups = models.JSONField(default=list)
    """Students whom Start seats together, with a setup of their own."""
    former_groups = models.JSONField(default=list, db_default=[])
    """Those that it had until the teacher gave the whole class another game."""

    paused_at = models.DateTimeField(null=True)
    limit_set_at = models.DateTimeField(null=True)
    """When the time limit was last changed."""
    finishing = models.BooleanField(default=False)
    locked = models.BooleanField(default=False)
    silent = models.BooleanField(default=False)
    """The teacher has turned off the tablets' sounds."""
    right_before = models.PositiveIntegerField(default=0)
    """The class's right answers in earlier lessons, which its hundred square goes on from."""
    picture_pieces = models.JSONField(default=list)
    """How many pieces each of the class's pictures has. The last number goes for all later ones."""
    shown_attempt = models.ForeignKey("Attempt", models.SET_NULL, null=True, related_name="+")
    shown_range = models.ForeignKey("RangeChoice", models.SET_NULL, null=True, related_name="+")
    answer_shown = models.BooleanField(default=False)
    """Whether the wall shows the answer to that mistake or range."""

    class Meta:
        ordering = ["-opened_at", "-pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["code"], condition=~Q(stage="ended") & ~Q(code=""), name="one_open_code"
            ),
            models.UniqueConstraint(
                fields=["school_class"],
                condition=~Q(stage="ended") & Q(kind="lesson"),
                name="one_open_lesson",
            ),
        ]

    @property
    def setup(self) -> Setup:
        return msgspec.convert(self.setup_data, Setup)

    @property
    def card_setup(self) -> Setup | None:
        """The last card game that was chosen for the whole class."""
        if not self.setup.rules.alone:
            return self.setup
        return msgspec.convert(self.kept_setup_data, Setup | None)

    @property
    def in_groups(self) -> bool:
        """Named groups have their own work, so `setup` is only everyone else's."""
        groups = self.groups or (self.former_groups if self.ended else [])
        return any(group.get("name") for group in groups)

    @property
    def title(self) -> str:
        """Untranslated."""
        return gettext_noop("Lesson in groups") if self.in_groups else self.setup.rules.name

    @property
    def ended(self) -> bool:
        return self.stage == self.Stage.ENDED


class Table(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField(null=True)
    """None for a warm-up table, where a latecomer plays bots until their own table deals again."""
    preset = models.CharField(max_length=16, blank=True)
    setup_data = models.JSONField(null=True)
    """Either of these two overrides the session's rules."""
    deck = models.CharField(max_length=16, null=True)  # noqa: DJ001
    """Overrides the deck of those rules. Empty is the printed deck, and None overrides nothing."""
    group = models.PositiveSmallIntegerField(null=True)
    """Whose table it is, as a place in the session's `groups`."""
    workout_data = models.JSONField(null=True)
    """At a warm-up table, the workout that its child does before any game."""

    class Meta:
        ordering = ["number", "pk"]


class Player(models.Model):
    """A stretch of play: one tablet under the name of a child, or a pair, in one session.

    All evidence hangs from here, not from the student. `stretches.py` begins and ends them.
    A pair's answers hang from its two *halves*: a row for each child, with no seat and no tablet.
    """

    session = models.ForeignKey(Session, models.CASCADE, related_name="players")
    student = models.ForeignKey(Student, models.CASCADE, null=True, related_name="players")
    """None for an adult who takes a seat."""
    partner = models.ForeignKey(Student, models.SET_NULL, null=True, related_name="+")
    paired = models.BooleanField(default=False)
    """Stays true when the partner is deleted: what hangs from a pair itself is neither child's."""
    pair = models.ForeignKey("self", models.SET_NULL, null=True, related_name="halves")
    """For a half, the stretch in which the child took turns. A half is always `removed`."""
    left_out = models.BooleanField(default=False)
    """The teacher has left this play out of the reports."""
    unsure = models.BooleanField(default=False)
    """The tablet went on under another name, and the teacher has not said whose play this was."""
    confirmed = models.BooleanField(default=False)
    """The teacher has said whose play this was."""
    played_on = models.CharField(max_length=64, blank=True)
    """What `tablet` was during the stretch."""
    continued_as = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    """The stretch that took over this one's seat."""

    tablet = models.CharField(max_length=64, blank=True)
    """A hash of the cookie of the tablet that plays as this child. Empty when the name is free."""
    online = models.BooleanField(default=False)
    since = models.DateTimeField(default=timezone.now)
    """When the tablet last came online or went offline."""
    heard_at = models.DateTimeField(default=timezone.now)
    """Kept fresh while a socket is alive, so that a server that dies leaves nobody online."""

    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="players")
    next_table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="+")
    turns = models.PositiveIntegerField(default=0)
    """Turns in finished games since the child was seated."""
    stand_in = models.BooleanField(default=False)
    """The teacher has asked a bot to play this seat."""
    wants_teacher = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)
    """The stretch is over, and has no place in the session."""

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["session", "student"], condition=Q(removed=False), name="one_place_each"
            ),
        ]
        indexes = [
            models.Index(fields=["heard_at"], condition=Q(online=True), name="online"),
            models.Index(fields=["session"], condition=Q(unsure=True), name="unsure"),
        ]

    @property
    def children(self) -> set[int]:
        return {pk for pk in (self.student_id, self.partner_id) if pk}

    def is_named(self, student: Student | None, partner: Student | None) -> bool:
        return self.children == ids_of(student, partner) and self.paired == bool(partner)

    @property
    def name(self) -> str:
        return player_name(
            self.student.name if self.student else None, self.partner.name if self.partner else None
        )

    @property
    def emblem(self) -> str:
        return self.student.emblem if self.student else GUEST_EMBLEM

    @property
    def simulated(self) -> bool:
        return self.student is not None and self.student.simulation is not None


class NameRequest(models.Model):
    """A tablet that waits for a name which another tablet has."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="requests")
    tablet = models.CharField(max_length=64)
    student = models.ForeignKey(Student, models.CASCADE, related_name="+")
    partner = models.ForeignKey(Student, models.CASCADE, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    @property
    def children(self) -> set[int]:
        return {pk for pk in (self.student_id, self.partner_id) if pk}

    @property
    def name(self) -> str:
        return player_name(self.student.name, self.partner.name if self.partner else None)

    @property
    def emblem(self) -> str:
        return self.student.emblem


class SavedPreset(models.Model):
    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="presets")
    name = models.CharField(max_length=NAME_LENGTH)
    game = models.CharField(max_length=16, default="")
    """The setup holds this too; here it lets each game have a preset of the same name."""
    setup_data = models.JSONField()

    class Meta:
        ordering = ["name"]
        constraints = [
            models.UniqueConstraint(fields=["teacher", "game", "name"], name="one_preset_a_game"),
        ]

    def save(self, **options: Any) -> None:
        self.game = self.setup.game
        super().save(**options)

    @property
    def setup(self) -> Setup:
        return msgspec.convert(self.setup_data, Setup)
