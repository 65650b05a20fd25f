"""What one answer has to do with a pattern."""

from games.patterns.accounts import TASK_PATTERNS, patterns_of
from games.patterns.explanation import Explanation
from games.patterns.kinds import kind_of
from games.patterns.pattern import Pattern
from games.patterns.unsure import guesses, guesses_above
from games.tasks import Answer, task_name


def explain(answer: Answer) -> Explanation | None:
    """None for an answer that says nothing about patterns or slips."""
    task = task_name(answer)
    if task not in TASK_PATTERNS or (slips := answer.slips()) is None:
        return None
    if len(set(map(type, answer.compared))) > 1:
        # No deck has whole numbers among its fractions or decimals, but a record's question may.
        return None
    kind = kind_of(answer.compared)
    patterns = patterns_of(task, kind)
    traces = {pattern: pattern.thinking.predicts[type(answer)](answer) for pattern in patterns}
    found = {pattern: trace for pattern, trace in traces.items() if trace}
    return Explanation(
        found, slips, kind, guesses(answer, kind), guesses_above(answer, kind, slips)
    )


def could_show(pattern: Pattern, answer: Answer) -> bool:
    """Whether following the pattern could have led to a mistake on this task."""
    explanation = explain(answer)
    return explanation is not None and pattern in explanation.tested


def fits(pattern: Pattern, answer: Answer) -> bool:
    """Whether the answer is a mistake that the pattern leads to. It may fit others as well."""
    explanation = None if answer.right else explain(answer)
    return explanation is not None and pattern in explanation.matched
