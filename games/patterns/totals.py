"""What could lie behind a total in One Hundred."""

from games.patterns.digits import ones, tens
from games.patterns.explanation import Explanation, Slips, Trace
from games.patterns.pattern import Pattern
from games.tasks import SayAnswer


def explain_total(answer: SayAnswer) -> Explanation | None:
    """None where the card asks for no arithmetic."""
    if not answer.is_arithmetic or answer.below_zero:
        return None
    traces = {}
    if answer.crosses_ten:
        traces[Pattern.NO_CARRY] = _no_carry(answer)
    if answer.effect.kind != "double":
        traces[Pattern.OFF_BY_ONE] = _off_by_one(answer)
    return Explanation(traces, _slips(answer))


def _no_carry(answer: SayAnswer) -> Trace:
    error = answer.said - answer.solution
    if answer.effect.kind != "subtract":
        return Trace(error == -10, shows=True, pull=1 if answer.effect.kind == "add" else 0.6)
    # 42 - 5 is 47 when the ten is borrowed and not paid, and 43 when 2 is taken from 5.
    turned_round = tens(answer.before) * 10 + answer.effect.amount - ones(answer.before)
    return Trace(0.7 * (error == 10) + 0.3 * (answer.said == turned_round), shows=True, pull=0.4)


def _off_by_one(answer: SayAnswer) -> Trace:
    short = answer.solution + (1 if answer.effect.kind == "subtract" else -1)
    # Many children add and take ten without counting.
    return Trace(answer.said == short, shows=True, pull=0.7 if answer.effect.amount == 10 else 1)


def _slips(answer: SayAnswer) -> Slips:
    miss = abs(answer.said - answer.solution)
    by_one, by_two, by_ten = ((miss == size) / 2 for size in (1, 2, 10))
    close = (0 < miss <= 10) / 20
    wrong_digit = (miss > 0 and (miss % 10 == 0 or tens(answer.said) == tens(answer.solution))) / 18
    return Slips.blend(
        mixed=0.25 * by_one + 0.15 * by_two + 0.15 * by_ten + 0.3 * close + 0.15 * wrong_digit,
        lookalike=0.8 * by_one + 0.2 * by_two,
        other_lookalike=0.8 * by_ten + 0.2 * by_one,
        wild=1 / 100,
    )
