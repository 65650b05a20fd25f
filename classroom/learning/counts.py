"""The counts that every figure is made of, and the skills that they measure."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.registry import GAMES
from games.setups import Setup
from games.tasks import Answer, ClaimAnswer, PlaceAnswer, SortAnswer

ENOUGH = 5
"""With fewer tries than this, a share says "not enough yet"."""
LOW_PERCENT = 60
NEAR = 10
"""A range is a little wider than the best when it is wider by no more than this."""


class Skill(TextChoices):
    ORDER = "order", _("Order numbers")
    FIND = "find", _("Find numbers between two others")
    PLACE = "place", _("Place a number in a sequence")
    ADD = "add", _("Add and subtract, not crossing a ten")
    CROSS = "cross", _("Add and subtract, crossing a ten")
    CLOSEST = "closest", _("Judge which number is closest")


def _rounded(dividend: int, divisor: int) -> int:
    """Halves go up, as they do at school and in a spreadsheet."""
    return (2 * dividend + divisor) // (2 * divisor)


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def enough(self) -> bool:
        return self.whole >= ENOUGH

    @property
    def percent(self) -> int:
        """Rounded, but never to all or to nothing unless it is so."""
        if self.part in (0, self.whole):
            return 100 if self.part else 0
        return min(99, max(1, _rounded(100 * self.part, self.whole)))

    @property
    def low(self) -> bool:
        return self.enough and self.percent < LOW_PERCENT

    def __str__(self) -> str:
        return gettext("%(part)s of %(whole)s") % {"part": self.part, "whole": self.whole}


class Counts(NamedTuple):
    sorts: int = 0
    sorts_right: int = 0
    cards_sorted: int = 0
    claims: int = 0
    claims_with_cards: int = 0
    cards_to_find: int = 0
    cards_found: int = 0
    wrong_cards: int = 0
    placings: int = 0
    placings_right: int = 0
    sums: int = 0
    sums_right: int = 0
    crossings: int = 0
    crossings_right: int = 0
    choices: int = 0
    closest: int = 0
    near: int = 0
    width: int = 0
    narrowest: int = 0
    hints: int = 0
    timeouts: int = 0
    discards: int = 0
    further_wrong_cards: int = 0
    """Wrong cards after the first in one claim."""
    further_slips: int = 0
    """Missed and wrong cards after the first in one claim."""
    other_totals: int = 0
    """Totals that take no arithmetic, which belong to no skill."""
    other_totals_right: int = 0

    def share(self, skill: Skill) -> Share:
        match skill:
            case Skill.ORDER:
                return Share(self.sorts_right, self.sorts)
            case Skill.FIND:
                return Share(self.cards_found, self.cards_to_find)
            case Skill.PLACE:
                return Share(self.placings_right, self.placings)
            case Skill.ADD:
                return Share(self.sums_right, self.sums)
            case Skill.CROSS:
                return Share(self.crossings_right, self.crossings)
            case Skill.CLOSEST:
                return Share(self.closest, self.choices)

    def tasks(self, skill: Skill) -> int:
        """How many tasks a share rests on. The cards of one claim are found or missed together."""
        return self.claims_with_cards if skill == Skill.FIND else self.share(skill).whole

    def tried(self, skill: Skill) -> bool:
        """A child can answer ranges, and pick wrong cards, with no card there to find."""
        return bool(self.claims if skill == Skill.FIND else self.share(skill).whole)

    @property
    def attempts(self) -> int:
        return self.sorts + self.claims + self.placings + self.sums + self.crossings

    @property
    def mistakes(self) -> int:
        """A claim is one mistake, however many of its cards were missed or wrong."""
        shares = (self.share(skill) for skill in Skill if skill != Skill.CLOSEST)
        slips = sum(whole - part for part, whole in shares) + self.wrong_cards
        return slips - self.further_slips + self.other_totals - self.other_totals_right

    @property
    def signs(self) -> int:
        return self.hints + self.timeouts + self.discards

    @property
    def cards_a_sort(self) -> int:
        return _rounded(self.cards_sorted, self.sorts)

    @property
    def mean_width(self) -> int:
        return _rounded(self.width, self.choices)

    @property
    def mean_narrowest(self) -> int:
        return _rounded(self.narrowest, self.choices)


def total(counts: Iterable[Counts]) -> Counts:
    several = list(counts)
    return several[0] if len(several) == 1 else Counts(*map(sum, zip(*several, strict=True)))


def skill_of(answer: Answer) -> Skill | None:
    """None for a total that takes no arithmetic, such as 100 after a ten."""
    if isinstance(answer, SortAnswer):
        return Skill.ORDER
    if isinstance(answer, ClaimAnswer):
        return Skill.FIND
    if isinstance(answer, PlaceAnswer):
        return Skill.PLACE
    if not answer.is_arithmetic or answer.below_zero:
        return None
    return Skill.CROSS if answer.crosses_ten else Skill.ADD


def count(
    answers: Iterable[Answer], widths: Iterable[tuple[int, int]], signs: Iterable[str]
) -> Counts:
    """`widths` holds the width and the narrowest of each range that was a choice."""
    found: Counter[str] = Counter(f"{kind}s" for kind in signs)
    for answer in answers:
        if isinstance(answer, SortAnswer):
            found.update(sorts=1, sorts_right=int(answer.right), cards_sorted=len(answer.loose))
        elif isinstance(answer, ClaimAnswer):
            found.update(claims=1, claims_with_cards=int(bool(answer.solution)))
            found.update(cards_to_find=len(answer.solution))
            found.update(cards_found=len(answer.found), wrong_cards=len(answer.outside))
            found.update(further_wrong_cards=len(answer.outside[1:]))
            found.update(further_slips=len((answer.missed + answer.outside)[1:]))
        elif isinstance(answer, PlaceAnswer):
            found.update(placings=1, placings_right=int(answer.right))
        elif skill_of(answer) == Skill.ADD:
            found.update(sums=1, sums_right=int(answer.right))
        elif skill_of(answer) == Skill.CROSS:
            found.update(crossings=1, crossings_right=int(answer.right))
        else:
            found.update(other_totals=1, other_totals_right=int(answer.right))
    for width, narrowest in widths:
        found.update(choices=1, width=width, narrowest=narrowest)
        found.update(closest=int(width == narrowest), near=int(0 < width - narrowest <= NEAR))
    return Counts(**found)


class Level(NamedTuple):
    """What makes one game's tasks as hard as another's. Only equal levels are compared."""

    game: str
    hand_size: int | None
    highest: int | None

    @classmethod
    def of(cls, setup: Setup, players: int) -> "Level":
        options = setup.rules.settle(players, setup.options)
        return cls(setup.game, options.hand_size, options.highest)

    def __str__(self) -> str:
        name = gettext(GAMES[self.game].name)
        if self.hand_size is None:
            return name
        words = {"game": name, "size": self.hand_size, "highest": self.highest}
        return gettext("%(game)s, %(size)s cards from 1–%(highest)s") % words
