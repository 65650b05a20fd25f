"""What became of a pattern in a lesson that taught against it. See docs/reports.md."""

from collections.abc import Sequence
from typing import Literal

from games.decks import thousand
from games.patterns.advice import practice_setup
from games.patterns.diagnosis import TO_GO, Status
from games.patterns.kinds import Kind
from games.patterns.likelihood import family_of
from games.patterns.pattern import Pattern
from games.patterns.summary import Summary, weigh
from games.patterns.with_support import Answers

Outcome = Literal["gone", "there", "unclear"]

STILL_THERE = 1.5
"""The log odds asked of the lesson's own answers. The pattern was named already, so this is less
than it takes to name one."""


def deck_to_clear(pattern: Pattern, seen_with: str, stage: int) -> str:
    """The key of a deck with which the pattern can be taught, and can then be seen to have gone.

    A check-up on whole numbers names no deck, yet may have shown the pattern above 100.
    """
    above_100 = not seen_with and stage == Kind.LARGE.stage
    return practice_setup(pattern, 2, thousand.DECK.key if above_100 else seen_with).deck.key


def outcome(pattern: Pattern, status: Status | None, lesson: Sequence[Answers]) -> Outcome:
    """`status` is the diagnosis's at the end of the lesson, and `lesson` has that lesson's games.

    It is never gone while the diagnosis names it, so no two reports can disagree. But a pattern
    stays named until it is cleared, so it is only still there if the lesson itself showed it.
    """
    every, unaided = [game.every for game in lesson], [game.unaided for game in lesson]
    if status == "named":
        shown = any(tally.seen for game in every if (tally := game.tallies.get(pattern)))
        return "there" if shown and _odds(pattern, every) >= STILL_THERE else "unclear"
    if status == "gone":
        return "gone" if any(pattern in game.tallies for game in unaided) else "unclear"
    # The diagnosis drops a pattern that was only just named, without calling it gone.
    return "gone" if status is None and _odds(pattern, unaided) <= -TO_GO else "unclear"


def _odds(pattern: Pattern, games: Sequence[Summary]) -> float:
    return weigh(games, family_of(pattern)).get(pattern, 0)
