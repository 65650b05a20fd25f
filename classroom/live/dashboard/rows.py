"""What each child has played in a session, deck by deck."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.utils import translation

from classroom.live.dashboard.checkup_work import CheckupWork
from classroom.live.dashboard.reading import PlayerRow
from classroom.live.lesson.labels import highest_of
from classroom.live.play.finding_rows import AttemptRow, RangeRow
from games.counts import Counts, total
from games.needing_help import Reason, reasons_to_help


@dataclass
class Work:
    """What one stretch has played with one deck."""

    counts: Counts = field(default_factory=Counts)
    mistakes: list[AttemptRow] = field(default_factory=list)
    ranges: dict[int, RangeRow] = field(default_factory=dict)
    right: int = 0
    """Right answers, second tries and hinted ones too."""
    supported: int = 0
    """Attempts made with support."""
    last_game: int = 0
    highests: set[int | None] = field(default_factory=set)
    """Its games' house rule `highest`."""


class Figures(NamedTuple):
    """A name's play with one deck. Those of different decks are never added together."""

    counts: Counts = Counts()
    supported: int = 0
    mistakes: Sequence[AttemptRow] = ()
    ranges: Sequence[RangeRow] = ()
    highest: int | None = None


@dataclass(eq=False)
class DashboardRow:
    """One name, with all the stretches played under it. Any change to it makes a new one."""

    player: PlayerRow
    gone: bool
    """Removed from a session that is still running, or a pair that did not take turns."""
    player_ids: list[int]
    by_deck: dict[str, Figures]
    """The deck played last comes first. One with nothing to show is left out."""
    checkup: CheckupWork | None = None
    workouts: Figures | None = None
    """These two ask hard questions on purpose, so are kept out of `by_deck`, and flag nobody."""

    @property
    def has_played(self) -> bool:
        return bool(self.by_deck or self.checkup or self.workouts)

    @property
    def latest(self) -> Figures:
        return next(iter(self.by_deck.values()), Figures())

    @property
    def counts(self) -> Counts:
        """With the deck played last, as is `supported`."""
        return self.latest.counts

    @property
    def supported(self) -> int:
        return self.latest.supported

    @cached_property
    def reasons_by_deck(self) -> dict[str, list[Reason]]:
        if self.gone or self.player.left_out:
            return {}
        return {
            deck: reasons
            for deck, figures in self.by_deck.items()
            if (reasons := reasons_to_help(figures.counts, translation))
        }

    @property
    def reasons(self) -> list[Reason]:
        """Those of the deck that is the most worrying."""
        return max(self.reasons_by_deck.values(), key=weight, default=[])


def weight(reasons: Iterable[Reason]) -> float:
    return sum(reason.weight for reason in reasons)


def figures_by_deck(works: Iterable[tuple[str, Work]]) -> dict[str, Figures]:
    played: dict[str, list[Work]] = {}
    for deck, work in sorted(works, key=lambda pair: -pair[1].last_game):
        if work.ranges or work.counts != Counts():
            played.setdefault(deck, []).append(work)
    return {deck: _added_up(several) for deck, several in played.items()}


def _added_up(works: list[Work]) -> Figures:
    return Figures(
        total(work.counts for work in works),
        sum(work.supported for work in works),
        sorted((row for work in works for row in work.mistakes), key=lambda row: row.pk),
        sorted((row for work in works for row in work.ranges.values()), key=lambda row: row.pk),
        highest_of(highest for work in works for highest in work.highests),
    )
