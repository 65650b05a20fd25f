"""What the session report says: what happened, beside the class's earlier lessons."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import translation

from classroom.i18n.spelling import alphabetical
from classroom.learning.digests import Figures, read_figures, refresh
from classroom.learning.levels import Level
from classroom.learning.models import Digest
from classroom.learning.selection import evidence_players
from classroom.live.models import Game, Player, Session
from classroom.reports.attendance import Attendance, attendances
from classroom.reports.swaps import Swap, commonest_swaps
from classroom.reports.trends import ByChild, Change, by_child, compare
from classroom.rosters.models import Student
from games.counts import SKILLS, Counts, total
from games.needing_help import worries
from games.tasks.base import Skill


class Attendee(NamedTuple):
    attendance: Attendance
    counts: Counts

    @property
    def student(self) -> Student:
        return self.attendance.student

    @property
    def worries(self) -> list[str]:
        return worries(self.counts, translation)


class Comparison(NamedTuple):
    skill: Skill
    counts: Counts
    """Everyone who played at this level, also those with no earlier lesson at it."""
    change: Change | None
    uncompared: tuple[Student, ...] = ()
    """Those of them whom `change` leaves out."""


@dataclass(frozen=True)
class SessionReport:
    attendees: list[Attendee]
    counts: Counts
    games: int
    finished_games: int
    comparisons: list[tuple[Level, list[Comparison]]]
    swaps: list[Swap]

    @property
    def worrying(self) -> list[Attendee]:
        return [attendee for attendee in self.attendees if attendee.worries]


def session_report(session: Session) -> SessionReport:
    players = evidence_players().filter(session=session)
    earlier = evidence_players().filter(
        student__in=players.values("student"),
        session__school_class=session.school_class_id,
        session__kind=Session.Kind.LESSON,
        session__opened_at__lt=session.opened_at,
    )
    refresh(players | earlier)
    played = _figures(players)
    counts = by_child([(student, figures.counts) for student, figures in played])
    swaps = defaultdict(list)
    for student, figures in played:
        swaps[student].extend(figures.swaps)
    present = attendances(session.players.all())
    present.sort(key=lambda each: (alphabetical(each.student.name), each.student.pk))
    finished = list(Game.objects.filter(table__session=session).values_list("finished", flat=True))
    before = _by_level(_figures(earlier))
    return SessionReport(
        attendees=[Attendee(each, counts.get(each.student.pk, Counts())) for each in present],
        counts=total(counts.values()),
        games=len(finished),
        finished_games=sum(finished),
        comparisons=[
            (
                level,
                _comparisons(level, before.get(level, {}), now, [each.student for each in present]),
            )
            for level, now in _by_level(played).items()
        ],
        swaps=commonest_swaps(swaps.values()),
    )


def _figures(players: QuerySet[Player]) -> list[tuple[int, Figures]]:
    digests = Digest.objects.filter(player__in=players).order_by("game")
    stored = digests.values_list("player__student", "figures")
    return [(student, read_figures(figures)) for student, figures in stored]


def _by_level(played: list[tuple[int, Figures]]) -> dict[Level, ByChild]:
    entries = defaultdict(list)
    for student, figures in played:
        entries[figures.level].append((student, figures.counts))
    return {level: by_child(own) for level, own in entries.items()}


def _comparisons(
    level: Level, before: ByChild, now: ByChild, present: list[Student]
) -> list[Comparison]:
    counts = total(now.values())

    def comparison(skill: Skill) -> Comparison:
        change = compare(skill, level, before, now)
        tried = (one for one in present if now.get(one.pk, Counts()).tried(skill))
        uncompared = tuple(one for one in tried if change and one.pk not in change.children)
        return Comparison(skill, counts, change, uncompared)

    return [comparison(skill) for skill in SKILLS if counts.tried(skill)]
