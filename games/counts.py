"""The counts that every figure on the dashboard and in the reports is made of."""

from collections import Counter, namedtuple
from collections.abc import Iterable
from operator import add
from typing import TYPE_CHECKING

from games.errors import gettext_noop
from games.findings import Attempt, Finding, RangeChoice, Sign
from games.tasks import TASKS, Answer
from games.tasks.base import Skill, rounded

NEAR = 10
"""A range is a little wider than the best when it is wider by no more than this."""

CLOSEST = Skill(
    key="closest",
    label=gettext_noop("Judge which number is closest"),
    right="closest",
    of="choices",
    measure=gettext_noop("Closest chosen"),
)
SKILLS = (*(skill for task in TASKS.values() for skill in task.skills), CLOSEST)

COUNTED = {
    "attempts": None,
    "skill_attempts": None,
    "mistakes": None,
    **{name: heading for task in TASKS.values() for name, heading in task.counted.items()},
    "choices": gettext_noop("Range choices"),
    "closest": gettext_noop("Closest card chosen"),
    "near": None,
    "width": None,
    "narrowest": None,
    "hints": gettext_noop("Hints"),
    "timeouts": gettext_noop("Time-outs"),
    "discards": gettext_noop("Discards that had a place"),
}
"""Every count, with its heading in the spreadsheets or None.

`skill_attempts` leaves out the attempts that are evidence of no skill.
"""


class Counts(namedtuple("Counts", COUNTED, defaults=[0] * len(COUNTED))):  # type: ignore[misc]
    """A number for each name in `COUNTED`. A tuple, since a year's report adds up thousands."""

    __slots__ = ()

    if TYPE_CHECKING:

        def __new__(cls, *numbers: int, **named: int) -> "Counts": ...
        def __getattr__(self, name: str) -> int: ...

    @classmethod
    def of(cls, findings: Iterable[Finding]) -> "Counts":
        found = list(findings)
        ranges = (it for it in found if isinstance(it, RangeChoice))
        return count(
            (it.answer for it in found if isinstance(it, Attempt)),
            ((it.width, it.narrowest) for it in ranges if it.unaided and it.was_choice),
            (it.kind for it in found if isinstance(it, Sign)),
        )

    def __add__(self, other: "Counts") -> "Counts":  # type: ignore[override]
        return Counts(*map(add, self, other))

    def named(self, name: str) -> int:
        number: int = getattr(self, name)
        return number

    def tried(self, skill: Skill) -> int:
        """How many tasks were answered. A child can pick wrong cards where none was to be found."""
        return self.named(skill.picking.tasks if skill.picking else skill.of)

    @property
    def signs(self) -> int:
        return self.hints + self.timeouts + self.discards

    @property
    def mean_width(self) -> int:
        return rounded(self.width, self.choices)

    @property
    def mean_narrowest(self) -> int:
        return rounded(self.narrowest, self.choices)


def count(
    answers: Iterable[Answer], widths: Iterable[tuple[int, int]], signs: Iterable[str]
) -> Counts:
    """`widths` holds the width and the narrowest of each range that was a choice."""
    found: Counter[str] = Counter(f"{kind}s" for kind in signs)
    for answer in answers:
        found.update(attempts=1, skill_attempts=bool(answer.skill), mistakes=not answer.right)
        found.update(answer.counts())
    for width, narrowest in widths:
        found.update(choices=1, width=width, narrowest=narrowest)
        found.update(closest=width == narrowest, near=0 < width - narrowest <= NEAR)
    return Counts(**{name: int(number) for name, number in found.items()})


def total(counts: Iterable[Counts]) -> Counts:
    several = list(counts)
    return several[0] if len(several) == 1 else Counts(*map(sum, zip(*several, strict=True)))
