"""Taking time in which a child could not play off the clocks. The caller holds the session's lock.

A task's clock is the moment at which it was asked, so moving that moment on serves the time limit
and the time that the answer took alike.
"""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone
from msgspec.structs import replace

from classroom.live.models import Game, Player, Session
from classroom.live.play.moves import save_snapshot
from classroom.live.play.sql import lock_table
from classroom.live.play.tables import LiveTable


def excuse(session: Session, away_since: Mapping[int, datetime]) -> None:
    """These players, by id, could not play from those moments until now."""
    # Resuming takes off the pause itself.
    until = (session.paused_at or timezone.now()).timestamp()
    for table in _locked(Game.objects.filter(seats__player__in=away_since).distinct()):
        snapshot = table.snapshot
        for seat, (desk, occupant) in enumerate(zip(snapshot.desks, table.occupants, strict=True)):
            if desk.asked_at and (since := away_since.get(occupant.player_id or 0)):
                lost = until - max(desk.asked_at, since.timestamp())
                if lost > 0:
                    desk = replace(desk, asked_at=desk.asked_at + lost)
                    snapshot = snapshot.with_desk(seat, desk)
        if snapshot is not table.snapshot:
            save_snapshot(table, snapshot)


def skip(session: Session, span: timedelta) -> None:
    """Move every clock on by `span`, but none past now. The caller saves the session."""
    now = timezone.now()
    players = list(session.players.filter(removed=False))
    for player in players:
        player.heard_at = min(player.heard_at + span, now)
        # How long a bot has been asked to stand in decides whether a return hands the seat back.
        player.since = min(player.since if player.stand_in else player.since + span, now)
    Player.objects.bulk_update(players, ["heard_at", "since"])
    if session.limit_set_at:
        session.limit_set_at = min(session.limit_set_at + span, now)
    for table in _locked(Game.objects.filter(table__session=session)):
        save_snapshot(table, table.snapshot.after_pause(span.total_seconds(), now.timestamp()))


def bring_back_to_now(session: Session) -> None:
    """The computer's clock has been put back, and nobody must wait for it to catch up."""
    skip(session, timedelta())
    if session.paused_at:
        session.paused_at = min(session.paused_at, timezone.now())
    session.save(update_fields=["paused_at", "limit_set_at"])


def _locked(games: QuerySet[Game]) -> Iterator[LiveTable]:
    return filter(None, map(lock_table, games.filter(current=True).values_list("pk", flat=True)))
