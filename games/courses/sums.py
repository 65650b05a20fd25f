"""Making sums. Only those that a playing card stands for can be asked, so none adds four."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from games.courses.base import Maker
from games.playing_cards import LIMIT
from games.questions import Question, SayQuestion


class Sums(NamedTuple):
    starts: range
    cards: str
    """Playing cards, with spaces between."""
    crossing: bool
    """Whether they cross a ten."""


def sums(*steps: Sums) -> Maker:
    def make(random: Random, step: int) -> Question:
        starts, cards, crossing = steps[step]
        while True:
            question = SayQuestion(random.choice(starts), random.choice(cards.split()))
            answer = question.answer(question.right_move())
            if answer.crosses_ten == crossing and 0 < answer.solution < LIMIT:
                return question

    return make


def worked(*examples: tuple[int, str]) -> Sequence[Question]:
    return [SayQuestion(before, card) for before, card in examples]
