"""What to tell a teacher and a parent about each pattern, and a game that practises it."""

from games.patterns.base import TURNS_A_TABLE, Advice
from games.patterns.pattern import Pattern
from games.registry import GAMES
from games.setups import Setup

__all__ = ["ADVICE", "TURNS_A_TABLE", "Advice", "practice_setup"]

ADVICE = {pattern: pattern.thinking.advice for pattern in Pattern}


def practice_setup(pattern: Pattern, players: int) -> Setup:
    """A game in which the pattern comes up often.

    One Hundred needs three players, so a smaller table must be filled with bots: see
    `setup.rules.players`.
    """
    return pattern.thinking.practice(max(players, GAMES["cento"].players[0]))
