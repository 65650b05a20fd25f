"""How a table plays: the game, its house rules, and when one game leads straight to the next."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from games.decks import Deck, deck_named
from games.options import Options
from games.registry import RULES
from games.rules import Rules


class Setup(Struct, frozen=True, omit_defaults=True):
    game: str
    options: Options = Options()
    real_table: bool = False
    """Show another's hand from behind, with the smallest card on the right."""
    min_turns: int = 0
    """Deal again, game after game, until every child has had this many turns."""

    @property
    def rules(self) -> Rules[Any]:
        return RULES[self.game]

    @property
    def takes_deck(self) -> bool:
        return "deck" in self.rules.option_names

    @property
    def deck(self) -> Deck:
        """The family of its cards, whatever the highest. One Hundred counts as printed."""
        return deck_named(self.options.deck)

    def with_deck(self, key: str | None) -> "Setup":
        """Another deck has no highest card. A game that takes no deck ignores it."""
        if not self.takes_deck:
            return self
        highest = None if key else self.options.highest
        return replace(self, options=replace(self.options, deck=key or None, highest=highest))

    def with_together(self, together: bool) -> "Setup":
        return replace(self, options=replace(self.options, together=together))


def next_starter(last: int, turns: Sequence[int]) -> int:
    """A new starter: whoever has had the fewest turns, looking clockwise from the last one."""
    others = [(last + step) % len(turns) for step in range(1, len(turns))]
    return min(others, key=turns.__getitem__)
