"""Each child's figures for one session, and who needs help."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import NamedTuple

from django.db.models import Count, F, Q, Sum
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.live.models import Attempt, RangeChoice, Session, Sign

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
    ranges: int = 0
    ranges_closed: int = 0
    choices: int = 0
    closest_chosen: int = 0
    hints: int = 0
    timeouts: int = 0
    discards: int = 0

    def __add__(self, other: "Figures") -> "Figures":
        return Figures(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))


class Reason(NamedTuple):
    weight: float
    text: str


def figures_by_player(session: Session) -> defaultdict[int, Figures]:
    found: defaultdict[int, Figures] = defaultdict(Figures)
    attempts = (
        Attempt.objects.filter(player__session=session)
        .values_list("player", "task", "right", "arithmetic")
        .annotate(
            times=Count("pk"),
            to_find=Sum("cards_to_find"),
            found=Sum("cards_found"),
            wrong=Sum("wrong_cards"),
            with_wrong=Count("pk", filter=Q(wrong_cards__gt=0)),
        )
    )
    for player, task, right, arithmetic, times, to_find, cards, wrong, with_wrong in attempts:
        own, good = found[player], times if right else 0
        own.attempts += times
        own.mistakes += times - good
        if task == "sort":
            own.sorts, own.sorts_right = own.sorts + times, own.sorts_right + good
        elif task == "place":
            own.places, own.places_right = own.places + times, own.places_right + good
        elif arithmetic:
            own.sums, own.sums_right = own.sums + times, own.sums_right + good
        elif task == "claim":
            own.claims += times
            own.claims_with_wrong_cards += with_wrong
            own.cards_to_find += to_find
            own.cards_found += cards
            own.wrong_cards += wrong

    choice = Q(hand_size__gt=1)
    ranges = (
        RangeChoice.objects.filter(player__session=session)
        .values_list("player")
        .annotate(
            made=Count("pk"),
            closed=Count("given"),
            choices=Count("pk", filter=choice),
            best=Count("pk", filter=choice & Q(width=F("narrowest"))),
        )
    )
    for player, *counts in ranges:
        own = found[player]
        own.ranges, own.ranges_closed, own.choices, own.closest_chosen = counts

    signs = Sign.objects.filter(player__session=session).values_list("player", "kind")
    for player, kind, times in signs.annotate(times=Count("pk")):
        setattr(found[player], f"{kind}s", times)
    return found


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
