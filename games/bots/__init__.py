"""Players that are not children. A game's bot is `BOT` in the module named after the game's key."""

from importlib import import_module
from random import Random

from games.bots.base import LEVELS, Bot, Level
from games.moves import Move
from games.rules import View


def choose(game: str, level: Level, view: View, random: Random) -> Move:
    """A legal move for the seat that `view` asks to act, whoever made its earlier moves."""
    if view.asked is None:
        raise ValueError("This seat has nothing to do.")
    bot: Bot = import_module(f"{__name__}.{game}").BOT
    return bot.choose(level, view, random)
