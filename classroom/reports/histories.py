"""Each child's digests, added up by week and diagnosed.

A history is cached under the sum of its digests' stamps. Whatever changes which digests are a
child's, or what is in them, changes the key, so nothing ever has to be cleared.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import QuerySet, Sum
from django.utils import timezone

from classroom.live.models import Session
from classroom.reports.counts import Counts, Level, Share, total
from classroom.reports.digests import Figures, Pair, read_figures, read_summary, refresh
from classroom.reports.models import Digest
from classroom.reports.selection import Selection, evidence_players
from classroom.rosters.models import Student
from games.patterns import Pattern, Status, Summary, Verdict, diagnose

KEPT_SECONDS = 7 * 24 * 60 * 60
LATELY_WEEKS = 3


class Play(NamedTuple):
    player_id: int
    game_id: int


class Found(NamedTuple):
    """A pattern that a child has, or had."""

    pattern: Pattern
    status: Status
    seen: Share
    seen_since: Share
    last_seen: date
    plays: tuple[Play, ...]
    """Where the mistakes counted in `seen` were made, oldest first."""


@dataclass(frozen=True)
class History:
    stamp: int = 0
    weeks: dict[tuple[date, Level], Counts] = field(default_factory=dict)
    counts: Counts = field(default_factory=Counts)
    lately: Counts = field(default_factory=Counts)
    """In the latest weeks in which this child played."""
    swaps: Counter[Pair] = field(default_factory=Counter)
    patterns: tuple[Found, ...] = ()
    first_day: date | None = None
    last_day: date | None = None
    games: int = 0
    practice_games: int = 0


class _Row(NamedTuple):
    play: Play
    stamp: int
    day: date
    practice: bool
    figures: Figures
    summary: Summary


def histories(students: Sequence[Student], selection: Selection) -> dict[int, History]:
    """By student id. A child's play follows them, whichever class it was played in."""
    players = evidence_players().filter(student__in=students)
    refresh(players)
    digests = selection.digests(players)
    stamps = digests.values_list("player__student").annotate(Sum("stamp"))
    keys = {student: _key(stamp) for student, stamp in stamps}
    cached = cache.get_many(keys.values())
    found = {student: cached[key] for student, key in keys.items() if key in cached}
    if missing := keys.keys() - found.keys():
        made = _make(digests.filter(player__student__in=missing))
        cache.set_many({_key(history.stamp): history for history in made.values()}, KEPT_SECONDS)
        found |= made
    return {student.pk: found.get(student.pk, History()) for student in students}


def _key(stamp: int) -> str:
    return f"history/{stamp}/{timezone.get_current_timezone_name()}"


def _make(digests: QuerySet[Digest]) -> dict[int, History]:
    zone = timezone.get_current_timezone()
    columns = ("player", "game", "stamp", "started_at", "figures", "summary")
    stored = digests.values_list("player__student", "player__session__kind", *columns)
    rows = defaultdict(list)
    for student, kind, player, game, stamp, at, figures, summary in sorted(
        stored, key=lambda row: (row[5], row[3], row[2])
    ):
        day, practice = at.astimezone(zone).date(), kind == Session.Kind.PRACTICE
        rows[student].append(
            _Row(
                Play(player, game),
                stamp,
                day,
                practice,
                read_figures(figures),
                read_summary(summary),
            )
        )
    return {student: _history(own) for student, own in rows.items()}


def _history(rows: list[_Row]) -> History:
    by_week = defaultdict(list)
    for row in rows:
        monday = row.day - timedelta(days=row.day.weekday())
        by_week[monday, row.figures.level].append(row.figures.counts)
    weeks = {key: total(counts) for key, counts in by_week.items()}
    latest = sorted({monday for monday, _ in weeks})[-LATELY_WEEKS:]
    verdicts = diagnose([row.summary for row in rows]).values()
    return History(
        stamp=sum(row.stamp for row in rows),
        weeks=weeks,
        counts=total(weeks.values()),
        lately=total(counts for (monday, _), counts in weeks.items() if monday in latest),
        swaps=Counter(pair for row in rows for pair in row.figures.swaps),
        patterns=tuple(_found(verdict, rows) for verdict in verdicts),
        first_day=rows[0].day,
        last_day=rows[-1].day,
        games=len(rows),
        practice_games=sum(row.practice for row in rows),
    )


def _found(verdict: Verdict, rows: list[_Row]) -> Found:
    grounds = [rows[index] for index in verdict.evidence.games]
    seen_in = list(_showing(verdict.pattern, grounds))
    return Found(
        verdict.pattern,
        verdict.status,
        Share(verdict.evidence.seen, verdict.evidence.chances),
        Share(verdict.since.seen, verdict.since.chances),
        (seen_in or grounds)[-1].day,
        tuple(row.play for row in seen_in),
    )


def _showing(pattern: Pattern, rows: list[_Row]) -> Iterable[_Row]:
    return (row for row in rows if (tally := row.summary.tallies.get(pattern)) and tally.seen)
