"""What the answers so far suggest, and how much one more question would add.

It only steers the check-up. The level and the patterns that a teacher reads are worked out from
the record, like those of any game.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import log, prod
from operator import mul
from typing import NamedTuple

from games.learner.checkup.probes import Probe
from games.patterns import Pattern
from games.patterns.evidence import explain
from games.tasks import Answer, SayAnswer, task_name

SLIP = 0.12
TRUST, TRUST_IN_A_WRONG_CLAIM = 0.9, 0.6
"""The diagnosis allows for more kinds of child, so this must be slower than it to be sure."""
STYLES = (0.45, 0.35, 0.2)
"""Of `Slips`. Much goes to those that look like a pattern, so it asks on until that is settled."""
HABIT = 0.55
HABIT_WHEN_UNSURE = 0.25
TENS_ONLY_BY_STEP = {0: 0.65, 1: 0.75}
"""It may spare the small numbers, which a child knows by heart."""
KNOWS_OWN_STEP, KNOWS_LATER_STEP = 0.4, 0.1
"""How often a child works out an answer with numbers that they are not secure with."""
ODDS = 0.12
"""Of each pattern, before anything is seen."""
RARER = {Pattern.FIRST_DIGIT: 0.3}
TWO_AT_ONCE = 0.4
LOOKALIKE = {Pattern.TENS_ONLY: 0.1, Pattern.OFF_BY_ONE: 0.2, Pattern.NO_CARRY: 0.15}
"""The share of slips that the pattern would have led to as well."""
USUAL_LOOKALIKE = 0.05
ONE_SWAP_AWAY, SLIPS_OF_ONE_SWAP = 3, 0.5
"""Of the orders within a ten, at most so many are a swap of neighbours, as many slips are."""


class Outcome(NamedTuple):
    """An answer, by the chance of coming to it in each way."""

    right: bool
    by_pattern: Mapping[Pattern, float]
    """For those that could show."""
    by_slip: float
    by_guess: float


class Forecast(NamedTuple):
    right: float
    """The chance of a right answer."""
    gain: float
    """The information that the answer is expected to give, in nats."""


class Accounts:
    """Every child that there might be: how many steps they are secure with, and their patterns."""

    def __init__(self, highest: Sequence[int], probes: Sequence[Probe]) -> None:
        """`highest` has the largest number of each step but the last."""
        self.probes = probes
        self._highest = highest
        patterns = sorted({pattern for probe in probes for pattern in probe.shows})
        self.sets = [held for size in range(3) for held in combinations(patterns, size)]
        self.steps = range(len(highest) + 2)
        self.prior = [_odds(held) for _secure in self.steps for held in self.sets]
        self.likelihoods = lru_cache(maxsize=4096)(self._likelihoods)
        self.foresee = cache(self._foresee)

    def step_of(self, answer: Answer) -> int:
        cards = (answer.solution,) if isinstance(answer, SayAnswer) else answer.compared
        return sum(any(int(card) > highest for card in cards) for highest in self._highest)

    def by_steps(self, weights: Sequence[float]) -> list[list[float]]:
        size = len(self.sets)
        return [list(weights[start : start + size]) for start in range(0, len(weights), size)]

    def _likelihoods(self, answer: Answer) -> list[float]:
        explanation = explain(answer)
        if explanation is None:
            return [1] * len(self.prior)
        by_pattern = {pattern: trace.given for pattern, trace in explanation.tested.items()}
        step, claim = self.step_of(answer), task_name(answer) == "claim"
        slips = explanation.slips
        guess = _guessed_total(answer) if isinstance(answer, SayAnswer) else slips.wild
        slip = sum(map(mul, STYLES, slips))
        outcome = Outcome(answer.right, by_pattern, slip, guess)
        trust = TRUST_IN_A_WRONG_CLAIM if claim and not answer.right else TRUST
        return [chance**trust for chance in self._chances(outcome, step)]

    def _foresee(self, probe: Probe) -> tuple[list[list[float]], list[float]]:
        """Under each account: the chance of each outcome, the right one first; and its entropy."""
        rows = [self._chances(outcome, probe.step) for outcome in _outcomes(probe)]
        return rows, list(map(_entropy, zip(*rows, strict=True)))

    def _chances(self, outcome: Outcome, step: int) -> list[float]:
        by_pattern = {}
        for one, chance in outcome.by_pattern.items():
            pull = TENS_ONLY_BY_STEP.get(step, 1) if one is Pattern.TENS_ONLY else 1
            by_pattern[one] = pull * chance + (1 - pull) * outcome.right
        secure, unsure = [], []
        for held in self.sets:
            given = [by_pattern[one] for one in held if one in by_pattern]
            swayed = sum(given) / len(given) if given else 0
            own_way = (1 - HABIT) ** len(given)
            meant = own_way * outcome.right + (1 - own_way) * swayed
            secure.append((1 - SLIP) * meant + SLIP * outcome.by_slip)
            guessed = (1 - HABIT_WHEN_UNSURE) ** len(given)
            unsure.append(guessed * outcome.by_guess + (1 - guessed) * swayed)
        own, later = (
            [knows * one + (1 - knows) * other for one, other in zip(secure, unsure, strict=True)]
            for knows in (KNOWS_OWN_STEP, KNOWS_LATER_STEP)
        )
        return later * step + own + secure * (len(self.steps) - step - 1)


class Belief:
    def __init__(
        self, accounts: Accounts, answers: Sequence[Answer], steps: Sequence[float] | None = None
    ) -> None:
        """`steps` weighs each number of secure steps beforehand."""
        self.accounts = accounts
        weights = accounts.prior
        if steps:
            rows = zip(steps, accounts.by_steps(weights), strict=True)
            weights = [chance * weight for chance, row in rows for weight in row]
        for answer in answers:
            weights = list(map(mul, weights, accounts.likelihoods(answer)))
        total = sum(weights)
        self._weights = [weight / total for weight in weights]

    @property
    def steps(self) -> list[float]:
        """The chance that the child is secure with no step, with one, and so on."""
        return list(map(sum, self.accounts.by_steps(self._weights)))

    @property
    def patterns(self) -> dict[Pattern, float]:
        """The chance of each."""
        chances: defaultdict[Pattern, float] = defaultdict(float)
        by_set = map(sum, zip(*self.accounts.by_steps(self._weights), strict=True))
        for held, chance in zip(self.accounts.sets, by_set, strict=True):
            for pattern in held:
                chances[pattern] += chance
        return chances

    def forecasts(self, reach: int) -> dict[Probe, Forecast]:
        """For the probes up to this step."""
        return {it: self._forecast(it) for it in self.accounts.probes if it.step <= reach}

    def _forecast(self, probe: Probe) -> Forecast:
        rows, entropies = self.accounts.foresee(probe)
        chances = [sum(map(mul, self._weights, row)) for row in rows]
        return Forecast(chances[0], _entropy(chances) - sum(map(mul, self._weights, entropies)))


def _odds(held: Sequence[Pattern]) -> float:
    together = TWO_AT_ONCE if len(held) > 1 else 1
    return together * prod(ODDS * RARER.get(pattern, 1) for pattern in held)


def _guessed_total(answer: SayAnswer) -> float:
    return 0.04 if abs(answer.said - answer.solution) <= 10 else 0.002


def _outcomes(probe: Probe) -> list[Outcome]:
    """Right; wrong as each pattern would be; and wrong in any other way."""
    never, guess = dict.fromkeys(sorted(probe.shows), 0.0), 1 / probe.answers
    orders = probe.within_tens if Pattern.TENS_ONLY in never else 1
    lucky = never | {Pattern.TENS_ONLY: 1 / orders} if orders > 1 else never
    outcomes = [Outcome(True, lucky, 0, guess)]
    if probe.answers <= max(2, orders):
        # Every mistake is one that a pattern leads to.
        fits = {one: 1 - chance for one, chance in lucky.items()}
        return [*outcomes, Outcome(False, fits, 1, 1 - guess)]
    for one in never:
        if one is Pattern.TENS_ONLY:
            near = min(orders // 3, ONE_SWAP_AWAY)
            ways = [(near, SLIPS_OF_ONE_SWAP), (orders - 1 - near, LOOKALIKE[one])]
            outcomes += [
                Outcome(False, never | {one: count / orders}, slip, count * guess)
                for count, slip in ways
            ]
        else:
            slip = LOOKALIKE.get(one, USUAL_LOOKALIKE)
            outcomes.append(Outcome(False, never | {one: 1}, slip, guess))
    slips, guesses = sum(it.by_slip for it in outcomes), sum(it.by_guess for it in outcomes)
    return [*outcomes, Outcome(False, never, 1 - slips, 1 - guesses)]


def _entropy(chances: Sequence[float]) -> float:
    return -sum([chance * log(chance) for chance in chances if chance > 0])
