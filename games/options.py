"""House rules."""

from math import ceil

from msgspec import Struct, structs

from games.decks import DECKS, Deck, printed_to
from games.decks.printed import HIGHEST_CARD as HIGHEST_CARD
from games.errors import BadSetup, gettext_noop

HAND_SIZES = range(3, 11)
CHIPS = range(1, 6)


class Options(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """House rules as chosen. One that is left out takes its printed value."""

    hand_size: int | None = None
    highest: int | None = None
    target: int | None = None
    rounds: int | None = None
    chips: int | None = None
    end_at_first_out: bool = False
    together: bool = False
    deck: str | None = None
    aim: str | None = None
    """A workout's pattern or level."""

    def chosen(self) -> list[str]:
        values = structs.asdict(self).items()
        return [name for name, value in values if value is not None and value is not False]

    def check_limits(self) -> None:
        if self.hand_size is not None and self.hand_size not in HAND_SIZES:
            raise BadSetup(
                gettext_noop("A hand or row has 3 to 10 cards, not %(size)s."), size=self.hand_size
            )
        if self.highest is not None and not 1 <= self.highest <= HIGHEST_CARD:
            raise BadSetup(
                gettext_noop("The highest card is from 1 to 100, not %(highest)s."),
                highest=self.highest,
            )
        if self.deck is not None and self.deck not in DECKS:
            raise BadSetup(
                gettext_noop("There is no deck “%(deck)s”. The decks are: %(decks)s."),
                deck=self.deck,
                decks=", ".join(DECKS),
            )
        if self.deck and self.highest is not None:
            raise BadSetup(gettext_noop("Only the printed deck can be given a highest card."))
        if self.chips is not None and self.chips not in CHIPS:
            raise BadSetup(
                gettext_noop("Each player has 1 to 5 chips, not %(chips)s."), chips=self.chips
            )
        if self.target is not None and self.target < 1:
            raise BadSetup(gettext_noop("The target score must be at least 1."))
        if self.rounds is not None and self.rounds < 1:
            raise BadSetup(gettext_noop("A game needs at least 1 round."))


def deck_of(options: Options) -> Deck:
    return DECKS[options.deck] if options.deck else printed_to(options.highest or HIGHEST_CARD)


def small_deck(cards: int) -> int:
    """The highest card of the smallest deck of whole tens, from 20, that has this many cards."""
    return max(20, ceil(cards / 10) * 10)


def check_deck_covers(players: int, hand_size: int, highest: int, spare: int = 0) -> None:
    needed = players * hand_size + spare
    if highest < needed:
        raise BadSetup(
            gettext_noop(
                "%(players)s players with %(size)s cards each need a deck of at least "
                "%(needed)s cards, but the highest card is %(highest)s."
            ),
            players=players,
            size=hand_size,
            needed=needed,
            highest=highest,
        )


def check_deal(players: int, options: Options, spare: int = 0) -> None:
    """`options` are settled, and `spare` cards must be left over."""
    hand_size, deck = options.hand_size or 0, deck_of(options)
    if not options.deck:
        check_deck_covers(players, hand_size, deck.size, spare)
    elif deck.size < (needed := players * hand_size + spare):
        raise BadSetup(
            gettext_noop(
                "%(players)s players with %(size)s cards each need a deck of at least "
                "%(needed)s cards, but this deck has %(cards)s. Deal %(most)s cards each or fewer."
            ),
            players=players,
            size=hand_size,
            needed=needed,
            cards=deck.size,
            most=(deck.size - spare) // players,
        )
