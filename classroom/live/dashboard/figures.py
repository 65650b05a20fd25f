"""Each child's figures for one session, and the one rule for who needs help."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.live.play.sql import fetch
from games.records import FORMAT
from games.tasks import SayAnswer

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
    last_mistake: int = 0
    last_range: int = 0
    last_closed_range: int = 0
    """The ids of the latest of each."""
    crossings: int = 0
    crossings_right: int = 0
    """Those of the sums that cross a ten."""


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
_IN_SESSION = "player_id IN (SELECT id FROM live_player WHERE session_id = %s)"
_read_total = msgspec.json.Decoder(SayAnswer).decode


def add_up(session_id: int, figures: Mapping[int, Figures]) -> None:
    """Add each player's play to the figures under its id. Several players can share them."""
    for table, columns in _COLUMNS.items():
        rows = fetch(
            f"SELECT player_id, {', '.join(columns.values())} FROM {table}"
            f" WHERE {_IN_SESSION} GROUP BY player_id",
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
    _add_sums(session_id, figures)


def _add_sums(session_id: int, figures: Mapping[int, Figures]) -> None:
    """Only the answer itself tells whether it crosses a ten, or just stops at zero."""
    rows = fetch(
        "SELECT player_id, answer_data FROM live_attempt JOIN live_game g ON g.id = game_id"
        f" WHERE {_IN_SESSION} AND arithmetic AND g.format <= %s",
        [session_id, FORMAT],
    )
    for player_id, data in rows:
        answer = _read_total(data)
        if player_id in figures and not answer.below_zero:
            own, right = figures[player_id], answer.right
            own.sums += 1
            own.sums_right += right
            if answer.crosses_ten:
                own.crossings += 1
                own.crossings_right += right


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
