"""Following each player through game records, with the chance that the model gave each attempt."""

from collections import defaultdict

from games.learner.evidence import stored
from games.learner.model import Learner, Standing
from games.learner.standing import Played, standing_of
from games.patterns.with_support import attempts_by_name
from games.records import Record
from games.tasks import Answer


class Progress:
    """One player's, so far."""

    def __init__(self) -> None:
        self.chances: list[float] = []
        """For each attempt, from the earlier ones alone."""
        self._learner = Learner()
        self._games: list[Played] = []

    @property
    def standing(self) -> Standing:
        return standing_of(self._games)

    def add_game(self, record: Record, attempts: list[tuple[Answer, bool]]) -> None:
        """Each attempt comes with whether it was made with support."""
        deck, learner = record.options.deck or "", self._learner
        for answer, _supported in attempts:
            self.chances.append(learner.chance(answer, deck))
            learner = learner.after([answer], deck)
        self._learner = self._learner.after([answer for answer, _supported in attempts], deck)
        for supported in (False, True):
            if answers := [answer for answer, helped in attempts if helped is supported]:
                self._games.append(Played(stored(answers, deck), supported, record.rules.alone))


class Players(defaultdict[str, Progress]):
    """By name."""

    def __init__(self) -> None:
        super().__init__(Progress)

    def add(self, record: Record) -> None:
        """Records come oldest first. Raises BrokenRecord."""
        for name, attempts in attempts_by_name(record).items():
            self[name].add_game(record, attempts)
