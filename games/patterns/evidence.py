"""What one answer has to do with a pattern."""

from games.patterns.claims import explain_claim
from games.patterns.explanation import Explanation
from games.patterns.pattern import Pattern
from games.patterns.placings import explain_placing
from games.patterns.sorts import explain_sort
from games.patterns.totals import explain_total
from games.tasks import Answer, ClaimAnswer, PlaceAnswer, SortAnswer


def explain(answer: Answer) -> Explanation | None:
    """None for an answer that says nothing about patterns or slips."""
    if isinstance(answer, SortAnswer):
        return explain_sort(answer)
    if isinstance(answer, ClaimAnswer):
        return explain_claim(answer)
    if isinstance(answer, PlaceAnswer):
        return explain_placing(answer)
    return explain_total(answer)


def could_show(pattern: Pattern, answer: Answer) -> bool:
    """Whether following the pattern could have led to a mistake on this task."""
    explanation = explain(answer)
    return explanation is not None and pattern in explanation.tested


def fits(pattern: Pattern, answer: Answer) -> bool:
    """Whether the answer is a mistake that the pattern leads to. It may fit others as well."""
    explanation = None if answer.right else explain(answer)
    return explanation is not None and pattern in explanation.matched
