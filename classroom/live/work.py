"""Each child's mistakes and ranges on the dashboard. An open page gets only the new ones."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from django.db.models import Q

from classroom.live.dashboard.figures import Figures
from classroom.live.models import Attempt, RangeChoice
from classroom.live.parts import Held


@dataclass
class Work:
    player_ids: list[int]
    version: str
    wanted: bool
    after: tuple[int, int] | None
    """The last mistake and closed range that the page has, if it has this child's work at all."""
    mistakes: list[Attempt] = field(default_factory=list)
    ranges: list[RangeChoice] = field(default_factory=list)

    @classmethod
    def of(cls, player_ids: list[int], figures: Figures, held: Held) -> "Work":
        whose = held.part(player_ids).version
        lasts = (figures.last_mistake, figures.last_closed_range, figures.last_range)
        version = ".".join(map(str, (whose, *lasts)))
        return cls(player_ids, version, version not in held.versions, _after(whose, held))


def load(works: Iterable[Work]) -> None:
    wanted = [work for work in works if work.wanted]
    by_player = {player_id: work for work in wanted for player_id in work.player_ids}
    if not wanted:
        return
    whole = [player_id for player_id, work in by_player.items() if work.after is None]
    mistakes, ranges = Q(player__in=whole), Q(player__in=whole)
    for work in wanted:
        if work.after:
            mistakes |= Q(player__in=work.player_ids, pk__gt=work.after[0])
            # An open range comes again, until it has learnt how many cards were given up.
            ranges |= Q(player__in=work.player_ids, pk__gt=work.after[1])
    for attempt in Attempt.objects.filter(mistakes, right=False).order_by("pk"):
        by_player[attempt.player_id].mistakes.append(attempt)
    for choice in RangeChoice.objects.filter(ranges).order_by("pk"):
        by_player[choice.player_id].ranges.append(choice)


def _after(whose: str, held: Held) -> tuple[int, int] | None:
    for version in held.versions:
        if version.startswith(whose):
            match version.split("."):
                case [_, mistake, choice, _] if (mistake + choice).isdecimal() and len(
                    version
                ) < 50:
                    return int(mistake or 0), int(choice or 0)
    return None
