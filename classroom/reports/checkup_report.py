"""What a session's check-up found, from its answers alone."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext

from classroom.learning.histories import histories_in
from classroom.learning.models import Digest
from classroom.learning.selection import evidence_players
from classroom.live.models import Attempt, Game, Session
from classroom.reports.attendance import Attendance
from classroom.reports.children import Case, ChildReport, with_the_teachers_word
from classroom.reports.levels import Finding, deck_findings, range_findings
from classroom.reports.moments import Moment, mistakes
from classroom.rosters.models import SchoolClass
from games.alone import Checkup
from games.decks import DECKS
from games.learner.levels import Level


class Checked(NamedTuple):
    attendance: Attendance
    child: ChildReport
    finished: bool
    cases: list[tuple[Case, list[Moment[Attempt]]]]

    @property
    def answered(self) -> int:
        return sum(play.counts.attempts for play in self.child.history.decks.values())

    @property
    def supported(self) -> bool:
        return any(play.supported for play in self.child.history.decks.values())

    @property
    def findings(self) -> list[Finding]:
        standing = self.child.history.standing
        every = range_findings(standing) + deck_findings(standing)
        return [finding for finding in every if finding.share.whole]

    @property
    def heading(self) -> tuple[int, str]:
        """Where the child is listed, lowest first."""
        standing, last = self.child.history.standing, len(Level)
        if standing.level:
            return standing.level.step, gettext(standing.level.label)
        for key, state in standing.decks.items():
            deck = {"deck": gettext(DECKS[key].name)}
            if state == "secure":
                return last + 1, gettext("%(deck)s: secure") % deck
            return last, gettext("%(deck)s: not yet") % deck
        if self.answered:
            return last + 2, gettext("Too little to tell")
        return last + 3, gettext("No answers that count")


class CheckupReport(NamedTuple):
    groups: list[tuple[str, list[Checked]]]
    finished: int
    children: int
    with_patterns: int


def checkup_report(
    session: Session, present: Sequence[Attendance], classes: QuerySet[SchoolClass]
) -> CheckupReport | None:
    """None if no check-up was dealt. The caller has refreshed the session's digests."""
    if not Game.objects.filter(table__session=session, key=Checkup.key).exists():
        return None
    players = evidence_players().filter(session=session)
    digests = Digest.objects.filter(player__in=players, key=Checkup.key)
    finished = set(digests.filter(game__finished=True).values_list("player__student", flat=True))
    students = [each.student for each in present]
    children = with_the_teachers_word(students, histories_in(students, digests))
    moments = iter(mistakes([case for child in children for case in child.named], classes))
    groups = defaultdict(list)
    for attendance, child in zip(present, children, strict=True):
        cases = [(case, next(moments)) for case in child.named]
        checked = Checked(attendance, child, child.student.pk in finished, cases)
        groups[checked.heading].append(checked)
    return CheckupReport(
        [(heading, groups[place, heading]) for place, heading in sorted(groups)],
        len(finished),
        len(children),
        sum(bool(child.named) for child in children),
    )
