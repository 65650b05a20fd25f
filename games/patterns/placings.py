"""What could lie behind a placing in Cento Switch."""

from games.patterns.digits import ONES_FIRST_KEYS, Key, ones_first_pull, tens
from games.patterns.explanation import Explanation, Slips, Trace, share
from games.patterns.pattern import Pattern
from games.tasks import PlaceAnswer, clashes

PULL = 0.6
"""A child who is unsure can discard, and a discard is no attempt."""


def explain_placing(answer: PlaceAnswer) -> Explanation | None:
    """None for a card with no place: the children who see that discard it, and leave no attempt."""
    if not answer.solution:
        return None
    row, card = answer.row, answer.card
    free = [position for position, other in enumerate(row) if other is None]
    wrong = [position for position in free if position not in answer.solution]
    if not wrong:
        return None

    def one_of(positions: list[int]) -> float:
        """Every right position counts as the same answer."""
        same = answer.solution if answer.right else (answer.position,)
        return share(position in same for position in positions or answer.solution)

    def trace(keys: tuple[tuple[float, Key], ...], pull: float) -> Trace:
        seen = [
            (weight, [position for position in free if _seems_to_fit(answer, position, key)])
            for weight, key in keys
        ]
        return Trace(
            sum(weight * one_of(positions) for weight, positions in seen),
            shows=any(position in wrong for _, positions in seen for position in positions),
            pull=pull,
        )

    cards = [card, *(other for other in row if other is not None)]
    traces = {
        Pattern.ONES_FIRST: trace(ONES_FIRST_KEYS, PULL * ones_first_pull(cards)),
        Pattern.TENS_ONLY: trace(((1, tens),), PULL),
    }
    misses = {
        position: max(abs(other - card) for other in clashes(row, card, position))
        for position in wrong
    }
    closest = one_of([position for position in wrong if misses[position] == min(misses.values())])
    next_gap = one_of([position for position in wrong if len(clashes(row, card, position)) == 1])
    mixed = 0.5 * one_of(wrong) + 0.3 * next_gap + 0.2 * closest
    return Explanation(traces, Slips.blend(mixed, closest, next_gap, wild=one_of(free)))


def _seems_to_fit(answer: PlaceAnswer, position: int, key: Key) -> bool:
    """Judged by the nearest face-up card on each side."""
    left = [key(card) for card in answer.row[:position] if card is not None]
    right = [key(card) for card in answer.row[position:] if card is not None]
    seen = [*left[-1:], key(answer.card), *right[:1]]
    return seen == sorted(seen)
