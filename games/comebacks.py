"""Right answers as a child counts them: a second try or a hint makes one no less theirs."""

from msgspec import Struct

from games.findings import Attempt, Finding
from games.moves import Move, Mover, move_name
from games.rules import Outcome, State
from games.tasks import TASKS


class Comeback(Struct, frozen=True):
    """A child's right answer that left no attempt. It earns rewards, and is never evidence."""

    seat: int


def got_right(mover: Mover, move: Move, after: State) -> bool:
    judged = after.tells_right and mover.by is None and move_name(move) in TASKS
    return judged and after.feedback[mover.seat] is None


def with_comeback(
    mover: Mover, move: Move, outcome: Outcome[State]
) -> tuple[Finding | Comeback, ...]:
    """The move's findings, and its comeback if it was one."""
    attempted = any(isinstance(found, Attempt) for found in outcome.findings)
    if attempted or not got_right(mover, move, outcome.state):
        return outcome.findings
    return (*outcome.findings, Comeback(mover.seat))
