"""The model: which patterns a child has, how often and how they slip, and the odds that follow.

For each task and kind of number, a *table* holds the log-likelihood of the answers under every
account of the child: a row for each set of patterns, with a cell for each way of slipping.
With whole numbers, a row's last cells are for children who guess above some number.
Beyond the printed deck, a last row is for a child who is unsure. Tables of separate games add up.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import exp, log, prod
from operator import getitem, mul

from games.patterns import accounts, unsure
from games.patterns.accounts import PRIOR as PRIOR
from games.patterns.accounts import TASK_PATTERNS as TASK_PATTERNS
from games.patterns.explanation import Explanation, Trace
from games.patterns.kinds import Kind
from games.patterns.pattern import Pattern
from games.tasks import TASKS

Table = Sequence[float]

FAMILIES = tuple(
    tuple(name for name in TASK_PATTERNS if TASKS[name].family == family)
    for family in dict.fromkeys(TASKS[name].family for name in TASK_PATTERNS)
)
"""Tasks that share patterns and a slip rate. Care over order says little of care over sums."""

HABIT = 0.58
"""How often a child follows their pattern where it applies."""
SLIP_RATES = {0.04: 0.25, 0.12: 0.39, 0.28: 0.26, 0.55: 0.06, 0.92: 0.02}
"""Each with its prior weight. The rest goes to a child who answers at random."""
AT_RANDOM = 0.02
AT_A_LEVEL = 0.07
"""The weight, beside those, of each number above which a child may guess."""
GUESSES, SLIPS_OTHERWISE = 0.65, 0.1
"""How often such a child guesses above it, and how often they slip when they do not guess."""
STYLES = (0.6, 0.25, 0.15)
"""The prior weights of the mixed and the two lookalike styles of `Slips`."""
OWN_RATE = 0.15
"""The chance that a child slips at another rate on one task than on the rest of its family."""
SILENT = 0.05
"""The chance that a pattern of several tasks never shows in a given one of them."""
STEPS = 256
"""A cell is a whole number of 256ths, so that tables pack small and add up exactly."""

_RATE_PRIORS = {
    kind: [weight / sum(weights) for weight in weights]
    for kind in Kind
    for levels in [len(unsure.SECURE_TO.get(kind, ()))]
    for weights in [(*SLIP_RATES.values(), AT_RANDOM, *[AT_A_LEVEL] * levels)]
}
_FLOOR = -160
"""Keeps a product of four tasks' likelihoods above the smallest float."""


def family_of(pattern: Pattern) -> tuple[str, ...]:
    return next(tasks for tasks in FAMILIES if any(pattern in TASK_PATTERNS[t] for t in tasks))


def table(task: str, explanation: Explanation, *, right: bool) -> list[float]:
    """The table of one answer."""
    *styles, wild = explanation.slips
    slipping = [(1 - rate, rate * slip) for rate in SLIP_RATES for slip in styles] + [(0, wild)]
    steady, slipped = 1 - SLIPS_OTHERWISE, SLIPS_OTHERWISE * explanation.slips.mixed
    slipping += [
        (steady, slipped)
        if guess is None
        else ((1 - GUESSES) * steady, (1 - GUESSES) * slipped + GUESSES * guess)
        for guess in explanation.guesses_above
    ]
    tested = {
        (pattern, number): form
        for pattern, trace in explanation.traces.items()
        for number, form in enumerate(trace.forms or (trace,))
        if form.shows
    }
    rows: dict[float, list[float]] = {}
    cells = []
    sets = accounts.sets_of(accounts.table_name(task, explanation.kind))
    ways = [[tested[form] for form in held if form in tested] for held in sets]
    if explanation.kind in unsure.KEYS:
        ways.append([explanation.guesses] if explanation.guesses else [])
    for traces in ways:
        meant = _meant(traces, right)
        if meant not in rows:
            rows[meant] = [
                round(log(steady * meant + slipped) * STEPS) / STEPS for steady, slipped in slipping
            ]
        cells += rows[meant]
    return cells


def _meant(traces: Sequence[Trace], right: bool) -> float:
    """The chance of the answer from a child who has these patterns, and does not slip."""
    if not traces:
        return right
    unswayed, pulls, swayed = 1.0, 0.0, 0.0
    for given, _shows, pull, _forms in traces:
        unswayed *= 1 - HABIT * pull
        pulls += pull
        swayed += pull * given
    return unswayed * right + (1 - unswayed) * swayed / pulls


def add(tables: Iterable[Table]) -> list[float]:
    return list(map(sum, zip(*tables, strict=True)))


def log_odds(tables: Mapping[str, Table]) -> dict[Pattern, float]:
    """How much likelier the answers are with each pattern than without it, as a logarithm.

    The tables, each under its `table_name`, are of one family. Slip rates, styles and the other
    patterns are averaged out, so a mistake that they explain as well counts for little. That is
    done for each kind of number apart: a child who is sure up to 100 may guess at fractions.
    """
    by_kind: defaultdict[Kind, dict[str, Table]] = defaultdict(dict)
    for name, cells in tables.items():
        by_kind[accounts.task_and_kind(name)[1]][name] = cells
    odds: dict[Pattern, float] = {}
    for kind, of_a_kind in by_kind.items():
        for pattern, weight in _log_odds_of_a_kind(of_a_kind, _RATE_PRIORS[kind]).items():
            odds[pattern] = odds.get(pattern, 0) + weight
    return odds


def _log_odds_of_a_kind(
    tables: Mapping[str, Table], rates: Sequence[float]
) -> dict[Pattern, float]:
    sets, priors = accounts.across(tuple(tables))
    by_task = [_by_set_and_rate(name, cells, rates) for name, cells in tables.items()]
    weights = [
        sum(map(prod, zip(rates, *map(getitem, by_task, rows), strict=True))) for rows in sets
    ]
    return {
        pattern: log(sum(map(mul, weights, present))) - log(sum(map(mul, weights, absent)))
        for pattern, (present, absent) in priors.items()
    }


def _by_set_and_rate(name: str, cells: Table, rates: Sequence[float]) -> list[list[float]]:
    """A task's likelihoods, up to a factor, for each set of patterns and each slip rate."""
    best = max(cells)
    chances = [exp(cell - best) if cell - best > _FLOOR else exp(_FLOOR) for cell in cells]
    styled = len(SLIP_RATES) * len(STYLES)
    width = styled + len(rates) - len(SLIP_RATES)
    mixed, lookalike, other = STYLES
    rows = []
    for start in range(0, len(chances), width):
        slipping, guessing = (
            chances[start : start + styled],
            chances[start + styled : start + width],
        )
        styles = zip(slipping[::3], slipping[1::3], slipping[2::3], strict=True)
        row = [*(mixed * a + lookalike * b + other * c for a, b, c in styles), *guessing]
        any_rate = OWN_RATE * sum(map(mul, rates, row))
        rows.append([(1 - OWN_RATE) * chance + any_rate for chance in row])
    for index, without in accounts.silences(name):
        pairs = zip(rows[index], rows[without], strict=True)
        rows[index] = [(1 - SILENT) * shown + SILENT * not_ for shown, not_ in pairs]
    return rows
