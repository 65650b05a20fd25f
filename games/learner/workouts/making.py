"""Making one question that serves a workout's aim."""

from collections.abc import Hashable, Iterable
from random import Random

from games.courses import STEPS, Material
from games.learner.workouts.aims import Aim
from games.patterns import Pattern
from games.questions import ClaimQuestion, NearestQuestion, Question, SortQuestion

TRIES = 40
"""Then a step has run out of new questions, and the next is tried."""
MISLEADS = 0.45
"""A question tests a pattern if following it is right no more often than this."""


def make_question(
    aim: Aim,
    material: Material,
    step: int,
    asked: Iterable[Question],
    random: Random,
    contrast: bool = False,
) -> Question:
    """One that the aim's pattern gets wrong, or for a `contrast` right, and that is new."""
    seen = set(map(_identity, asked))
    contrast = contrast and material.contrast is not None
    make = material.contrast if contrast and material.contrast else material.practice
    while True:
        for _ in range(TRIES):
            question = make(random, step)
            if _identity(question) in seen:
                continue
            if not isinstance(aim, Pattern) or _misleads(aim, question) != contrast:
                return question
        step = (step + 1) % len(STEPS)


def _misleads(pattern: Pattern, question: Question) -> bool:
    right = question.answer(question.right_move())
    predict = pattern.thinking.predicts.get(type(right))
    trace = predict(right) if predict else None
    return trace is not None and trace.shows and trace.given <= MISLEADS


def _identity(question: Question) -> Hashable:
    """The same cards in another order are the same question."""
    match question:
        case SortQuestion(cards):
            return frozenset(cards)
        case ClaimQuestion(low, high, hand):
            return low, high, frozenset(hand)
        case NearestQuestion(drawn, hand):
            return drawn, frozenset(hand)
    return question
