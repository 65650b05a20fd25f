import secrets

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import Teacher
from classroom.rosters.pictures import new_password

NAME_LENGTH = 80


def new_link() -> str:
    return secrets.token_urlsafe(12)


def languages() -> list[tuple[str, str]]:
    return list(settings.LANGUAGES)


class SchoolClass(models.Model):
    name = models.CharField(_("class name"), max_length=NAME_LENGTH)
    teachers = models.ManyToManyField(Teacher, related_name="classes")
    language = models.CharField(_("language"), max_length=8, choices=languages, default="en")
    link = models.CharField(max_length=32, unique=True, default=new_link)
    """The secret in the lasting address that this class's tablets bookmark."""
    practice_allowed = models.BooleanField(_("allow practice outside lessons"), default=False)
    archived = models.BooleanField(default=False)
    quick = models.BooleanField(default=False)
    """Made for one session with no class list, and not shown among the teacher's classes."""
    simulated = models.BooleanField(default=False)

    class Meta:
        ordering = ["name", "pk"]


class Student(models.Model):
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="students")
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    emblem = models.CharField(max_length=8)
    """A picture beside the name, by which a non-reader, or one of two Sams, finds theirs."""
    picture_password = models.CharField(max_length=64, default=new_password)
    """The pictures' keys. It is not hashed, because the teacher prints it."""
    wrong_guesses = models.PositiveIntegerField(default=0)
    next_guess_at = models.DateTimeField(null=True, blank=True)
    simulation = models.JSONField(null=True, blank=True)
    """For a simulated child, how it plays."""

    class Meta:
        ordering = ["name", "pk"]
