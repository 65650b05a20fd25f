"""Each child's digests, added up by deck and by week, and diagnosed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import groupby
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone
from msgspec import Struct

from classroom.learning.conditions import Conditions, in_deck_order
from classroom.learning.digests import (
    Figures,
    read_figures,
    read_summary,
    refresh,
    stale_for,
    unsaved,
)
from classroom.learning.models import Digest
from classroom.learning.pair_kinds import Pairs
from classroom.learning.selection import Selection, evidence_players
from classroom.learning.shares import Share
from classroom.live.lesson.labels import highest_of
from classroom.live.models import Session
from classroom.rosters.models import Student
from games.alone import Checkup
from games.counts import Counts, total
from games.decks import Deck, deck_named
from games.learner.model import Standing
from games.learner.standing import Played, standing_of
from games.patterns import Pattern, Status, Summary
from games.patterns.diagnosis import LATELY
from games.patterns.with_support import Answers, Judged, diagnose_with_support

LATELY_WEEKS = 3
PRACTICE = Session.Kind.PRACTICE.value
_COLUMNS = ("started", "game", "player", "player__session__kind", "figures", "summary")


class Play(NamedTuple):
    player_id: int
    game_id: int
    supported: bool
    deck: Deck


class FoundPattern(NamedTuple):
    """A pattern that a child has, or had. Each of its shares is for one deck."""

    pattern: Pattern
    status: Status
    deck: Deck
    """The one with which it was seen most. `games`, the days and `seen_in_all` are for it alone."""
    by_deck: Mapping[Deck, Share]
    """In the games for which it is, or was, named."""
    since_by_deck: Mapping[Deck, Share]
    """In the games after those."""
    plays: tuple[Play, ...]
    """Where the mistakes counted in `by_deck` were made, oldest first."""
    games: int
    """How many games `seen` covers."""
    first_day: date
    last_day: date
    """When those games began, and when the pattern last could have shown in them."""
    seen_in_all: Share
    passed_over: Mapping[Deck, Share]
    """Later tasks that could have shown it, and are in neither count because they had support."""
    stage: int = 0
    """The `Kind.stage` at which it was seen most. Easier numbers cannot clear it."""
    beyond_deck: bool = False
    """`seen` covers a check-up or a workout that also asked about other decks' numbers."""
    fading: bool = False
    """Its status is "unchecked" though it was tested lately, in too few games to call it gone."""

    @property
    def with_support(self) -> int:
        return self.passed_over[self.deck].whole if self.deck in self.passed_over else 0

    @property
    def seen(self) -> Share:
        return self.by_deck[self.deck]

    @property
    def seen_with(self) -> list[Deck]:
        return [deck for deck, share in self.by_deck.items() if share.part]


class Week(NamedTuple):
    """A child's play in the same conditions in one week."""

    monday: date
    level: Conditions
    counts: Counts


@dataclass(frozen=True)
class DeckPlay:
    """A child's play with one deck. Figures for different decks are never added together."""

    counts: Counts = field(default_factory=Counts)
    lately: Counts = field(default_factory=Counts)
    """In the card games of the latest weeks in which this child played, with whichever deck."""
    supported: int = 0
    """How many of the attempts were made with support."""
    pairs: Pairs = field(default_factory=lambda: Pairs([], []))
    games: int = 0
    practice_games: int = 0
    latest_game: int = 0
    """Its place among all the child's games, or -1. Those whose deck nobody chose are passed over:
    a workout, and a check-up on whole numbers."""
    alone: bool = False
    """Some of `counts` are from a check-up or a workout."""
    highest_lately: int | None = None
    """The highest card that `lately` can have had, if not the deck's."""


@dataclass(frozen=True)
class History:
    weeks: tuple[Week, ...] = ()
    """Of card games: see `Conditions.alone`."""
    decks: Mapping[Deck, DeckPlay] = field(default_factory=dict)
    """Those that were played. One Hundred goes with the printed deck."""
    patterns: tuple[FoundPattern, ...] = ()
    first_day: date | None = None
    last_day: date | None = None
    standing: Standing = field(default_factory=Standing)


