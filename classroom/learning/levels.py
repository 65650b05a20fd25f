"""Kept for programs written against 0.1.0. A child's level is in `games.learner.levels`."""

from classroom.learning.conditions import Conditions as Level
from classroom.learning.conditions import in_deck_order

__all__ = ["Level", "in_deck_order"]
