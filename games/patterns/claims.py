"""What could lie behind a claim."""

from math import comb

from games.patterns.digits import ONES_FIRST_KEYS, ones_first_pull, tens
from games.patterns.explanation import Explanation, Slips, Trace, share
from games.patterns.pattern import Pattern
from games.tasks import ClaimAnswer


def explain_claim(answer: ClaimAnswer) -> Explanation:
    traces = {
        Pattern.ONES_FIRST: _ones_first(answer),
        Pattern.TENS_ONLY: _tens_only(answer),
        Pattern.ONE_BOUND: _one_bound(answer),
    }
    return Explanation(traces, _slips(answer))


def _one_of(claims: list[tuple[float, set[int]]], answer: ClaimAnswer, pull: float = 1) -> Trace:
    picked, solution = set(answer.picked), set(answer.solution)
    return Trace(
        sum(weight for weight, claim in claims if claim == picked),
        shows=any(claim != solution for _, claim in claims),
        pull=pull,
    )


def _ones_first(answer: ClaimAnswer) -> Trace:
    claims = []
    for weight, key in ONES_FIRST_KEYS:
        ends = key(answer.low), key(answer.high)
        inside = {card for card in answer.hand if min(ends) < key(card) < max(ends)}
        # When the ends seem the wrong way round, a child may turn them, or find that nothing fits.
        claims += [(0.75 * weight, inside), (0.25 * weight, inside if ends[0] < ends[1] else set())]
    return _one_of(claims, answer, ones_first_pull((*answer.hand, answer.high)))


def _one_bound(answer: ClaimAnswer) -> Trace:
    above = {card for card in answer.hand if card > answer.low}
    below = {card for card in answer.hand if card < answer.high}
    return _one_of([(0.5, above), (0.5, below)], answer)


def _tens_only(answer: ClaimAnswer) -> Trace:
    """Cards in the same ten as an end are guessed at, all taken, or all left."""
    ends = tens(answer.low), tens(answer.high)
    unsure = {card for card in answer.hand if tens(card) in ends}
    picked = set(answer.picked)
    given = 0.0
    if picked - unsure == set(answer.solution) - unsure:
        given = 0.55 / 2 ** len(unsure) + 0.37 * (unsure <= picked) + 0.08 * (not unsure & picked)
    return Trace(given, shows=bool(unsure))


def _slips(answer: ClaimAnswer) -> Slips:
    hand, inside = answer.hand, answer.solution
    outside = [card for card in hand if card not in inside]
    wrong = set(answer.picked) ^ set(inside)
    below = [card for card in outside if card < answer.low]
    above = [card for card in outside if card > answer.high]
    beside = [*sorted(below)[-1:], *sorted(above)[:1]]
    nearest = sorted(beside, key=lambda card: max(answer.low - card, card - answer.high))[:1]

    def one_of(cards: list[int] | tuple[int, ...]) -> float:
        """The chance of this claim if one of `cards` is got wrong. With none, it is right."""
        return share(wrong == {card} for card in cards) if cards else not wrong

    near = 0.7 * one_of(nearest) + 0.3 * one_of(beside)
    missed = 0.5 * one_of(inside) + 0.5 * one_of(inside or outside)
    none = not answer.picked
    # Every number of cards is as likely as any other, or every card is a toss of a coin.
    any_number = 1 / (len(hand) + 1) / comb(len(hand), len(answer.picked))
    wild = (any_number + 0.5 ** len(hand)) / 2
    return Slips.blend(
        mixed=0.2 * near + 0.25 * missed + 0.2 * one_of(outside) + 0.25 * one_of(hand) + 0.1 * none,
        lookalike=0.75 * near + 0.25 * one_of(inside or nearest),
        other_lookalike=0.5 * missed + 0.5 * none,
        wild=wild,
    )
