"""How often a teacher's page is told to fetch itself, on a fast machine or a slow one."""

SHARE_OF_TIME = 0.4
"""How much of its time the process that draws a whole school's pages should be busy."""
LONGEST_REST_SECONDS = 10


class Pacing:
    def __init__(self) -> None:
        self._seconds = 0.0

    def note_page(self, seconds: float) -> None:
        self._seconds += (seconds - self._seconds) / 20

    def rest(self, pages: int) -> float:
        """The seconds between two refreshes of each of this many pages."""
        return min(LONGEST_REST_SECONDS, pages * self._seconds / SHARE_OF_TIME)


pacing = Pacing()
