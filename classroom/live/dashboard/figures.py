"""Each child's figures for one session, and the one rule for who needs help."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.live.play.finding_rows import RangeRow, Row, SignRow
from games.tasks import Answer, ClaimAnswer, PlaceAnswer, SayAnswer, SortAnswer

FEWEST_SLIPS = 2
WORRYING_SHARE = 1 / 3
FEWEST_MISTAKES = 3
FEWEST_HINTS = 3
FEWEST_TIMEOUTS = 2
FEWEST_DISCARDS = 4
SIGNS_SHARE = 1 / 10
"""Without it, every child would need help in a report that spans enough lessons."""


@dataclass
class Figures:
    attempts: int = 0
    mistakes: int = 0
    sorts: int = 0
    sorts_right: int = 0
    claims: int = 0
    claims_with_wrong_cards: int = 0
    cards_to_find: int = 0
    cards_found: int = 0
    wrong_cards: int = 0
    places: int = 0
    places_right: int = 0
    sums: int = 0
    sums_right: int = 0
    choices: int = 0
    closest_chosen: int = 0
    hints: int = 0
    timeouts: int = 0
    discards: int = 0
    crossings: int = 0
    crossings_right: int = 0
    """Those of the sums that cross a ten."""

    @classmethod
    def total(cls, several: Iterable["Figures"]) -> "Figures":
        return cls(*map(sum, zip(*(vars(one).values() for one in several), strict=True)))

    def add(self, row: Row) -> None:
        if isinstance(row, SignRow):
            setattr(self, f"{row.kind}s", getattr(self, f"{row.kind}s") + 1)
        elif isinstance(row, RangeRow):
            self.choices += row.hand_size > 1
            self.closest_chosen += row.hand_size > 1 and row.width == row.narrowest
        else:
            self._add_answer(row.answer)

    def _add_answer(self, answer: Answer) -> None:
        right = answer.right
        self.attempts += 1
        self.mistakes += not right
        match answer:
            case SortAnswer():
                self.sorts += 1
                self.sorts_right += right
            case ClaimAnswer():
                self.claims += 1
                self.claims_with_wrong_cards += bool(answer.outside)
                self.cards_to_find += len(answer.solution)
                self.cards_found += len(answer.found)
                self.wrong_cards += len(answer.outside)
            case PlaceAnswer():
                self.places += 1
                self.places_right += right
            case SayAnswer() if answer.is_arithmetic and not answer.below_zero:
                self.sums += 1
                self.sums_right += right
                self.crossings += answer.crosses_ten
                self.crossings_right += answer.crosses_ten and right


class Trouble(Enum):
    SORTS = auto()
    MISSED_CARDS = auto()
    WRONG_CARDS = auto()
    PLACES = auto()
    SUMS = auto()
    CROSSINGS = auto()
    HINTS = auto()
    TIMEOUTS = auto()
    DISCARDS = auto()
    MISTAKES = auto()


class Rate(NamedTuple):
    times: int
    chances: int

    def reaches(self, fewest: int, share: float) -> bool:
        return self.times >= fewest and self.times / max(self.chances, 1) >= share


class Reason(NamedTuple):
    weight: float
    text: str


def troubles(f: Figures) -> dict[Trouble, Rate]:
    """What this child needs help with. The dashboard and the reports only put it into words."""
    found = dict([*_from_answers(f), *_from_signs(f)])
    if Trouble.SUMS in found:
        found.pop(Trouble.CROSSINGS, None)
    mistakes = Rate(f.mistakes, f.attempts)
    if not found and mistakes.reaches(FEWEST_MISTAKES, 1 / 4):
        found[Trouble.MISTAKES] = mistakes
    return found


def _from_answers(f: Figures) -> Iterator[tuple[Trouble, Rate]]:
    slips = {
        Trouble.SORTS: Rate(f.sorts - f.sorts_right, f.sorts),
        Trouble.MISSED_CARDS: Rate(f.cards_to_find - f.cards_found, f.cards_to_find),
        Trouble.WRONG_CARDS: Rate(f.claims_with_wrong_cards, f.claims),
        Trouble.PLACES: Rate(f.places - f.places_right, f.places),
        Trouble.SUMS: Rate(f.sums - f.sums_right, f.sums),
        Trouble.CROSSINGS: Rate(f.crossings - f.crossings_right, f.crossings),
    }
    for trouble, rate in slips.items():
        # Two cards missed in one range are still one slip.
        if f.mistakes >= FEWEST_SLIPS and rate.reaches(FEWEST_SLIPS, WORRYING_SHARE):
            yield trouble, rate


def _from_signs(f: Figures) -> Iterator[tuple[Trouble, Rate]]:
    signs = (
        (Trouble.HINTS, Rate(f.hints, f.hints + f.attempts), FEWEST_HINTS, SIGNS_SHARE),
        (Trouble.TIMEOUTS, Rate(f.timeouts, f.timeouts + f.attempts), FEWEST_TIMEOUTS, SIGNS_SHARE),
        (Trouble.DISCARDS, Rate(f.discards, f.discards + f.places), FEWEST_DISCARDS, 1 / 2),
    )
    for trouble, rate, fewest, share in signs:
        if rate.reaches(fewest, share):
            yield trouble, rate


def reasons_to_help(figures: Figures) -> list[Reason]:
    """Why this child may need the teacher, the weightiest first. One slip is never a reason."""
    reasons = [
        # The 2 keeps "2 of 2" from outweighing "7 of 9".
        Reason(times / (chances + 2), _text(trouble, times) % {"count": times, "total": chances})
        for trouble, (times, chances) in troubles(figures).items()
    ]
    return sorted(reasons, reverse=True)


def _text(trouble: Trouble, times: int) -> str:
    return {
        Trouble.SORTS: _("%(count)s of %(total)s sorts wrong"),
        Trouble.MISSED_CARDS: _("Missed %(count)s of %(total)s cards in range"),
        Trouble.WRONG_CARDS: _("Picked cards outside %(count)s of %(total)s ranges"),
        Trouble.PLACES: _("%(count)s of %(total)s cards placed wrongly"),
        Trouble.SUMS: _("%(count)s of %(total)s sums wrong"),
        Trouble.CROSSINGS: _("%(count)s of %(total)s sums that cross a ten wrong"),
        Trouble.HINTS: ngettext("Asked for %(count)s hint", "Asked for %(count)s hints", times),
        Trouble.TIMEOUTS: ngettext(
            "Ran out of time %(count)s time", "Ran out of time %(count)s times", times
        ),
        Trouble.DISCARDS: _("Discarded %(count)s cards that had a place"),
        Trouble.MISTAKES: _("%(count)s mistakes in %(total)s tasks"),
    }[trouble]
