"""Which deck a page's figures are for."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from classroom.learning.conditions import in_deck_order
from classroom.learning.selection import Selection
from classroom.reports.children import ChildReport
from games.decks import PRINTED, Deck


def key_in_a_link(deck: Deck) -> str:
    return deck.key or "printed"


def query_for(deck: Deck, selection: Selection) -> str:
    return f"{selection.query}{'&' if selection.query else '?'}deck={key_in_a_link(deck)}"


class DeckLink(NamedTuple):
    deck: Deck
    children: int
    """How many played with it."""


class DeckChoice(NamedTuple):
    shown: Deck
    played: list[DeckLink]

    @property
    def several(self) -> bool:
        return len(self.played) > 1

    @property
    def named(self) -> bool:
        """Where only the printed deck has been played, a page does not speak of decks."""
        return self.several or self.shown is not PRINTED


def deck_to_help_with(child: ChildReport) -> str | None:
    """As a link would ask for it."""
    decks = [case.found.deck for case in child.named] + [each.deck for each in child.worrying]
    return key_in_a_link(decks[0]) if decks else None


def choose_deck(everyone: Sequence[ChildReport], asked: str | None = None) -> DeckChoice:
    """The one that a link asks for, if it was played. Else the one most children played last."""
    players = Counter(deck for child in everyone for deck in child.history.decks)
    last = Counter(child.latest_first[0].deck for child in everyone if child.by_deck)
    decks = in_deck_order(players)
    shown = max(decks, key=lambda deck: (key_in_a_link(deck) == asked, last[deck]), default=PRINTED)
    return DeckChoice(shown, [DeckLink(deck, players[deck]) for deck in decks])
