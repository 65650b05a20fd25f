from django.utils.translation import gettext

from games.errors import Refusal


def translated(refusal: Refusal) -> str:
    """The reason, in the active language."""
    return gettext(refusal.template) % refusal.values
