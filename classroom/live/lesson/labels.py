"""What teachers' pages call the cards that a child played with."""

from collections.abc import Iterable

from django.utils.translation import gettext

from games.decks import PRINTED, Deck


def numbers_label(deck: Deck, highest: int | None) -> str:
    """The deck's name, which would be untrue of the printed deck with only its lowest cards."""
    if deck is PRINTED and highest and highest < PRINTED.ends[1]:
        return gettext("Numbers to %(highest)s") % {"highest": highest}
    return gettext(deck.name)


def highest_of(highests: Iterable[int | None]) -> int | None:
    """Of several games' house rule `highest`, where None is the whole deck."""
    every = list(highests)
    return max(filter(None, every)) if every and all(every) else None
