"""A child's level: the smallest range of whole numbers that they do not yet order securely."""

from enum import StrEnum

from games.errors import gettext_noop


class Level(StrEnum):
    """In rising order."""

    TO_10 = "to-10"
    TO_20 = "to-20"
    TO_100 = "to-100"
    TO_1000 = "to-1000"
    TO_10000 = "to-10000"
    BEYOND = "beyond"

    @property
    def highest(self) -> int:
        """The largest number that a child at this level is given."""
        return 10_000 if self is Level.BEYOND else int(self.removeprefix("to-"))

    @property
    def step(self) -> int:
        """Its place in rising order, from 0. Levels do not sort by their names."""
        return list(Level).index(self)

    @property
    def label(self) -> str:
        """Untranslated, and for teachers only."""
        return _LABELS[self]


BEGINNERS = (Level.TO_10, Level.TO_20)

_LABELS = {
    Level.TO_10: gettext_noop("Working on numbers to 10"),
    Level.TO_20: gettext_noop("Working on numbers to 20"),
    Level.TO_100: gettext_noop("Working on numbers to 100"),
    Level.TO_1000: gettext_noop("Working on numbers to 1,000"),
    Level.TO_10000: gettext_noop("Working on numbers to 10,000"),
    Level.BEYOND: gettext_noop("Secure with numbers to 10,000"),
}
