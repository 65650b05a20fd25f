"""Each child's figures for one session, and who needs help."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.live.table_queries import fetch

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
    choices: int = 0
    closest_chosen: int = 0
    hints: int = 0
    timeouts: int = 0
    discards: int = 0
    last_mistake: int = 0
    last_range: int = 0
    last_closed_range: int = 0
    """The ids of the latest of each."""


class Reason(NamedTuple):
    weight: float
    text: str


def _count(condition: str) -> str:
    return f"SUM(CASE WHEN {condition} THEN 1 ELSE 0 END)"


# Plain SQL, as for the tables: every open dashboard asks for these again and again.
_COLUMNS = {
    "live_attempt": {
        "attempts": "COUNT(*)",
        "mistakes": _count('NOT "right"'),
        "sorts": _count("task = 'sort'"),
        "sorts_right": _count("""task = 'sort' AND "right" """),
        "claims": _count("task = 'claim'"),
        "claims_with_wrong_cards": _count("wrong_cards > 0"),
        "cards_to_find": "SUM(cards_to_find)",
        "cards_found": "SUM(cards_found)",
        "wrong_cards": "SUM(wrong_cards)",
        "places": _count("task = 'place'"),
        "places_right": _count("""task = 'place' AND "right" """),
        "sums": _count("arithmetic"),
        "sums_right": _count('arithmetic AND "right"'),
        "last_mistake": 'MAX(CASE WHEN "right" THEN 0 ELSE id END)',
    },
    "live_rangechoice": {
        "choices": _count("hand_size > 1"),
        "closest_chosen": _count("hand_size > 1 AND width = narrowest"),
        "last_range": "MAX(id)",
        "last_closed_range": "MAX(CASE WHEN given IS NULL THEN 0 ELSE id END)",
    },
    "live_sign": {
        "hints": _count("kind = 'hint'"),
        "timeouts": _count("kind = 'timeout'"),
        "discards": _count("kind = 'discard'"),
    },
}


def add_up(session_id: int, figures: Mapping[int, Figures]) -> None:
    """Add each player's play to the figures under its id. Several players can share them."""
    for table, columns in _COLUMNS.items():
        rows = fetch(
            f"SELECT player_id, {', '.join(columns.values())} FROM {table} WHERE player_id IN"
            " (SELECT id FROM live_player WHERE session_id = %s) GROUP BY player_id",
            [session_id],
        )
        for player_id, *values in rows:
            # A child can have joined and answered since the caller read the players.
            own = figures.get(player_id, Figures())
            for name, value in zip(columns, values, strict=True):
                so_far = getattr(own, name)
                setattr(
                    own, name, max(so_far, value) if name.startswith("last_") else so_far + value
                )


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