class _Row(Struct, gc=False):
    """A digest. A child who played a game in several stretches has a row for each."""

    player_id: int
    game_id: int
    day: date
    practice: bool
    figures: Figures
    summary: Summary

    @property
    def supported(self) -> bool:
        return self.figures.level.supported

    @property
    def deck(self) -> Deck:
        return deck_named(self.figures.level.deck)


def histories(students: Sequence[Student], selection: Selection) -> dict[int, History]:
    """By student id. A child's play follows them, whichever class it was played in."""
    players = evidence_players().filter(student__in=students)
    refresh(players)
    return histories_in(students, selection.digests(players))


def histories_in(students: Sequence[Student], digests: QuerySet[Digest]) -> dict[int, History]:
    """From these digests alone, which the caller has refreshed."""
    return _histories(students, digests.values_list("player__student", *_COLUMNS))


def histories_now(students: Sequence[Student]) -> dict[int, History]:
    """Of all their play, without a write or a lock, so that it is safe inside a session's."""
    players = evidence_players().filter(student__in=students)
    ids = stale_for(players)
    digests = Digest.objects.filter(player__in=players).exclude(game__in=ids)
    rows = list(digests.values_list("player__student", *_COLUMNS))
    if ids and (fresh := unsaved(players, ids)):
        whose = players.filter(pk__in={digest.player_id for digest in fresh})
        for player, student, kind in whose.values_list("pk", "student", "session__kind"):
            rows += [
                (student, it.started, it.game_id, player, kind, it.figures, it.summary)
                for it in fresh
                if it.player_id == player
            ]
    return _histories(students, rows)


def _histories(students: Sequence[Student], rows: Iterable[Any]) -> dict[int, History]:
    stored = defaultdict(list)
    for row in rows:
        stored[row[0]].append(row[1:])
    # One child at a time, because a digest takes several times the memory once it is opened.
    return {student.pk: _history(_opened(stored[student.pk])) for student in students}


def _opened(stored: list[tuple[int, int, int, str, bytes, bytes]]) -> list[_Row]:
    zone = timezone.get_current_timezone()
    rows = []
    for started, game, player, kind, figures, summary in sorted(stored):
        day, practice = datetime.fromtimestamp(started, zone).date(), kind == PRACTICE
        rows.append(_Row(player, game, day, practice, read_figures(figures), read_summary(summary)))
    return rows


def _history(rows: list[_Row]) -> History:
    if not rows:
        return History()
    mondays = {day: day - timedelta(days=day.weekday()) for day in {row.day for row in rows}}
    by_week = defaultdict(list)
    for row in rows:
        for figures in row.figures.by_deck:
            by_week[mondays[row.day], figures.level].append(figures.counts)
    weeks = tuple(Week(*key, total(counts)) for key, counts in by_week.items())
    latest = sorted(set(mondays.values()))[-LATELY_WEEKS:]
    games = [list(parts) for _, parts in groupby(rows, key=lambda row: row.game_id)]
    verdicts = diagnose_with_support(list(map(_answers, games))).values()
    by_deck: dict[Deck, dict[int, list[_Row]]] = defaultdict(dict)
    for place, parts in enumerate(games):
        for key in {figures.level.deck for row in parts for figures in row.figures.by_deck}:
            by_deck[deck_named(key)][place] = parts
    played = [Played(row.figures.evidence, row.supported, row.figures.level.alone) for row in rows]
    return History(
        weeks=tuple(week for week in weeks if not week.level.alone),
        decks={it: _deck_play(it, by_deck[it], weeks, latest) for it in in_deck_order(by_deck)},
        patterns=tuple(_found(verdict, games) for verdict in verdicts),
        first_day=rows[0].day,
        last_day=rows[-1].day,
        standing=standing_of(played),
    )


