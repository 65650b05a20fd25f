"""When a table moves on by itself: a bot plays, time runs out, or the next game is dealt."""

from datetime import UTC, datetime
from typing import Literal, NamedTuple

from django.conf import settings

from classroom.live.play.tables import LiveTable

AWAY_SECONDS = 30
RESULTS_SECONDS = 15
LAPSE_SECONDS = 20
GUIDE_SECONDS = 45
"""Added to the limit for a game's first move, before which a child may be in the guided turn."""
LONG_GUIDE_SECONDS = 90
"""The same, for Switch's many actions, and where the guided turn shows everyone answering too."""
LAPSE_NEWS_SECONDS = 5
"""Added for the move after a lapse, which the child's screen first tells them of."""
READING_SECONDS = 30
"""Added for the explanation of a wrong answer, for a hint, and for the last round's scores."""
SORT_TIME = 3
"""Sorting a hand gets this many times the limit for a move."""
MORE_TIME = 2
"""A child who is given more time gets this many times the limit, guide and wait for a lapse."""


class Deadline(NamedTuple):
    at: float
    what: Literal["bot", "clock", "lapse", "simulated", "deal"]
    seat: int = 0


def next_deadline(table: LiveTable) -> Deadline | None:
    if table.side:
        return None
    # Nothing happens at a table that no child is watching, so a Wi-Fi outage costs no game.
    if table.session.paused or not any(occupant.present for occupant in table.occupants):
        return None
    if table.finished:
        return _next_deal(table)
    return min(filter(None, (_for_seat(table, seat) for seat in table.asked)), default=None)


def due_at(table: LiveTable) -> datetime | None:
    deadline = next_deadline(table)
    return deadline and datetime.fromtimestamp(deadline.at, UTC)


def time_runs_out(table: LiveTable, seat: int) -> float | None:
    desk, limit = table.snapshot.desks[seat], table.session.time_limit
    untimed = table.setup.rules.alone or table.snapshot.state.is_extra(seat)
    if desk.asked_at is None or limit is None or untimed:
        return None
    # A child who has just come back to a waiting task gets the time again, but only once over.
    latest = desk.asked_at + _allowed(table, seat, limit) + AWAY_SECONDS
    start = min(max(desk.asked_at, table.occupants[seat].since), latest)
    start = max(start, table.session.limit_set_at)
    start += 0 if desk.moves else _allowed(table, seat, _guide_seconds(table))
    start += LAPSE_NEWS_SECONDS if desk.moved_by == "lapse" else 0
    start += READING_SECONDS if table.snapshot.state.feedback[seat] else 0
    start += READING_SECONDS if desk.hinted else 0
    start += READING_SECONDS if _opens_later_round(table, seat) else 0
    return start + seconds_for_task(table, seat)


def question_lapses(table: LiveTable, seat: int) -> float | None:
    """When a question on another's turn is dropped. None until that player's own move is in."""
    snapshot = table.snapshot
    if not snapshot.state.is_extra(seat) or snapshot.state.active in table.asked:
        return None
    # Counted from the table's last answer, so that two slow children do not wait for each other.
    start = max(snapshot.moved_at, snapshot.desks[seat].asked_at or 0)
    return start + _allowed(table, seat, LAPSE_SECONDS)


def seconds_for_task(table: LiveTable, seat: int) -> int:
    """The limit for what this seat is asked, without any time for reading. 0 with no limit."""
    limit = _allowed(table, seat, table.session.time_limit or 0)
    return limit * (SORT_TIME if table.asked.get(seat) == "sort" else 1)


def _allowed(table: LiveTable, seat: int, seconds: int) -> int:
    return seconds * (MORE_TIME if table.occupants[seat].support.more_time else 1)


def _guide_seconds(table: LiveTable) -> int:
    long = table.setup.game == "switch" or table.setup.options.together
    return LONG_GUIDE_SECONDS if long else GUIDE_SECONDS


def _opens_later_round(table: LiveTable, seat: int) -> bool:
    # A game that has rounds begins each with its only sort.
    rounds = getattr(table.snapshot.state, "rounds", None)
    return bool(rounds and rounds.played) and table.asked[seat] == "sort"


def longest_wait(time_limit: int | None) -> float:
    """No deadline is further off than this, unless the computer's clock has been put back."""
    waiting = max(AWAY_SECONDS + RESULTS_SECONDS, MORE_TIME * LAPSE_SECONDS)
    unlimited: float = waiting + 4 * settings.BOT_SECONDS
    if time_limit is None:
        return unlimited
    first_move = LONG_GUIDE_SECONDS + SORT_TIME * time_limit
    return unlimited + 2 * READING_SECONDS + MORE_TIME * first_move


def bot_takes_over(table: LiveTable, seat: int) -> float | None:
    """From when a bot plays this seat, or None while its child is here."""
    occupant = table.occupants[seat]
    if occupant.bot or occupant.stand_in:
        return 0
    present = [other.since for other in table.occupants if other.present]
    if occupant.online or not present:
        return None
    # After an outage the first child back must not hand everyone else's seats to bots.
    return max(occupant.since, min(present)) + AWAY_SECONDS


def _for_seat(table: LiveTable, seat: int) -> Deadline | None:
    desk = table.snapshot.desks[seat]
    assert desk.asked_at is not None
    moment = settings.BOT_SECONDS * (1 + (seat + desk.moves) % 3 / 4)
    lapses = question_lapses(table, seat)
    lapse = None if lapses is None else Deadline(lapses, "lapse", seat)
    if (takeover := bot_takes_over(table, seat)) is not None:
        thinking = 0 if table.snapshot.state.is_extra(seat) else moment
        bot = Deadline(max(takeover, desk.asked_at + thinking), "bot", seat)
        return min(bot, lapse or bot)
    if table.occupants[seat].simulation is not None:
        return Deadline(desk.asked_at + 2 * moment, "simulated", seat)
    if (out_of_time := time_runs_out(table, seat)) is not None:
        return Deadline(out_of_time, "clock", seat)
    return lapse


def _next_deal(table: LiveTable) -> Deadline | None:
    if table.afterwards == "stop":
        return None
    votes = [
        desk.again_at
        for desk, occupant in zip(table.snapshot.desks, table.occupants, strict=True)
        if occupant.present and occupant.simulation is None
    ]
    cast = [vote for vote in votes if vote is not None]
    if votes and len(cast) == len(votes):
        return Deadline(max(cast), "deal")
    if table.afterwards == "deal" or not votes:
        return Deadline(table.snapshot.moved_at + RESULTS_SECONDS, "deal")
    # One child who is still looking at the results does not keep the others from playing.
    return Deadline(min(cast) + RESULTS_SECONDS, "deal") if cast else None
