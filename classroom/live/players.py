"""What a teacher does about one child during a session."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext_noop

from classroom.live.changes import CannotDo, changing
from classroom.live.deadlines import AWAY_SECONDS
from classroom.live.dealing import clear_away, deal_again
from classroom.live.joining import hand_to_tablet
from classroom.live.models import Game, Player
from classroom.live.table_queries import current_tables
from classroom.rosters.models import Student


@contextmanager
def _changing(player: Player) -> Iterator[Player]:
    with changing(player.session_id):
        player = Player.objects.get(pk=player.pk)
        yield player
        player.save()


def free_name(player: Player) -> None:
    """The next tablet to tap this name goes on with the same seat and cards."""
    with _changing(player) as player:
        hand_to_tablet(player, "")


def answer_rival(player: Player, allow: bool) -> None:
    with _changing(player) as player:
        if allow and player.rival_tablet:
            hand_to_tablet(player, player.rival_tablet)
        player.rival_tablet = ""


def set_stand_in(player: Player, stand_in: bool) -> None:
    with _changing(player) as player:
        player.stand_in = stand_in
        if stand_in and not player.online:
            # This makes the child count as away, so that coming back hands the seat back.
            player.since = min(player.since, timezone.now() - timedelta(seconds=AWAY_SECONDS))


def lower_hand(player: Player) -> None:
    with _changing(player) as player:
        player.wants_teacher = False


def remove(player: Player) -> None:
    """A bot finishes the child's game. What they played so far is kept."""
    with _changing(player) as player:
        retire(player)
        player.save()
        if not Player.objects.filter(table=player.table_id, removed=False).exists():
            # Latecomers would wait for ever for a game that nobody is playing.
            for table in current_tables([player.table_id or 0]):
                deal_again(player.session, table)


def give_play_to(player: Player, student: Student) -> None:
    """The child at this tablet was `student` all along."""
    with _changing(player) as player:
        here = player.session.players.filter(removed=False).exclude(pk=player.pk)
        if here.filter(partner=student).exists() or player.partner == student:
            raise CannotDo(gettext_noop("That child is playing in a pair."))
        other = None if player.removed else here.filter(student=student).first()
        if other and other.tablet and player.tablet:
            # Two children took each other's names. One steps aside while they swap.
            name = player.student
            Player.objects.filter(pk=player.pk).update(student=None)
            other.student = name
            other.save()
        elif other and player.tablet:
            retire(other)
            other.save()
        elif other:
            retire(player)
        player.student = student


def retire(player: Player) -> None:
    """Take a player out of the session, keeping their play. The caller saves."""
    clear_away(Game.objects.filter(table=player.table_id, table__number=None))
    player.removed, player.next_table = True, None
    player.online = player.wants_teacher = False
    player.tablet = player.rival_tablet = ""
