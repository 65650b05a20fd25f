"""Each child's digests, added up by week and diagnosed.

A history is cached under the sum of its digests' stamps. Whatever changes which digests are a
child's, or what is in them, changes the key, so nothing ever has to be cleared. The latest
unfiltered one is also stored, with that sum.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import msgspec
from django.core.cache import cache
from django.db import transaction
from django.db.models import QuerySet, Sum
from django.utils import timezone
from msgspec import Struct

from classroom.live.models import Session
from classroom.reports.counts import Counts, Level, Share, total
from classroom.reports.digests import Figures, Pair, read_figures, read_summary, refresh
from classroom.reports.models import Digest, StoredHistory
from classroom.reports.selection import Selection, evidence_players
from classroom.rosters.models import Student
from games.patterns import Pattern, Status, Summary, Verdict, combine, diagnose

KEPT_SECONDS = 7 * 24 * 60 * 60
LATELY_WEEKS = 3
PRACTICE = Session.Kind.PRACTICE.value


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
    games: int = 0
    """How many games `seen` covers."""
    first_day: date | None = None
    last_day: date | None = None
    """When those games began, and when the pattern last could have shown in them."""
    seen_in_all: Share = Share(0, 0)


class Week(Struct, frozen=True, array_like=True, gc=False):
    """A child's play at one level in one week."""

    monday: date
    level: Level
    counts: Counts


class Detail(Struct, frozen=True):
    weeks: tuple[Week, ...] = ()
    swaps: tuple[Pair, ...] = ()


@dataclass(frozen=True)
class History:
    stamp: int = 0
    packed: bytes = msgspec.msgpack.encode(Detail())
    """The part that grows with the weeks. It is opened only to work out what is then cached."""
    counts: Counts = field(default_factory=Counts)
    lately: Counts = field(default_factory=Counts)
    """In the latest weeks in which this child played."""
    patterns: tuple[Found, ...] = ()
    first_day: date | None = None
    last_day: date | None = None
    games: int = 0
    practice_games: int = 0

    @cached_property
    def detail(self) -> Detail:
        return msgspec.msgpack.decode(self.packed, type=Detail)


class _Row(Struct, gc=False):
    """A digest. A child who played a game in several stretches has a row for each."""

    player_id: int
    game_id: int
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
    stamps = dict(digests.values_list("player__student").annotate(Sum("stamp")))
    found = _stored(stamps)
    keys = {student: key_for(stamp) for student, stamp in stamps.items() if student not in found}
    cached = cache.get_many(keys.values())
    found |= {student: cached[key] for student, key in keys.items() if key in cached}
    if missing := keys.keys() - found.keys():
        made = _make(digests.filter(player__student__in=missing))
        cache.set_many({key_for(history.stamp): history for history in made.values()}, KEPT_SECONDS)
        found |= made
    if keys and selection == Selection():
        _store({student: found[student] for student in keys if student in found})
    return {student.pk: found.get(student.pk, History()) for student in students}


def key_for(stamp: int) -> str:
    return f"history/{stamp}/{timezone.get_current_timezone_name()}"


def _stored(stamps: dict[int, int]) -> dict[int, History]:
    zone = timezone.get_current_timezone_name()
    rows = StoredHistory.objects.filter(student__in=stamps, zone=zone)
    return {
        student: msgspec.msgpack.decode(history, type=History)
        for student, stamp, history in rows.values_list("student", "stamp", "history")
        if stamp == stamps[student]
    }


def _store(made: dict[int, History]) -> None:
    zone = timezone.get_current_timezone_name()
    rows = [
        StoredHistory(
            student_id=pk, stamp=one.stamp, zone=zone, history=msgspec.msgpack.encode(one)
        )
        for pk, one in made.items()
    ]
    with transaction.atomic():
        # A child may have been deleted meanwhile, or be about to be.
        students = Student.objects.filter(pk__in=made).order_by()
        kept = set(students.select_for_update(skip_locked=True).values_list("pk", flat=True))
        StoredHistory.objects.bulk_create(
            [row for row in rows if row.student_id in kept],
            update_conflicts=True,
            unique_fields=["student"],
            update_fields=["stamp", "zone", "history"],
        )


def _make(digests: QuerySet[Digest]) -> dict[int, History]:
    zone = timezone.get_current_timezone()
    owner = ("player__student", "player__session__kind")
    stored = digests.values_list("started", "game", "player", *owner, "stamp", "figures", "summary")
    rows = defaultdict(list)
    for started, game, player, student, kind, stamp, figures, summary in sorted(stored):
        day, practice = datetime.fromtimestamp(started, zone).date(), kind == PRACTICE
        rows[student].append(
            _Row(player, game, stamp, day, practice, read_figures(figures), read_summary(summary))
        )
    return {student: _history(own) for student, own in rows.items()}


def _history(rows: list[_Row]) -> History:
    mondays = {day: day - timedelta(days=day.weekday()) for day in {row.day for row in rows}}
    by_week = defaultdict(list)
    for row in rows:
        by_week[mondays[row.day], row.figures.level].append(row.figures.counts)
    weeks = tuple(Week(*key, total(counts)) for key, counts in by_week.items())
    swaps = tuple(pair for row in rows for pair in row.figures.swaps)
    latest = sorted(set(mondays.values()))[-LATELY_WEEKS:]
    games = [list(parts) for _, parts in groupby(rows, key=lambda row: row.game_id)]
    verdicts = diagnose([combine([row.summary for row in parts]) for parts in games]).values()
    return History(
        stamp=sum(row.stamp for row in rows),
        packed=msgspec.msgpack.encode(Detail(weeks, swaps)),
        counts=total([week.counts for week in weeks]),
        lately=total([week.counts for week in weeks if week.monday in latest]),
        patterns=tuple(_found(verdict, games) for verdict in verdicts),
        first_day=rows[0].day,
        last_day=rows[-1].day,
        games=len(games),
        practice_games=sum(parts[0].practice for parts in games),
    )


def _found(verdict: Verdict, games: list[list[_Row]]) -> Found:
    pattern = verdict.pattern
    grounds = [row for index in verdict.evidence.games for row in games[index]]
    tested_in = [row for row in grounds if pattern in row.summary.tallies]
    seen_in = [row for row in tested_in if row.summary.tallies[pattern].seen]
    tallies = [t for parts in games for row in parts if (t := row.summary.tallies.get(pattern))]
    return Found(
        pattern,
        verdict.status,
        Share(verdict.evidence.seen, verdict.evidence.chances),
        Share(verdict.since.seen, verdict.since.chances),
        seen_in[-1].day,
        tuple(Play(row.player_id, row.game_id) for row in seen_in),
        games=len(verdict.evidence.games),
        first_day=grounds[0].day,
        last_day=tested_in[-1].day,
        seen_in_all=Share(sum(t.seen for t in tallies), sum(t.chances for t in tallies)),
    )
