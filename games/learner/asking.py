"""The source of chance for live play: it shuffles, and chooses the questions of a child alone."""

from collections.abc import Sequence

from games.alone import Answered, Checkup, Posed, QuestionSource
from games.chance import RandomShuffler
from games.learner import checkup, workouts
from games.options import Options


class Asker(RandomShuffler, QuestionSource):
    def question(self, game: str, options: Options, answered: Sequence[Answered]) -> Posed | None:
        chooser = checkup if game == Checkup.key else workouts
        posed: Posed | None = chooser.next_question(options, answered, self._random)
        return posed
