"""The mistake or range that a teacher puts on the wall for the class to talk about."""

from typing import NamedTuple

from classroom.live.changes import changing
from classroom.live.models import Attempt, RangeChoice, Session
from classroom.live.play.sql import tables_of_games
from games.registry import GAMES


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
    held = _still_held(finding)
    in_question = {finding.closest} if isinstance(finding, RangeChoice) else finding.answer.culprits
    must_wait = bool(held) and held <= set(in_question)
    return Shown(session.shown_attempt, session.shown_range, not held, must_wait)


def _still_held(finding: Attempt | RangeChoice) -> set[int]:
    """The cards that the child's seat now keeps hidden, while that game goes on."""
    game = finding.game
    # Only where cards are claimed from a hand does a task show cards that others cannot see.
    if game.finished or not game.current or "claim" not in GAMES[game.key].answers:
        return set()
    (table,) = tables_of_games([game.pk])
    seat = game.moves.get(number=finding.move_number).data["seat"]
    board = table.setup.rules.view(table.snapshot.state, seat).board
    return {*board.hand, *board.loose}
