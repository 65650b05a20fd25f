"""A card game with the numbers of a level."""

from games.learner.levels import Level
from games.options import HAND_SIZES
from games.presets import preset, up_to
from games.registry import GAMES
from games.setups import Setup

_DECKS = {
    Level.TO_100: None,
    Level.TO_1000: "thousand",
    Level.TO_10000: "ten-thousand",
    Level.BEYOND: "ten-thousand",
}


def setup_at(level: Level, game: str, players: int, together: bool = False) -> Setup:
    """Rules that cover a table of `players`, or of the fewest that the game takes.

    Where even the smallest hands need more cards than the level has, the deck goes a little
    higher: four children at `to-10` play Cento to 12. One Hundred has the same cards at any level.
    """
    rules = GAMES[game]
    players = max(players, rules.players[0])
    if level in _DECKS:
        return preset(game, "short", players, together, _DECKS[level])
    needed = players * HAND_SIZES[0] + rules.spare_cards
    return up_to(preset(game, "starter", players, together), max(level.highest, needed), players)
