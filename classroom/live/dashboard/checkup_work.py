"""One child's check-up answers in a session, and what they say so far."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from classroom.live.play.finding_rows import AttemptRow
from games.counts import Counts, count
from games.learner.evidence import stored
from games.learner.model import Standing
from games.learner.standing import Played, standing_of
from games.patterns import Pattern, summarise
from games.patterns.diagnosis import TO_PICK
from games.patterns.with_support import Answers, diagnose_with_support
from games.tasks import Answer


class Answered(NamedTuple):
    row: AttemptRow
    deck: str


class Found(NamedTuple):
    pattern: Pattern
    deck: str
    plain: bool
    """Clear enough to show while the check-up, which follows up each suspicion, goes on."""


class _Game(NamedTuple):
    deck: str
    unaided: list[Answer]
    supported: list[Answer]


class CheckupWork:
    """It never changes, so what it says is worked out once."""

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
    def to_work_out(self) -> list[str]:
        """Each takes a few milliseconds, so an open page asks for them between moves."""
        return [name for name in ("standing", "patterns") if name not in vars(self)]

    @cached_property
    def standing(self) -> Standing:
        return standing_of(
            [
                Played(stored(answers, game.deck), supported, alone=True)
                for game in self._games()
                for supported, answers in ((False, game.unaided), (True, game.supported))
                if answers
            ]
        )

    @cached_property
    def patterns(self) -> list[Found]:
        """Those that the reports would name from these answers."""
        summaries, seen = [], {}
        for deck, *answers in self._games():
            summaries.append(Answers.of(*([summarise(it)] if it else [] for it in answers)))
            for pattern, tally in summaries[-1].every.tallies.items():
                if tally.seen:
                    seen[pattern] = Found(pattern, deck, tally.weight >= TO_PICK)
        verdicts = (judged.verdict for judged in diagnose_with_support(summaries).values())
        return [seen[verdict.pattern] for verdict in verdicts if verdict.status == "named"]

    def _games(self) -> Iterator[_Game]:
        # Two children who were merged may have answered at the same time.
        by_game = sorted(self.answered, key=lambda it: it.row.game_id)
        for (_game, deck), own in groupby(by_game, lambda it: (it.row.game_id, it.deck)):
            game = _Game(deck, [], [])
            for row, _deck in own:
                (game.supported if row.supported else game.unaided).append(row.answer)
            yield game
