"""Choosing a workout's next question."""

from collections.abc import Sequence
from random import Random

from games.alone import Answered, Posed
from games.learner.levels import Level
from games.options import Options, deck_of
from games.patterns import Pattern
from games.questions import SortQuestion
from games.setups import Setup

Aim = Pattern | Level
AIMS: dict[str, Aim] = {aim.value: aim for aim in (*Pattern, *Level)}


def workout_setup(aim: Aim | None, deck: str | None = None) -> Setup:
    """`deck` is the one with which a pattern was seen. With no aim, it is the child's level."""
    return Setup("workout", Options(aim=aim and aim.value, deck=deck or None))


def title(aim: Aim) -> str:
    """Untranslated, for a teacher."""
    return aim.label if isinstance(aim, Level) else aim.thinking.advice.title


def next_question(options: Options, answered: Sequence[Answered], random: Random) -> Posed | None:
    left = 12 - len(answered)
    question = SortQuestion(tuple(random.sample(deck_of(options).draw(random), 3)))
    return Posed(question, "blocks" if left > 8 else None, left=left - 1) if left else None
