"""The moves that the children sent, to hold against the database."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from games.moves import Move


class Entry(Struct, frozen=True, array_like=True):
    game_id: int
    seat: int
    move: Move


class Ledger:
    def __init__(self) -> None:
        self.sent: list[Entry] = []
        self.shown: list[Entry] = []
        self.refused: list[Entry] = []

    def lost(self, stored: Iterable[Entry]) -> int:
        """Moves that got no answer, were shown but not stored, or were stored too often."""
        shown, kept = Counter(self.shown), Counter(stored)
        unanswered = Counter(self.sent) - shown - Counter(self.refused)
        return unanswered.total() + (shown - kept).total() + (kept - shown - unanswered).total()
