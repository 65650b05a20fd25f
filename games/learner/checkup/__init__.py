"""Choosing a check-up's next question. See docs/checkup.md."""

from collections.abc import Sequence
from functools import cache
from random import Random

from games.alone import Answered, Posed
from games.decks import DECKS
from games.learner.checkup import other_decks, whole_numbers
from games.learner.checkup.belief import Accounts, Belief, Forecast
from games.learner.checkup.probes import Probe, seconds_for
from games.learner.levels import Level
from games.options import Options
from games.questions import ClaimQuestion, Question, SortQuestion
from games.tasks import SayAnswer

MOST_QUESTIONS = 30
FEWEST_QUESTIONS = 12
CLOSERS = 2
"""Kept for the end: a question that the child can do, and another in case they slip."""
SECONDS_TO_FIND_OUT = 400
"""By the assumed times. The closers come on top."""
WRONG_IN_A_ROW = 2
"""After so many, the child gets what they are likeliest to get right."""
NEARLY_AS_EASY = 0.05
WORTH_ASKING = 0.004
"""The least gain, in nats, for which a child is asked another question."""
COST_OF_A_MISTAKE = 0.004
"""In nats, for each mistake already made: the more they have failed, the less is risked."""
USUAL_SECONDS = 15
SAME_AGAIN = 0.8
"""Discounts the sort of question just asked, for variety."""
SUMS_ALL_SECURE = 0.4
"""The chance that a child can add numbers that they cannot order."""
TRIES_FOR_NEW_CARDS = 8

Forecasts = dict[Probe, Forecast]

_HIGHEST = [level.highest for level in Level][:-2]
_ORDER = Accounts(_HIGHEST, whole_numbers.ORDER)
_SUMS = Accounts(_HIGHEST, whole_numbers.SUMS)


def next_question(options: Options, answered: Sequence[Answered], random: Random) -> Posed | None:
    accounts = _accounts_of(options.deck) if options.deck else _ORDER
    left = MOST_QUESTIONS - 1 - len(answered)
    if not answered:
        return Posed(accounts.probes[0].ask(random), left=left)
    last = answered[-1]
    closing = last.posed.left < CLOSERS
    if left < 0 or (closing and (last.answer.right or not last.posed.left)):
        return None
    forecasts = _forecasts(accounts, answered)
    worth = {probe: _worth(probe, forecast, answered) for probe, forecast in forecasts.items()}
    if closing:
        left = last.posed.left - 1
    elif _found_out(answered, max(worth.values())):
        left = min(left, CLOSERS - 1)
    if left < CLOSERS or not any(one.answer.right for one in answered[-WRONG_IN_A_ROW:]):
        easiest = max(forecast.right for forecast in forecasts.values())
        worth = {
            probe: worth[probe] + (forecast.right >= easiest - NEARLY_AS_EASY) * 100
            for probe, forecast in forecasts.items()
        }
    best_first = sorted(worth, key=worth.__getitem__, reverse=True)
    question = _new_question(best_first, answered, random)
    return Posed(question, left=left) if question else None


@cache
def _accounts_of(deck: str) -> Accounts:
    return Accounts((), other_decks.probes(DECKS[deck]))


def _forecasts(accounts: Accounts, answered: Sequence[Answered]) -> Forecasts:
    """For the probes within reach: one step above the hardest numbers ordered rightly."""
    answers = [one.answer for one in answered if one.unaided]
    ordered = [answer for answer in answers if not isinstance(answer, SayAnswer)]
    reach = 1 + max((accounts.step_of(one) for one in ordered if one.right), default=-1)
    beliefs = [order := Belief(accounts, ordered)]
    if accounts is _ORDER:
        steps = [(1 - SUMS_ALL_SECURE) * chance for chance in order.steps]
        steps[-1] += SUMS_ALL_SECURE
        beliefs.append(Belief(_SUMS, [it for it in answers if isinstance(it, SayAnswer)], steps))
    return {
        probe: belief.forecast(probe)
        for belief in beliefs
        for probe in belief.accounts.probes
        if probe.step <= reach
    }


def _worth(probe: Probe, forecast: Forecast, answered: Sequence[Answered]) -> float:
    mistakes = sum(not one.answer.right for one in answered)
    gain = forecast.gain * USUAL_SECONDS / probe.seconds
    if probe.task == answered[-1].posed.question.task:
        gain *= SAME_AGAIN
    return gain - COST_OF_A_MISTAKE * mistakes * (1 - forecast.right)


def _found_out(answered: Sequence[Answered], best: float) -> bool:
    if sum(seconds_for(one.posed.question) for one in answered) >= SECONDS_TO_FIND_OUT:
        return True
    return len(answered) + 1 >= FEWEST_QUESTIONS and best < WORTH_ASKING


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
