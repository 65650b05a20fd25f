"""Keeping a whole school's live pages from slowing down its games, on a fast machine or a slow."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

SHARE_OF_TIME = 0.12
"""For drawing the pages. Receiving and answering their requests takes nearly as much again."""
LONGEST_REST_SECONDS = 10


class Pacing:
    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._seconds = 0.0

    @contextmanager
    def refreshing(self) -> Iterator[None]:
        """One at a time: each further thread would take the interpreter from the moves."""
        with self._turn:
            began = time.monotonic()
            yield
            self._seconds += (time.monotonic() - began - self._seconds) / 10

    def rest(self, pages: int) -> float:
        """The seconds between two refreshes of each of this many pages."""
        return min(LONGEST_REST_SECONDS, pages * self._seconds / SHARE_OF_TIME)


pacing = Pacing()
