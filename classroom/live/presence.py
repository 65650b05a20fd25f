"""Who is connected, and what a child can say that is not a move."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from classroom.live.changes import lock_session, mark_changed
from classroom.live.deadlines import AWAY_SECONDS
from classroom.live.joining import player_at
from classroom.live.models import Player, Session

SILENT = timedelta(seconds=15)
"""A tablet that has not been heard for this long is not connected."""


def come_online(session_id: int, tablet: str) -> None:
    now = timezone.now()
    with transaction.atomic():
        player = _locked_player(session_id, tablet)
        if player is None:
            return
        was_away = not player.online or player.heard_at < now - SILENT
        if was_away:
            # A blink in the Wi-Fi of an empty chair's tablet is not the child coming back.
            last_here = player.heard_at if player.online else player.since
            player.stand_in &= last_here > now - timedelta(seconds=AWAY_SECONDS)
            player.online, player.since = True, now
            mark_changed(session_id, player.table_id)
        player.heard_at = now
        player.save(update_fields=["heard_at", "online", "since", "stand_in"])


def go_offline(session_id: int, tablet: str) -> None:
    _set(session_id, tablet, online=False, since=timezone.now())


def raise_hand(session_id: int, tablet: str, raised: bool) -> None:
    with transaction.atomic():
        player = _locked_player(session_id, tablet)
        if player and player.wants_teacher != raised:
            Player.objects.filter(pk=player.pk).update(wants_teacher=raised)
            # As a change to the whole session, it reaches the teacher's pages without waiting.
            mark_changed(session_id)


def take_seat_back(session_id: int, tablet: str) -> None:
    _set(session_id, tablet, stand_in=False, since=timezone.now())


def renew(heard: Iterable[tuple[int, str]]) -> None:
    """Note the (session, tablet) pairs that are alive, and find the ones that have gone quiet."""
    now, alive = timezone.now(), set(heard)
    sessions = {session_id for session_id, _ in alive}
    players = Player.objects.filter(session__in=sessions, session__ended_at=None)
    fresh = []
    for pk, session_id, tablet, online in players.values_list("pk", "session", "tablet", "online"):
        if (session_id, tablet) not in alive:
            continue
        if online:
            fresh.append(pk)
        else:
            come_online(session_id, tablet)
    Player.objects.filter(pk__in=fresh).update(heard_at=now)

    quiet = Player.objects.filter(online=True, heard_at__lt=now - SILENT)
    for session_id in set(quiet.values_list("session", flat=True)):
        with transaction.atomic():
            lock_session(session_id)
            quiet.filter(session=session_id).update(online=False, since=now)
            mark_changed(session_id)


@transaction.atomic
def _set(session_id: int, tablet: str, **fields: object) -> None:
    if player := _locked_player(session_id, tablet):
        Player.objects.filter(pk=player.pk).update(**fields)
        mark_changed(session_id, player.table_id)


def _locked_player(session_id: int, tablet: str) -> Player | None:
    try:
        session = lock_session(session_id)
    except Session.DoesNotExist:
        return None
    return None if session.ended else player_at(session_id, tablet)
