"""Every game, by the key that records, sessions and screens know it by.

Its bot (`games/bots/<key>.py`) and its screen module are found by that key.
"""

from typing import Any

from games.between import Between
from games.cento import Cento
from games.hundred import Hundred
from games.rules import Rules
from games.switch import Switch

GAMES: dict[str, Rules[Any]] = {
    rules.key: rules for rules in (Cento(), Between(), Switch(), Hundred())
}
