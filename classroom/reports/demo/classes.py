"""The demo's two classes: who is in each, and what they play."""

from typing import NamedTuple

from django.utils.translation import gettext_noop

from classroom.reports.demo.cast import CAST, OLDER_CAST, Role
from games.presets import preset
from games.setups import Setup


class Lesson(NamedTuple):
    game: str
    preset: str = "short"
    deck: str | None = None

    def setup(self, players: int) -> Setup:
        return preset(self.game, self.preset, players, together=True, deck=self.deck)


class DemoClass(NamedTuple):
    name: str
    """Untranslated."""
    cast: tuple[Role, ...]
    timetable: tuple[tuple[Lesson, ...], ...]
    """The lessons of each week, every other day from Monday."""
    favourite: Lesson
    """What they practise, and play while a visitor watches."""
    checks_up: bool = False
    """Whether they also have a check-up, the lesson that it suggests, and homework."""


YOUNGER = DemoClass(
    gettext_noop("Demo class"),
    CAST,
    (
        (Lesson("cento", "starter"), Lesson("cento"), Lesson("hundred")),
        (Lesson("cento"), Lesson("between"), Lesson("hundred")),
        (Lesson("cento"), Lesson("switch", "starter"), Lesson("hundred")),
        (Lesson("cento"), Lesson("between"), Lesson("hundred")),
        (Lesson("cento"), Lesson("switch", "starter"), Lesson("hundred")),
        (Lesson("between"), Lesson("hundred"), Lesson("cento")),
    ),
    favourite=Lesson("cento"),
    checks_up=True,
)
DECIMALS, FRACTIONS = (Lesson("cento", deck=deck) for deck in ("decimals", "fractions"))
OLDER = DemoClass(
    gettext_noop("Demo class: decimals and fractions"),
    OLDER_CAST,
    (
        (DECIMALS, Lesson("cento", "starter", "fractions")),
        (Lesson("between", deck="decimals"), FRACTIONS),
        (DECIMALS, Lesson("switch", "starter", "fractions")),
        (Lesson("switch", "starter", "decimals"), FRACTIONS),
        (DECIMALS, Lesson("between", deck="fractions")),
        (FRACTIONS, DECIMALS),
    ),
    favourite=DECIMALS,
)
DEMO_CLASSES = (YOUNGER, OLDER)
