"""Every game, by the key that records, sessions and screens know it by.

Its bot (`games/bots/<key>.py`) and its screen module are found by that key.
"""

from typing import Any

from games.alone import Checkup, Workout
from games.between import Between
from games.cento import Cento
from games.hundred import Hundred
from games.rules import Rules
from games.switch import Switch

GAMES: dict[str, Rules[Any]] = {
    rules.key: rules for rules in (Cento(), Between(), Switch(), Hundred())
}
"""The card games, which are played at a table."""
ALONE: dict[str, Rules[Any]] = {rules.key: rules for rules in (Checkup(), Workout())}
RULES = GAMES | ALONE
"""All that can be played and recorded."""
