"""What a teacher does about one child's place during a session."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop

from classroom.live.changes import CannotDo, changing
from classroom.live.joining.admission import admit_waiting
from classroom.live.lesson import stretches
from classroom.live.models import Game, NameRequest, Player
from classroom.live.play import lost_time
from classroom.live.play.deadlines import AWAY_SECONDS
from games.alone import Checkup


@contextmanager
def changing_stretch(player: Player) -> Iterator[Player]:
    """Read afresh under the session's lock. A tablet that waits for a name it frees is let in."""
    with changing(player.session_id) as session:
        found = session.players.filter(pk=player.pk).first()
        if found is None:
            raise CannotDo(gettext_noop("That child is no longer in this session."))
        yield found
        admit_waiting(session)


@contextmanager
def _changing(player: Player) -> Iterator[Player]:
    with changing_stretch(player) as found:
        yield stretches.latest(found)


def free_name(player: Player) -> None:
    """The next tablet to tap this name goes on with the same seat and cards."""
    with _changing(player) as player:
        stretches.let_go(player)


def answer_rival(player: Player, allow: bool, request_id: int | None = None) -> None:
    """Each of a pair's names can have a tablet waiting for it. With no id, the first is meant."""
    with _changing(player) as player:
        requests = _requests_for(player)
        request = (requests if request_id is None else requests.filter(pk=request_id)).first()
        if request is None:
            return
        if not allow:
            request.delete()
        elif (staying := player.children - request.children) and player.online:
            child = player.student if player.student_id in staying else player.partner
            stretches.go_on_as(player, child, None, player.tablet)
        else:
            stretches.let_go(player)


def set_stand_in(player: Player, stand_in: bool) -> None:
    with _changing(player) as player:
        on_table = Game.objects.filter(table=player.table_id, current=True)
        if stand_in and on_table.filter(key=Checkup.key).exists():
            raise CannotDo(gettext_noop("A bot cannot take a check-up. It waits for the child."))
        if player.stand_in and not stand_in:
            lost_time.excuse(player.session, {player.pk: player.session.opened_at})
        player.stand_in = stand_in
        if stand_in and not player.online:
            # This makes the child count as away, so that coming back hands the seat back.
            player.since = min(player.since, timezone.now() - timedelta(seconds=AWAY_SECONDS))
        player.save()


def lower_hand(player: Player) -> None:
    with _changing(player) as player:
        player.wants_teacher = False
        player.save()


def remove(player: Player) -> None:
    """A bot finishes the child's game. What they played so far is kept."""
    with _changing(player) as player:
        if not player.removed:
            _requests_for(player).delete()
            stretches.retire(player)


def _requests_for(player: Player) -> QuerySet[NameRequest]:
    children = set() if player.removed else player.children
    named = Q(student__in=children) | Q(partner__in=children)
    return player.session.requests.filter(named).exclude(tablet=player.tablet)
