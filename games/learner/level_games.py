"""A card game with the numbers of a level, and a level or a workout with those of a game."""

from games.learner.levels import Level
from games.learner.topics import OTHER_DECKS
from games.learner.workouts import course_of, workout_setup
from games.options import HAND_SIZES, HIGHEST_CARD
from games.patterns import Pattern
from games.presets import preset, up_to
from games.registry import GAMES
from games.setups import Setup

_LONG_NUMBERS = ("thousand", "ten-thousand")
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


def level_within(setup: Setup) -> Level:
    """A level whose numbers are no larger than those of this game."""
    if setup.options.aim in tuple(Level):
        return Level(setup.options.aim)
    if setup.options.deck in _LONG_NUMBERS:
        return Level.TO_1000
    highest = setup.options.highest or HIGHEST_CARD
    within = [level for level in Level if level.highest <= highest]
    return within[-1] if within else Level.TO_10


def workout_within(setup: Setup) -> Setup:
    """For a child with no level who plays this game.

    Fractions and the like have no level, so they get the workout that is most their own.
    """
    deck = setup.deck.key
    if deck not in OTHER_DECKS:
        return workout_setup(level_within(setup))
    suited = [pattern for pattern in Pattern if deck in course_of(pattern).materials]
    return workout_setup(min(suited, key=lambda it: len(course_of(it).materials)), deck)
