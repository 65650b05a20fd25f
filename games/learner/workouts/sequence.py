"""The order of a workout's questions, on a tablet and on paper."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from games.alone import Answered, Help, Posed
from games.courses import STEPS
from games.decks import negative
from games.learner.levels import Level
from games.learner.workouts.aims import Aim, aim_named, course_of, deck_for
from games.learner.workouts.making import make_question
from games.options import Options
from games.questions import Question

OPENING = 3
"""So many questions with help follow the example."""
LENGTH = 14
"""One more follows if the last was wrong."""
CONTRASTS = (1, 5, 9)
"""Where a question comes that the wrong idea gets right."""
FEWEST_TESTS = 8
"""So many questions without help test the pattern, however much help the child needs."""
HARDEST_WITH_HELP = 1
"""Pictures are read on two or three cards."""
SHEET = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4)
"""The step of each question on paper."""


class _Slot(NamedTuple):
    step: int
    helped: bool
    contrast: bool


def next_question(options: Options, answered: Sequence[Answered], random: Random) -> Posed | None:
    """Raises BadSetup for an unknown aim."""
    aim = aim_named(options.aim or Level.TO_100)
    slot = _next_slot(answered)
    if slot is None:
        return None
    course = course_of(aim)
    deck = deck_for(aim, options.deck or "")
    material = course.materials[deck]
    # The bars on the cards of close negative numbers look alike.
    helps: Sequence[Help] = ("line",) if deck == negative.DECK.key else course.helps
    asked = [*material.examples, *(one.posed.question for one in answered)]
    helps_given = sum(one.posed.help is not None for one in answered)
    return Posed(
        make_question(aim, material, slot.step, asked, random, slot.contrast),
        help=helps[helps_given % len(helps)] if slot.helped else None,
        example=None if answered else random.choice(material.examples),
        left=LENGTH - len(answered),
    )


def sheet_questions(aim: Aim, deck: str | None, random: Random) -> tuple[Question, list[Question]]:
    """A worked example, and questions from easy to hard. `deck` is as for `workout_setup`."""
    material = course_of(aim).materials[deck_for(aim, deck)]
    questions: list[Question] = []
    for at, step in enumerate(SHEET):
        asked = [*material.examples, *questions]
        questions.append(make_question(aim, material, step, asked, random, at in CONTRASTS))
    return random.choice(material.examples), questions


def _next_slot(answered: Sequence[Answered]) -> _Slot | None:
    at, step = len(answered), _step(answered)
    if at >= LENGTH:
        ends_badly = at == LENGTH and _missed(answered[-1])
        return _Slot(0, helped=True, contrast=True) if ends_badly else None
    if at < OPENING:
        return _Slot(min(step, HARDEST_WITH_HELP), helped=True, contrast=at in CONTRASTS)
    spare = _spare(answered) > 0
    if spare and all(_missed(one) for one in answered[-2:]) and not answered[-1].posed.help:
        return _Slot(min(step, HARDEST_WITH_HELP), helped=True, contrast=False)
    if at == LENGTH - 1:
        step = max(0, step - 1)
    return _Slot(step, helped=False, contrast=spare and at in CONTRASTS)


def _spare(answered: Sequence[Answered]) -> int:
    """How many more questions need not test the pattern."""
    later = enumerate(answered[OPENING:], start=OPENING)
    spent = sum(one.posed.help is not None or at in CONTRASTS for at, one in later)
    return LENGTH - OPENING - FEWEST_TESTS - spent


def _step(answered: Sequence[Answered]) -> int:
    """One step down for a miss and a third up for a right answer settle at three right in four.

    Until the first miss it rises faster, to reach what the child finds hard.
    """
    sixths, rise = 0, 3
    for one in answered:
        if _missed(one):
            sixths, rise = max(0, sixths - 6), 2
        elif one.own:
            sixths = min(sixths + rise, STEPS[-1] * 6 + 3)
    return sixths // 6


def _missed(one: Answered) -> bool:
    return one.own and not one.answer.right
