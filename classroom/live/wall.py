"""The mistake or range that a teacher puts on the wall for the class to talk about."""

from typing import NamedTuple

from classroom.live.changes import changing
from classroom.live.models import Attempt, RangeChoice, Session
from games.registry import GAMES
from games.tasks import ClaimAnswer, SortAnswer


class Shown(NamedTuple):
    attempt: Attempt | None
    choice: RangeChoice | None
    whole_hand: bool
    """False while the child's table could read their hand off the wall."""
    must_wait: bool
    """Even the cards in question would be the whole hand."""


def show_answer(session: Session, shown: bool) -> None:
    with changing(session.pk) as session:
        session.answer_shown = shown
        session.save()


def shown_in(session: Session) -> Shown | None:
    finding = session.shown_attempt or session.shown_range
    if finding is None:
        return None
    game = finding.game
    # Only where cards are claimed from a hand does a task show cards that others cannot see.
    secret = game.current and not game.finished and "claim" in GAMES[game.key].answers
    return Shown(
        session.shown_attempt, session.shown_range, not secret, secret and _is_whole_hand(finding)
    )


def _is_whole_hand(finding: Attempt | RangeChoice) -> bool:
    if isinstance(finding, RangeChoice):
        return finding.hand_size == 2 and finding.closest != finding.played
    answer = finding.answer
    if isinstance(answer, ClaimAnswer):
        return len(answer.hand) - len(answer.found) <= 1
    return isinstance(answer, SortAnswer) and len(answer.laid) <= len(answer.culprits)
