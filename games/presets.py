"""Ready-made house rules. Each game sizes its own, and docs/bots.md has how long they take."""

from msgspec.structs import replace

from games.errors import gettext_noop
from games.options import HAND_SIZES, Options
from games.registry import GAMES
from games.setups import Setup

PRESETS: dict[str, str] = {
    "starter": gettext_noop("Starter"),
    "short": gettext_noop("Short"),
    "printed": gettext_noop("As printed"),
}
MIN_TURNS = 3
TOGETHER_BY_DEFAULT = ("starter", "short")
"""The presets with which the session form ticks "Everyone answers"."""


def preset(
    game: str, name: str, players: int, together: bool = False, deck: str | None = None
) -> Setup:
    """Starter and Short fit their hands to the `deck`. A game that takes no deck ignores it."""
    rules = GAMES[game]
    if name == "printed":
        printed = Setup(game, Options(together=together), real_table=rules.draws_from_hands)
        return printed.with_deck(deck)
    short = rules.short_together_options if together else rules.short_options
    sized = {"starter": rules.starter_options, "short": short}[name]
    setup = Setup(game, sized(players), min_turns=MIN_TURNS)
    return fitted_to_deck(setup.with_together(together).with_deck(deck), players)


def fitted_to_deck(setup: Setup, players: int) -> Setup:
    """With no larger a hand than its deck covers and suits. The printed deck is left as it is."""
    if not setup.options.deck:
        return setup
    covered = (setup.deck.size - setup.rules.spare_cards) // players
    hand_size = min(setup.options.hand_size or covered, covered, setup.deck.largest_preset_hand)
    return replace(setup, options=replace(setup.options, hand_size=hand_size, highest=None))


def up_to(setup: Setup, highest: int, players: int) -> Setup:
    """With the printed deck cut at `highest`, and smaller hands if it would not cover the deal.

    Hands stop at the smallest allowed, so the result may still cover only fewer players.
    """
    if not setup.takes_deck:
        return setup
    usual = setup.rules.settle(players, setup.options).hand_size or HAND_SIZES[-1]
    covered = (highest - setup.rules.spare_cards) // players
    hand_size = max(HAND_SIZES[0], min(usual, covered))
    options = replace(setup.options, hand_size=hand_size, highest=highest, deck=None)
    return replace(setup, options=options)
