"""Trying the check-up on simulated children whose levels and patterns are known."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from msgspec import Struct

from games.alone import Checkup
from games.decks import DECKS
from games.learner.checkup.probes import seconds_for
from games.learner.levels import Level
from games.learner.model import Learner, Standing
from games.options import Options
from games.patterns import Pattern, answers_by_seat, named, summarise
from games.questions import read_question
from games.setups import Setup
from games.simulated.child import Child
from games.simulated.play import play_game
from games.simulated.slips import Slipping
from games.simulated.trials import USUAL_PATTERNS, Score, any_manner, with_any_reading

SECURE_TO_100 = (Level.TO_1000, Level.TO_10000, Level.BEYOND)


class CheckupTrial(Struct, frozen=True):
    """Every other child has patterns."""

    deck: str | None = None
    levels: tuple[Level, ...] = tuple(Level)
    """Of the children with no pattern."""
    levels_with_a_pattern: tuple[Level, ...] = SECURE_TO_100
    among: tuple[Pattern, ...] = USUAL_PATTERNS
    patterns: int = 1
    habit: float = 0.6
    slip: float = 0.1
    guess: float = 0.8
    slipping: Slipping = Slipping()

    def child(self, number: int, random: Random) -> Child:
        patterns = tuple(random.sample(self.among, self.patterns)) if number % 2 else ()
        return Child(
            patterns,
            self.habit,
            self.slip,
            manner=with_any_reading(any_manner(random), random),
            slipping=self.slipping,
            level=random.choice(self.levels_with_a_pattern if patterns else self.levels),
            guess=self.guess,
        )


@dataclass
class CheckupScore(Score):
    judged: Counter[bool] = field(default_factory=Counter)
    """Whether each child was given their true level, or their true standing with the deck."""
    questions: int = 0
    minutes: list[float] = field(default_factory=list)
    ended_rightly: int = 0


def score_checkups(trial: CheckupTrial, children: int, random: Random) -> CheckupScore:
    """The verdicts come from each record, as those of `manage.py levels` and `diagnose` do."""
    result, setup = CheckupScore(), Setup(Checkup.key, Options(deck=trial.deck))
    for number in range(children):
        child = trial.child(number, random)
        record = play_game(setup, {"A": child}, random)
        [answers] = answers_by_seat(record)
        present, given = set(child.patterns), set(named([summarise(answers)]))
        standing = Learner().after(answers, trial.deck or "").standing
        if trial.deck is None:
            result.judged[standing.level == child.level] += 1
        elif not child.patterns:
            # A pattern may or may not be counted against being secure, so neither is the truth.
            result.judged[_secure(standing, trial.deck) == (child.level is Level.BEYOND)] += 1
        asked = [read_question(data, 0) for data in record.questions or ()]
        result.children += 1
        result.mislabelled += not given <= present
        result.present.update(present)
        result.found.update(given & present)
        result.questions += len(asked)
        result.minutes.append(sum(map(seconds_for, asked)) / 60)
        result.ended_rightly += answers[-1].right
    return result


def _secure(standing: Standing, deck: str) -> bool:
    """The decks of larger whole numbers have no standing of their own: they tell the level."""
    if deck in standing.decks:
        return standing.decks[deck] == "secure"
    highest = DECKS[deck].ends[1]
    level = standing.level
    return level is not None and (level is Level.BEYOND or level.highest > highest)
