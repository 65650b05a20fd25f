"""Choosing a check-up's next question."""

from collections.abc import Sequence
from random import Random

from games.alone import Answered, Posed
from games.options import Options, deck_of
from games.questions import SortQuestion

MOST_QUESTIONS = 30


def next_question(options: Options, answered: Sequence[Answered], random: Random) -> Posed | None:
    left = MOST_QUESTIONS - len(answered)
    cards = random.sample(deck_of(options).draw(random), 3)
    return Posed(SortQuestion(tuple(cards)), left=left - 1) if left else None
