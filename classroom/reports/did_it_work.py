"""“Did it work?”: each taught child's pattern before a lesson, and in it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q, QuerySet

from classroom.i18n.spelling import alphabetical
from classroom.learning.conditions import in_deck_order
from classroom.learning.digests import read_summary, refresh
from classroom.learning.histories import FoundPattern, History, histories_in
from classroom.learning.models import Digest
from classroom.learning.selection import evidence_players
from classroom.learning.shares import Share
from classroom.live.models import Seat, Session
from classroom.reports.attendance import Attendance
from classroom.reports.models import Dismissal
from classroom.reports.taught import targets, workouts_sat
from classroom.rosters.models import Student
from games.decks import Deck, deck_named
from games.patterns import Pattern, Summary, advice_for
from games.patterns.outcome import Outcome, outcome
from games.patterns.summary import Tally
from games.patterns.with_support import Answers


class _Part(NamedTuple):
    """A digest from the lesson."""

    game: int
    deck: Deck
    supported: bool
    summary: Summary


@dataclass(frozen=True)
class Result:
    """One child's, for one pattern."""

    student: Student
    pattern: Pattern
    title: str
    """The pattern's, untranslated."""
    attendance: Attendance | None
    """None for a child who did not join."""
    dismissed: bool
    before: FoundPattern | None
    """As the class report had it when the lesson opened."""
    at_end: FoundPattern | None
    parts: Sequence[_Part]
    workout_unfinished: bool

    @property
    def had_it(self) -> bool:
        return self.before is not None and self.before.status != "gone"

    @cached_property
    def outcome(self) -> Outcome | None:
        if self.dismissed or not (self.had_it and self.attendance and self.attendance.counted):
            return None
        games = (
            Answers.of(
                [part.summary for part in self.parts if part.game == game and not part.supported],
                [part.summary for part in self.parts if part.game == game and part.supported],
            )
            for game in {part.game for part in self.parts}
        )
        return outcome(self.pattern, self.at_end.status if self.at_end else None, list(games))

    @property
    def after(self) -> dict[Deck, Share]:
        tested = self._tested()
        return {
            deck: Share(
                sum(tally.seen for part, tally in tested if part.deck is deck),
                sum(tally.chances for part, tally in tested if part.deck is deck),
            )
            for deck in in_deck_order({part.deck for part, _tally in tested})
        }

    @property
    def with_support(self) -> int:
        return sum(tally.chances for part, tally in self._tested() if part.supported)

    @property
    def too_easy(self) -> bool:
        """None of the lesson's numbers were of the kind with which the pattern had shown."""
        stages = [tally.stage for _part, tally in self._tested()]
        return bool(self.at_end and stages and max(stages) < self.at_end.stage)

    @property
    def one_game(self) -> bool:
        return len({part.game for part, _tally in self._tested()}) == 1

    @property
    def never_showed(self) -> bool:
        return bool(self.after) and not any(share.part for share in self.after.values())

    def _tested(self) -> list[tuple[_Part, Tally]]:
        return [(it, tally) for it in self.parts if (tally := it.summary.tallies.get(self.pattern))]


class DidItWork:
    """It rests on no play after the lesson, so it says the same on whatever day it is opened."""

    def __init__(self, session: Session, present: Sequence[Attendance]) -> None:
        results = list(_results(session, present)) if session.kind == Session.Kind.LESSON else []
        self.totals = dict(Counter(result.outcome for result in results))
        self.by_title: dict[str, list[Result]] = {result.title: [] for result in results}
        results.sort(key=lambda it: (not it.had_it, alphabetical(it.student.name), it.student.pk))
        for result in results:
            self.by_title[result.title].append(result)


def _results(session: Session, present: Sequence[Attendance]) -> Iterator[Result]:
    workouts = workouts_sat(Seat.objects.filter(game__table__session=session))
    if not (aimed_at := targets(session, workouts)):
        return
    students = Student.objects.in_bulk({target.student for target in aimed_at})
    taught = list(students.values())
    earlier, during = _digests(session, taught)
    before, at_end = histories_in(taught, earlier), histories_in(taught, earlier | during)
    parts = _parts(during)
    attended = {each.student.pk: each for each in present}
    dismissed = set(Dismissal.objects.filter(student__in=taught).values_list("student", "pattern"))
    finished = {workout.target[:2] for workout in workouts if workout.finished}
    for pk, pattern, deck, by_name in (it for it in aimed_at if it.student in students):
        result = Result(
            students[pk],
            pattern,
            advice_for(pattern, deck).title,
            attended.get(pk),
            dismissed=(pk, pattern) in dismissed,
            before=_found(before[pk], pattern),
            at_end=_found(at_end[pk], pattern),
            parts=parts[pk],
            workout_unfinished=by_name and (pk, pattern) not in finished,
        )
        if by_name or (result.had_it and not result.dismissed):
            yield result


def _digests(
    session: Session, students: Sequence[Student]
) -> tuple[QuerySet[Digest], QuerySet[Digest]]:
    """Those of the games dealt before the lesson opened, in any class, and those of its own."""
    until_then = Q(session__opened_at__lt=session.opened_at) | Q(session=session)
    players = evidence_players().filter(until_then, student__in=students)
    refresh(players)
    earlier = players.exclude(session=session)
    return (
        Digest.objects.filter(player__in=earlier, started__lte=int(session.opened_at.timestamp())),
        Digest.objects.filter(player__in=players.filter(session=session)),
    )


def _parts(digests: QuerySet[Digest]) -> dict[int, list[_Part]]:
    parts = defaultdict(list)
    rows = digests.values_list("player__student", "game", "deck", "supported", "summary")
    for student, game, deck, supported, summary in rows:
        parts[student].append(_Part(game, deck_named(deck), supported, read_summary(summary)))
    return parts


def _found(history: History, pattern: Pattern) -> FoundPattern | None:
    return next((found for found in history.patterns if found.pattern is pattern), None)
