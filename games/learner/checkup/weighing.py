"""What each probe is worth asking now: what it would tell, less the risk of another mistake."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from games.alone import Answered
from games.decks import DECKS
from games.learner.checkup import other_decks, whole_numbers
from games.learner.checkup.belief import Accounts, Belief
from games.learner.checkup.probes import Probe
from games.learner.levels import Level
from games.tasks import Answer, SayAnswer

WARM_UP = 3
"""Questions before the first sum. After that, sums never get ahead of the rest."""
COST_BEYOND_THEM = 0.008
"""Of a question above the child's level, times the square of their mistakes there."""
COST_OF_A_MISTAKE = 0.003
"""In nats, for each mistake already made: the more they have failed, the less is risked."""
TO_SHOW_A_LEVEL = 3
"""Answers in the level's own range, and in the one below, for the teacher to check it by."""
NOT_YET_TRIED = 0.1
"""What a question is worth on top, where there are fewer."""
USUAL_SECONDS = 15
SUSPECTED, CONFIRMED, TO_CONFIRM = 0.2, 0.97, 0.05
"""Between these chances a pattern is worth this much more, so one mistake does not name it."""
SAME_AGAIN, LATELY = 0.85, 4
"""For variety, a task is discounted for each time that it was among so many latest questions."""
SUMS_ALL_SECURE = 0.4
"""The chance that a child can add numbers that they cannot order."""

_HIGHEST = [level.highest for level in Level][:-2]
_ORDER = Accounts(_HIGHEST, whole_numbers.ORDER)
_SUMS = Accounts(_HIGHEST, whole_numbers.SUMS)


@cache
def accounts_of(deck: str | None) -> Accounts:
    return Accounts((), other_decks.probes(DECKS[deck])) if deck else _ORDER


def weigh(
    accounts: Accounts, answered: Sequence[Answered]
) -> tuple[dict[Probe, float], dict[Probe, float]]:
    """For each probe within reach: the chance of a right answer, and what asking it is worth."""
    answers = [one.answer for one in answered if one.unaided]
    sums = [answer for answer in answers if isinstance(answer, SayAnswer)]
    ordered = [(accounts.step_of(it), it) for it in answers if not isinstance(it, SayAnswer)]
    order = Belief(accounts, [answer for _step, answer in ordered])
    steps, patterns = order.steps, order.patterns
    level = steps.index(max(steps))
    forecasts = order.forecasts(_reach(ordered))
    if accounts is _ORDER and len(ordered) >= max(WARM_UP, len(sums)):
        adding = _of_sums(order, sums)
        forecasts |= adding.forecasts(max(level, _reach_of_sums(sums)))
        patterns |= adding.patterns
    untried = _untried(steps, ordered)
    suspected = {one for one, chance in patterns.items() if SUSPECTED < chance < CONFIRMED}
    lately = Counter(one.posed.question.task for one in answered[-LATELY:])
    risk = COST_OF_A_MISTAKE * sum(not answer.right for answer in answers)
    beyond = COST_BEYOND_THEM * sum(step > level and not it.right for step, it in ordered) ** 2
    right, worth = {}, {}
    for probe, (chance, gain) in forecasts.items():
        ordering = probe.task != "say"
        gain += NOT_YET_TRIED * (ordering and probe.step in untried)
        if probe.shows & suspected and probe.step >= min(level - 1, whole_numbers.TO_100):
            gain += TO_CONFIRM
        gain *= SAME_AGAIN ** lately[probe.task]
        cost = risk + beyond * (ordering and probe.step > level)
        right[probe] = chance
        worth[probe] = gain * USUAL_SECONDS / probe.seconds - cost * (1 - chance)
    return right, worth


def _untried(steps: Sequence[float], ordered: Sequence[tuple[int, Answer]]) -> set[int]:
    tried = Counter(step for step, _answer in ordered)
    levels = [level for level, chance in enumerate(steps) if chance > SUSPECTED]
    return {at for level in levels for at in (level - 1, level) if tried[at] < TO_SHOW_A_LEVEL}


def _of_sums(order: Belief, sums: Sequence[Answer]) -> Belief:
    steps = [(1 - SUMS_ALL_SECURE) * chance for chance in order.steps]
    steps[-1] += SUMS_ALL_SECURE
    return Belief(_SUMS, sums, steps)


def _reach(ordered: Sequence[tuple[int, Answer]]) -> int:
    """One step above the hardest numbers that were ordered rightly."""
    reach = 1 + max((step for step, answer in ordered if answer.right), default=-1)
    # Only numbers of different tens tell `tens-only` from guessing with the small ones.
    return max(reach, whole_numbers.TO_100) if len(ordered) >= WARM_UP else reach


def _reach_of_sums(sums: Sequence[Answer]) -> int:
    """Above the child's level, they get sums across ten only once they have had two right."""
    return whole_numbers.TO_20 if sum(answer.right for answer in sums) >= 2 else whole_numbers.TO_10
