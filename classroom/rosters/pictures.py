"""Picture passwords: three pictures tapped in order, which a child who cannot read can do."""

import enum
import math
import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import permutations
from typing import TYPE_CHECKING

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from classroom.rosters.models import Student


@dataclass(frozen=True)
class Picture:
    key: str
    symbol: str
    name: "StrOrPromise"


# Things, as the emblems are animals. Their outlines differ, for cards printed without colour.
PICTURES = (
    Picture("apple", "🍎", _("Apple")),
    Picture("star", "⭐", _("Star")),
    Picture("house", "🏠", _("House")),
    Picture("car", "🚗", _("Car")),
    Picture("ball", "⚽", _("Ball")),
    Picture("tree", "🌲", _("Tree")),
    Picture("key", "🔑", _("Key")),
    Picture("boat", "⛵", _("Boat")),
    Picture("rainbow", "🌈", _("Rainbow")),
    Picture("ice-cream", "🍦", _("Ice cream")),
    Picture("rocket", "🚀", _("Rocket")),
    Picture("flower", "🌷", _("Flower")),
)
LENGTH = 3

FREE_TRIES = 5
FIRST_WAIT = timedelta(seconds=30)
MOST_DOUBLINGS = 5

_BY_KEY = {picture.key: picture for picture in PICTURES}
_PASSWORDS = [" ".join(keys) for keys in permutations(_BY_KEY, LENGTH)]
_GUESS_FIELDS = ["wrong_guesses", "next_guess_at"]


class Verdict(enum.StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    WAIT = "wait"
    """There were too many wrong guesses, so this one was not looked at."""


def new_password(taken: Collection[str] = ()) -> str:
    """There are 1,320, which is more than a class can have children."""
    return secrets.choice([one for one in _PASSWORDS if one not in taken] or _PASSWORDS)


def password_of(student: "Student") -> list[Picture]:
    return [_BY_KEY[key] for key in student.picture_password.split()]


def check(student: "Student", keys: Sequence[str]) -> Verdict:
    # Right first time changes nothing, so it need not take SQLite's lock away from moves.
    untried = type(student).objects.filter(pk=student.pk, wrong_guesses=0, next_guess_at=None)
    if untried.filter(picture_password=" ".join(keys)).exists():
        return Verdict.RIGHT
    with transaction.atomic():
        # The lock makes guesses that arrive together count one by one.
        rows = type(student).objects.select_for_update(no_key=True)
        try:
            student.refresh_from_db(fields=["picture_password", *_GUESS_FIELDS], from_queryset=rows)
        except student.DoesNotExist:
            return Verdict.WRONG
        if seconds_to_wait(student):
            return Verdict.WAIT
        if constant_time_compare(" ".join(keys), student.picture_password):
            stop_waiting(student)
            return Verdict.RIGHT
        student.wrong_guesses += 1
        if student.wrong_guesses >= FREE_TRIES:
            doublings = min(student.wrong_guesses - FREE_TRIES, MOST_DOUBLINGS)
            student.next_guess_at = timezone.now() + FIRST_WAIT * 2**doublings
        student.save(update_fields=_GUESS_FIELDS)
        return Verdict.WRONG


def seconds_to_wait(student: "Student") -> int:
    if student.next_guess_at is None:
        return 0
    return max(0, math.ceil((student.next_guess_at - timezone.now()).total_seconds()))


def stop_waiting(student: "Student") -> None:
    student.wrong_guesses, student.next_guess_at = 0, None
    student.save(update_fields=_GUESS_FIELDS)


@transaction.atomic
def renew(student: "Student", avoiding: Collection[str] = ()) -> None:
    taken = student.school_class.locked_passwords()
    student.picture_password = new_password({*taken, *avoiding, student.picture_password})
    student.save(update_fields=["picture_password"])
    stop_waiting(student)
