from classroom.live.models.findings import Attempt, RangeChoice, Sign
from classroom.live.models.play import Game, Move, Seat
from classroom.live.models.sessions import Player, SavedPreset, Session, Table

__all__ = [
    "Attempt",
    "Game",
    "Move",
    "Player",
    "RangeChoice",
    "SavedPreset",
    "Seat",
    "Session",
    "Sign",
    "Table",
]
