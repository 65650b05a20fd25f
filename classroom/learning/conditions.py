"""Which games are alike enough for their figures to be compared."""

from collections.abc import Container
from typing import NamedTuple

from django.utils.translation import gettext

from games.decks import DECKS, EVERY_DECK, Deck
from games.registry import RULES
from games.setups import Setup


def in_deck_order(decks: Container[Deck]) -> list[Deck]:
    return [deck for deck in EVERY_DECK if deck in decks]


class Conditions(NamedTuple):
    """What makes one game's tasks as hard as another's. Only play in equal ones is compared."""

    game: str
    hand_size: int | None
    highest: int | None
    supported: bool = False
    together: bool = False
    """Only where the rule mixes a task of its own into another's figure, as `fit` into placing."""
    deck: str = ""

    @classmethod
    def of(cls, setup: Setup, players: int, supported: bool = False) -> "Conditions":
        options = setup.rules.settle(players, setup.options)
        mixed = any(task.only_together and not task.skills for task in setup.rules.tasks)
        together = options.together and mixed
        return cls(
            setup.game, options.hand_size, options.highest, supported, together, setup.deck.key
        )

    @property
    def alone(self) -> bool:
        """A check-up or a workout picks questions that are hard for the child, so its share of
        right answers shows neither a change nor a need of help."""
        return RULES[self.game].alone

    def __str__(self) -> str:
        rules = self._rules()
        if self.together:
            rules = gettext("%(rules)s, everyone answering") % {"rules": rules}
        return gettext("%(rules)s, with support") % {"rules": rules} if self.supported else rules

    def _rules(self) -> str:
        name = gettext(RULES[self.game].name)
        if self.hand_size is None:
            return name
        if self.deck:
            deck = gettext(DECKS[self.deck].name)
            named = {"game": name, "size": self.hand_size, "deck": deck}
            return gettext("%(game)s, %(size)s cards (%(deck)s)") % named
        words = {"game": name, "size": self.hand_size, "highest": self.highest}
        return gettext("%(game)s, %(size)s cards from 1–%(highest)s") % words
