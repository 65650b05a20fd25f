"""Which play a report counts: the one place that decides, for pages and exports alike."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import TypeVar
from urllib.parse import urlencode

from django.db.models import BigIntegerField, Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from classroom.learning.models import Digest
from classroom.live.models import Attempt, Handover, Player, RangeChoice, Seat, Session

Finding = TypeVar("Finding", Attempt, RangeChoice)


def evidence_players() -> QuerySet[Player]:
    """The players whose moves say something about one child: in a pair, each child's half."""
    players = Player.objects.filter(
        student__isnull=False, paired=False, left_out=False, unsure=False
    )
    return players.exclude(session__kind=Session.Kind.TRIAL)


@dataclass(frozen=True)
class Selection:
    """A teacher's filters. A game belongs to the day on which it was dealt."""

    since: date | None = None
    until: date | None = None
    game: str = ""
    kind: str = ""

    @property
    def query(self) -> str:
        """To put on the end of a link, so that the next page keeps these filters."""
        chosen = {name: value for name, value in vars(self).items() if value}
        return f"?{urlencode(chosen)}" if chosen else ""

    def digests(self, players: QuerySet[Player]) -> QuerySet[Digest]:
        times = {f"started__{lookup}": int(at.timestamp()) for lookup, at in self._times().items()}
        digests = Digest.objects.filter(player__in=self._of_kind(players), **times)
        return digests.filter(key=self.game) if self.game else digests

    def findings(self, model: type[Finding], players: QuerySet[Player]) -> QuerySet[Finding]:
        return model.objects.filter(self._in_games(), player__in=self._of_kind(players))

    def players(self, players: QuerySet[Player]) -> QuerySet[Player]:
        """Those who sat down to a chosen game, whether or not it left any evidence.

        A side game is dealt unasked, so it counts only if it has left some.
        """
        seated = Coalesce(OuterRef("pair"), OuterRef("pk"), output_field=BigIntegerField())
        seats = Seat.objects.filter(self._in_games(), player=seated, game__side=False)
        handed_over = Handover.objects.filter(self._in_games(), player=seated)
        waited = Attempt.objects.filter(self._in_games(), player=OuterRef("pk"), game__side=True)
        return self._of_kind(players).filter(Exists(seats) | Exists(handed_over) | Exists(waited))

    def _of_kind(self, players: QuerySet[Player]) -> QuerySet[Player]:
        return players.filter(session__kind=self.kind) if self.kind else players

    def _in_games(self) -> Q:
        times = Q(*((f"game__started_at__{lookup}", at) for lookup, at in self._times().items()))
        return times & Q(game__key=self.game) if self.game else times

    def _times(self) -> dict[str, datetime]:
        days = {"gte": self.since, "lt": self.until and self.until + timedelta(days=1)}
        return {lookup: _start_of(day) for lookup, day in days.items() if day}


def _start_of(day: date) -> datetime:
    return datetime.combine(day, time.min, timezone.get_current_timezone())