def _deck_play(
    deck: Deck, games: dict[int, list[_Row]], every: Sequence[Week], latest: list[date]
) -> DeckPlay:
    weeks = [week for week in every if week.level.deck == deck.key]
    figures = (it for parts in games.values() for row in parts for it in row.figures.by_deck)
    lately = [week for week in weeks if week.monday in latest and not week.level.alone]
    return DeckPlay(
        counts=total([week.counts for week in weeks]),
        lately=total([week.counts for week in lately]),
        supported=sum(week.counts.skill_attempts for week in weeks if week.level.supported),
        pairs=Pairs.joined(it.pairs for it in figures if it.level.deck == deck.key),
        games=len(games),
        practice_games=sum(parts[0].practice for parts in games.values()),
        latest_game=max((place for place in games if _deck_chosen(games[place])), default=-1),
        alone=any(week.level.alone for week in weeks),
        highest_lately=highest_of(week.level.highest for week in lately),
    )


def _deck_chosen(parts: list[_Row]) -> bool:
    conditions = parts[0].figures.level
    return not conditions.alone or (conditions.game == Checkup.key and bool(conditions.deck))


def _answers(parts: list[_Row]) -> Answers:
    unaided = [row.summary for row in parts if not row.supported]
    return Answers.of(unaided, [row.summary for row in parts if row.supported])


def _found(judged: Judged, games: list[list[_Row]]) -> FoundPattern:
    verdict, unaided_from = judged
    pattern = verdict.pattern
    grounds, later = (
        [row for n in count.games for row in games[n] if n < unaided_from or not row.supported]
        for count in (verdict.evidence, verdict.since)
    )
    passed_over = [
        row
        for parts in games[max(unaided_from, verdict.evidence.games.start) :]
        for row in parts
        if row.supported and pattern in row.summary.tallies
    ]
    tested_in = _counted(pattern, verdict.evidence.chances, grounds)
    seen_in = [row for row in tested_in if row.summary.tallies[pattern].seen]
    by_deck = _by_deck(pattern, tested_in)
    deck = max(by_deck, key=lambda deck: by_deck[deck].part)
    tested_lately = bool(verdict.since.chances) and len(verdict.since.games) < LATELY
    return FoundPattern(
        pattern,
        verdict.status,
        deck,
        by_deck,
        _by_deck(pattern, _counted(pattern, verdict.since.chances, later)),
        tuple(Play(row.player_id, row.game_id, row.supported, row.deck) for row in seen_in),
        games=sum(games[n][0].deck is deck for n in verdict.evidence.games),
        first_day=next(row.day for row in grounds if row.deck is deck),
        last_day=max(row.day for row in tested_in if row.deck is deck),
        seen_in_all=_seen(pattern, [row for parts in games for row in parts if row.deck is deck]),
        passed_over=_by_deck(pattern, passed_over),
        stage=_usual_stage(pattern, seen_in),
        beyond_deck=any(row.figures.parts for row in tested_in if row.deck is deck),
        fading=verdict.status == "unchecked" and tested_lately,
    )


def _usual_stage(pattern: Pattern, rows: list[_Row]) -> int:
    """A guess with larger numbers that happened to fit does not decide it."""
    seen: dict[int, int] = defaultdict(int)
    for row in rows:
        seen[row.summary.tallies[pattern].stage] += row.summary.tallies[pattern].seen
    return max(sorted(seen), key=seen.__getitem__, default=0)


def _counted(pattern: Pattern, chances: int, rows: list[_Row]) -> list[_Row]:
    """A verdict's count may leave out the games whose numbers were too easy to test it."""
    tested = [row for row in rows if pattern in row.summary.tallies] if chances else []
    for stage in sorted({row.summary.tallies[pattern].stage for row in tested}):
        hard_enough = [row for row in tested if row.summary.tallies[pattern].stage >= stage]
        if _seen(pattern, hard_enough).whole == chances:
            return hard_enough
    return tested


def _by_deck(pattern: Pattern, rows: list[_Row]) -> dict[Deck, Share]:
    decks = in_deck_order({row.deck for row in rows})
    return {deck: _seen(pattern, [row for row in rows if row.deck is deck]) for deck in decks}


def _seen(pattern: Pattern, rows: list[_Row]) -> Share:
    tallies = [tally for row in rows if (tally := row.summary.tallies.get(pattern))]
    return Share(sum(tally.seen for tally in tallies), sum(tally.chances for tally in tallies))
