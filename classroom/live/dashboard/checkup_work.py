"""One child's check-up answers in a session, and what they say so far."""

from collections.abc import Iterable
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from classroom.live.play.finding_rows import AttemptRow
from games.counts import Counts, count
from games.learner.evidence import stored
from games.learner.model import Standing
from games.learner.standing import Played, standing_of
from games.patterns import Pattern, summarise
from games.patterns.with_support import Answers, diagnose_with_support


class Answered(NamedTuple):
    row: AttemptRow
    deck: str


class Result(NamedTuple):
    standing: Standing
    patterns: list[tuple[Pattern, str]]
    """Those named, each with the key of the deck with which it was seen."""


class CheckupWork:
    """It never changes, so its result is worked out once."""

    def __init__(self, answered: Iterable[Answered]) -> None:
        self.answered = tuple(answered)
        """Oldest first."""

    @property
    def last_game(self) -> int:
        return self.answered[-1].row.game_id

    @cached_property
    def counts(self) -> Counts:
        return count(answers=[row.answer for row, _deck in self.answered])

    @property
    def supported(self) -> int:
        return sum(row.supported for row, _deck in self.answered)

    @property
    def mistakes(self) -> list[AttemptRow]:
        return [row for row, _deck in self.answered if not row.answer.right]

    @property
    def has_result(self) -> bool:
        return "result" in vars(self)

    @cached_property
    def result(self) -> Result:
        """It takes a few milliseconds, so an open page asks for it between moves."""
        played, games, seen_with = [], [], {}
        for (_game, deck), own in groupby(self.answered, lambda it: (it.row.game_id, it.deck)):
            rows = [row for row, _deck in own]
            unaided = [row.answer for row in rows if not row.supported]
            supported = [row.answer for row in rows if row.supported]
            played += [Played(stored(unaided, deck), alone=True)] if unaided else []
            played += [Played(stored(supported, deck), True, alone=True)] if supported else []
            game = Answers.of(*([summarise(it)] if it else [] for it in (unaided, supported)))
            games.append(game)
            seen_with |= {one: deck for one, tally in game.every.tallies.items() if tally.seen}
        verdicts = (judged.verdict for judged in diagnose_with_support(games).values())
        named = [(it.pattern, seen_with[it.pattern]) for it in verdicts if it.status == "named"]
        return Result(standing_of(played), named)
