"""Each child's figures for one session, and who needs help."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, Max, Q, Sum
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.live.models import Attempt, RangeChoice, Sign

FEWEST_SLIPS = 2
WORRYING_SHARE = 1 / 3
FEWEST_MISTAKES = 3
FEWEST_HINTS = 3
FEWEST_TIMEOUTS = 2
FEWEST_DISCARDS = 4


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
    ranges_closed: int = 0
    choices: int = 0
    closest_chosen: int = 0
    hints: int = 0
    timeouts: int = 0
    discards: int = 0
    last_mistake: int = 0
    last_range: int = 0
    """The ids of the latest of each."""


class Reason(NamedTuple):
    weight: float
    text: str


def add_up(figures: Mapping[int, Figures]) -> None:
    """Add each player's play to the figures under its id. Several players can share them."""
    _add_attempts(figures)
    _add_ranges(figures)
    signs = Sign.objects.filter(player__in=figures).values_list("player", "kind")
    for player, kind in signs:
        setattr(figures[player], f"{kind}s", getattr(figures[player], f"{kind}s") + 1)


def _add_attempts(figures: Mapping[int, Figures]) -> None:
    attempts = (
        Attempt.objects.filter(player__in=figures)
        .values("player", "task", "right", "arithmetic")
        .annotate(
            times=Count("pk"),
            last=Max("pk"),
            to_find=Sum("cards_to_find"),
            found=Sum("cards_found"),
            wrong=Sum("wrong_cards"),
            with_wrong=Count("pk", filter=Q(wrong_cards__gt=0)),
        )
    )
    for row in attempts:
        own, times = figures[row["player"]], row["times"]
        good = times if row["right"] else 0
        own.attempts += times
        if not row["right"]:
            own.mistakes += times
            own.last_mistake = max(own.last_mistake, row["last"])
        if row["task"] == "sort":
            own.sorts, own.sorts_right = own.sorts + times, own.sorts_right + good
        elif row["task"] == "place":
            own.places, own.places_right = own.places + times, own.places_right + good
        elif row["arithmetic"]:
            own.sums, own.sums_right = own.sums + times, own.sums_right + good
        elif row["task"] == "claim":
            own.claims += times
            own.claims_with_wrong_cards += row["with_wrong"]
            own.cards_to_find += row["to_find"]
            own.cards_found += row["found"]
            own.wrong_cards += row["wrong"]


def _add_ranges(figures: Mapping[int, Figures]) -> None:
    ranges = RangeChoice.objects.filter(player__in=figures).values_list(
        "pk", "player", "hand_size", "width", "narrowest", "given"
    )
    for pk, player, hand_size, width, narrowest, given in ranges:
        own = figures[player]
        own.last_range = max(own.last_range, pk)
        own.ranges_closed += given is not None
        own.choices += hand_size > 1
        own.closest_chosen += hand_size > 1 and width == narrowest


def reasons_to_help(figures: Figures) -> list[Reason]:
    """Why this child may need the teacher, the weightiest first. One slip is never a reason."""
    reasons = sorted([*_from_answers(figures), *_from_signs(figures)], reverse=True)
    if not reasons and _worrying(figures.mistakes, figures.attempts, FEWEST_MISTAKES, 1 / 4):
        text = _("%(count)s mistakes in %(total)s tasks")
        reasons.append(_share(text, figures.mistakes, figures.attempts))
    return reasons


def _from_answers(f: Figures) -> Iterator[Reason]:
    skills = (
        (_("%(count)s of %(total)s sorts wrong"), f.sorts - f.sorts_right, f.sorts),
        (
            _("Missed %(count)s of %(total)s cards in range"),
            f.cards_to_find - f.cards_found,
            f.cards_to_find,
        ),
        (
            _("Picked cards outside %(count)s of %(total)s ranges"),
            f.claims_with_wrong_cards,
            f.claims,
        ),
        (_("%(count)s of %(total)s cards placed wrongly"), f.places - f.places_right, f.places),
        (_("%(count)s of %(total)s sums wrong"), f.sums - f.sums_right, f.sums),
    )
    for text, slips, chances in skills:
        # Two cards missed in one range are still one slip.
        if f.mistakes >= FEWEST_SLIPS and _worrying(slips, chances, FEWEST_SLIPS, WORRYING_SHARE):
            yield _share(text, slips, chances)


def _from_signs(f: Figures) -> Iterator[Reason]:
    if f.hints >= FEWEST_HINTS:
        text = ngettext("Asked for %(count)s hint", "Asked for %(count)s hints", f.hints)
        yield _share(text, f.hints, f.hints + f.attempts)
    if f.timeouts >= FEWEST_TIMEOUTS:
        text = ngettext(
            "Ran out of time %(count)s time", "Ran out of time %(count)s times", f.timeouts
        )
        yield _share(text, f.timeouts, f.timeouts + f.attempts)
    if _worrying(f.discards, f.discards + f.places, FEWEST_DISCARDS, 1 / 2):
        text = _("Discarded %(count)s cards that had a place")
        yield _share(text, f.discards, f.discards + f.places)


def _worrying(count: int, total: int, fewest: int, share: float) -> bool:
    return count >= fewest and count >= share * total


def _share(text: str, count: int, total: int) -> Reason:
    # The 2 keeps "2 of 2" from outweighing "7 of 9".
    return Reason(count / (total + 2), text % {"count": count, "total": total})
