"""The simulated children, and how each changes over the weeks."""

from typing import NamedTuple

from games.bots import Level as Skill
from games.learner.levels import Level
from games.patterns import Pattern
from games.simulated import Child, Manner

WEEKS = 6
TAUGHT_IN = 5
"""The week that opens with the suggested lesson, after a check-up at the end of the one before."""
GUESSES = (0.8, 0.2)
"""How often a child guesses at the numbers of their level: before that week, and from then on."""


class Role(NamedTuple):
    name: str
    pattern: Pattern | None = None
    until_week: int = WEEKS
    """The pattern has gone from this week on. Weeks count from 0."""
    slips: tuple[float, float] = (0.14, 0.04)
    """In the first week and in the last."""
    hints: float = 0.01
    skill: Skill = "gentle"
    manner: Manner = Manner()
    level: Level | None = None

    def child(self, week: int) -> Child:
        first, last = self.slips
        return Child(
            patterns=(self.pattern,) if self.pattern and week < self.until_week else (),
            slip=round(first + (last - first) * week / (WEEKS - 1), 3),
            skill=self.skill,
            manner=self.manner,
            level=self.level,
            guess=GUESSES[week >= TAUGHT_IN],
        )


CAST = (
    Role("Amara", Pattern.ONES_FIRST, until_week=TAUGHT_IN, level=Level.TO_1000),
    Role("Ben", skill="strong", level=Level.TO_10000),
    Role("Chloe", Pattern.NO_CARRY, until_week=TAUGHT_IN, level=Level.TO_1000),
    Role("Deniz", Pattern.ONES_FIRST, until_week=3, level=Level.TO_1000),
    Role("Elif", slips=(0.05, 0.02), skill="strong"),
    Role("Finn", Pattern.ONE_BOUND, level=Level.TO_1000),
    Role("Grace", level=Level.TO_1000),
    Role("Hassan", Pattern.ONES_FIRST, skill="random", level=Level.TO_1000),
    Role("Isla", slips=(0.2, 0.2), hints=0.35, skill="random", level=Level.TO_1000),
    Role("Jiho", slips=(0.05, 0.02), skill="strong"),
    Role("Kofi", Pattern.DESCENDING, until_week=2, level=Level.TO_1000),
    Role("Lucia", level=Level.TO_1000),
    Role("Mateo", Pattern.NO_CARRY, level=Level.TO_1000),
    Role("Minseo", skill="strong", level=Level.TO_10000),
    Role("Noah", slips=(0.3, 0.1), level=Level.TO_100),
    Role("Olivia", Pattern.ONE_BOUND, until_week=3, level=Level.TO_1000),
    Role("Priya", slips=(0.08, 0.03), skill="strong", level=Level.TO_10000),
    Role("Rafael", Pattern.ONES_FIRST, hints=0.06, level=Level.TO_1000),
    Role("Sam", level=Level.TO_1000),
    Role("Sofia", Pattern.TENS_ONLY, level=Level.TO_1000),
    Role("Theo", slips=(0.25, 0.08), skill="random", level=Level.TO_100),
    Role("Uma", level=Level.TO_1000),
    Role("Yusuf", Pattern.OFF_BY_ONE, until_week=3, level=Level.TO_1000),
    Role("Zoe", level=Level.TO_10000),
)
OLDER_CAST = (
    Role("Aisha", Pattern.LONGER_IS_LARGER),
    Role("Bruno", skill="strong"),
    Role("Carmen", Pattern.LARGER_DENOMINATOR),
    Role("Defne", slips=(0.05, 0.02), skill="strong"),
    Role("Emre", Pattern.LONGER_IS_LARGER, until_week=2),
    Role("Freya", Pattern.SHORTER_IS_LARGER),
    Role("Hana"),
    Role("Ivan", slips=(0.45, 0.4), hints=0.1, skill="random"),
    Role("Jun", Pattern.SMALLER_DENOMINATOR),
    Role("Kerem", Pattern.LONGER_IS_LARGER, manner=Manner(zeros="make-small")),
    Role("Leila", slips=(0.08, 0.03), skill="strong"),
    Role("Malik", Pattern.LARGER_DENOMINATOR, hints=0.06),
    Role("Nora", slips=(0.25, 0.08)),
    Role("Omar"),
    Role("Seoyeon", skill="strong"),
    Role("Tomas"),
)
