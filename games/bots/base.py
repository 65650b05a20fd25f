"""What every bot is. It keeps no memory, so it can take over a seat at any moment."""

from random import Random
from typing import Literal, Protocol, get_args

from games.moves import Move
from games.rules import View

Level = Literal["random", "gentle", "strong"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Bot(Protocol):
    def choose(self, level: Level, view: View, random: Random) -> Move:
        """Answer what `view` asks. Levels differ in their choices: all get the tasks right."""
