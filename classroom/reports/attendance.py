"""One child in one session, which a teacher can leave out of the figures."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import QuerySet

from classroom.live.models import Player, Session
from classroom.rosters.models import Student


class Attendance(NamedTuple):
    student: Student
    session: Session
    players: list[Player]
    """The stretches played under the child's name."""

    @property
    def alone(self) -> list[Player]:
        return [player for player in self.players if not player.paired]

    @property
    def left_out(self) -> bool:
        return any(player.left_out for player in self.alone)

    @property
    def counted(self) -> bool:
        return any(not player.left_out and not player.unsure for player in self.alone)

    @property
    def unsure(self) -> bool:
        """Some of it counts for nobody until the teacher says whose it was."""
        return any(player.unsure and not player.left_out for player in self.alone)


def attendances(players: QuerySet[Player]) -> list[Attendance]:
    """In the order of `players`. Both children of a pair were there."""
    grouped = defaultdict(list)
    real = players.exclude(session__kind=Session.Kind.TRIAL)
    for player in real.select_related("student", "partner", "session"):
        for student in filter(None, (player.student, player.partner)):
            grouped[student, player.session].append(player)
    return [Attendance(student, session, own) for (student, session), own in grouped.items()]
