"""Refusing to read a game that a later release stored."""

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext_noop

from classroom.i18n.refusals import translated
from games.errors import Refusal
from games.records import FORMAT


class NewerFormat(Refusal, PermissionDenied):
    """Where no view catches it, Django's page for a refused request shows the reason."""

    def __str__(self) -> str:
        return translated(self)


def check_format(stored: int) -> None:
    if stored > FORMAT:
        raise NewerFormat(
            gettext_noop(
                "This game was stored by a newer Hundredfold, in format %(stored)s. This one reads"
                " up to format %(known)s. Update Hundredfold to open it."
            ),
            stored=stored,
            known=FORMAT,
        )
