"""How long children who have done their workout wait for the others at their group's table."""

from datetime import UTC, datetime

from django.utils import timezone

from classroom.live.models import Game, Player
from classroom.live.play.deadlines import AWAY_SECONDS, RESULTS_SECONDS, next_deadline
from classroom.live.play.sql import current_tables
from classroom.live.play.tables import LiveTable, Occupant

ALONE_SECONDS = 240
"""The longest wait of a child who would otherwise have only bots to play."""
STRAGGLER_SECONDS = 180
"""The longest wait for the rest, from when two children could play each other."""
NEXT_DEAL_SECONDS = 3 * RESULTS_SECONDS
"""The longest wait for a table that is between two games."""
LOOK_AGAIN_SECONDS = 5
"""Nothing tells a waiting table that a child at another has gone offline."""


def look_again_at(done: LiveTable) -> datetime | None:
    """None once the child who has finished this workout is to wait no longer."""
    now = timezone.now().timestamp()
    ends = _wait_ends(done, now)
    return datetime.fromtimestamp(min(ends, now + LOOK_AGAIN_SECONDS), UTC) if now < ends else None


def _wait_ends(done: LiveTable, now: float) -> float:
    coming_to = Player.objects.filter(table=done.id, removed=False).values("next_table")
    if game := Game.objects.filter(table__in=coming_to, current=True).values("finished").first():
        return done.snapshot.moved_at + NEXT_DEAL_SECONDS if game["finished"] else 0
    mates = Player.objects.filter(next_table__in=coming_to, removed=False)
    tables = current_tables(list(mates.values_list("table", flat=True)))
    here = [it for it in tables if it.game_follows and _is_about(it.occupants[0], now)]
    ready_at = sorted(it.snapshot.moved_at for it in here if it.finished)
    working = [it for it in here if not it.finished]
    # Each child has a moment with their own result, the last to finish too.
    ends = [deadline.at for it in here if it.finished and (deadline := next_deadline(it))]
    if len(ready_at) == 1 and working:
        ends.append(ready_at[0] + ALONE_SECONDS)
    elif len(ready_at) > 1 and any(map(_is_half_done, working)):
        ends.append(ready_at[1] + STRAGGLER_SECONDS)
    return max(ends, default=0)


def _is_about(child: Occupant, now: float) -> bool:
    """A blink in the Wi-Fi must not cost a child their place in the game."""
    return not child.stand_in and (child.online or now < child.since + AWAY_SECONDS)


def _is_half_done(workout: LiveTable) -> bool:
    return workout.setup.rules.progress(workout.snapshot.state) >= 1 / 2
