"""Choosing a check-up's next question. See docs/checkup.md."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random

from games.alone import Answered, Posed
from games.decks import DECKS
from games.learner.checkup import other_decks, whole_numbers
from games.learner.checkup.belief import Accounts, Belief
from games.learner.checkup.probes import Probe, seconds_for
from games.learner.checkup.weighing import accounts_of, weigh
from games.learner.evidence import TO_HAVE_TRIED
from games.learner.levels import Level
from games.options import Options
from games.questions import ClaimQuestion, Question, SortQuestion
from games.tasks import Answer, SayAnswer

MOST_QUESTIONS = 30
FEWEST_TO_ORDER = 11
"""Sorts and claims, before the closers. A level rests on these alone."""
CLOSERS = 2
"""Kept for the end: a question that the child can do, and another in case they slip."""
SECONDS_TO_FIND_OUT = 410
"""By the assumed times. The closers come on top."""
WRONG_IN_A_ROW = 2
"""After so many, the child gets what they are likeliest to get right."""
NEARLY_AS_EASY = 0.05
WORTH_ASKING = 0.002
"""The least gain, in nats, for which a child is asked another question."""
TRIES_FOR_NEW_CARDS = 8


def next_question(options: Options, answered: Sequence[Answered], random: Random) -> Posed | None:
    accounts = accounts_of(options.deck)
    if not answered:
        return Posed(accounts.probes[0].ask(random), left=MOST_QUESTIONS - 1)
    last = answered[-1]
    left = min(last.posed.left, MOST_QUESTIONS - len(answered)) - 1
    if left < 0 or (last.posed.left < CLOSERS and last.answer.right):
        return None
    right, worth = weigh(accounts, answered)
    if _found_out(answered, max(worth.values())):
        left = min(left, CLOSERS - 1)
    comfort = left < CLOSERS or not any(one.answer.right for one in answered[-WRONG_IN_A_ROW:])
    easy_enough = max(right.values()) - NEARLY_AS_EASY if comfort else 0
    best_first = sorted(worth, key=lambda it: (right[it] >= easy_enough, worth[it]), reverse=True)
    question = _new_question(best_first, answered, random)
    return Posed(question, left=left) if question else None


def _found_out(answered: Sequence[Answered], best: float) -> bool:
    if sum(seconds_for(one.posed.question) for one in answered) >= SECONDS_TO_FIND_OUT:
        return True
    ordered = sum(one.unaided and one.posed.question.task != "say" for one in answered)
    return ordered >= FEWEST_TO_ORDER and best < WORTH_ASKING


def _new_question(
    probes: Sequence[Probe], answered: Sequence[Answered], random: Random
) -> Question | None:
    """From the first probe that has one left. The same cards in another order are not new."""
    asked = {_unordered(one.posed.question) for one in answered}
    drawn = (probe.ask(random) for probe in probes for _ in range(TRIES_FOR_NEW_CARDS))
    return next((question for question in drawn if _unordered(question) not in asked), None)


def _unordered(question: Question) -> object:
    if isinstance(question, SortQuestion):
        return frozenset(question.cards)
    if isinstance(question, ClaimQuestion):
        return question.low, question.high, frozenset(question.hand)
    return question
