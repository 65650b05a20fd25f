"""Making questions from a pool of cards. A ladder has the forms of question for each step."""

from collections.abc import Callable, Sequence
from random import Random

from games.cards import Card, distance, in_order
from games.courses.base import Maker, Pool
from games.questions import ClaimQuestion, FitQuestion, NearestQuestion, Question, SortQuestion

Form = Callable[[Random, Sequence[Card]], Question]
Ladder = Sequence[Sequence[Form]]

NONE_BETWEEN = 0.15
"""How often a claim is meant to have no card to find."""


def sort(count: int) -> Form:
    def form(random: Random, pool: Sequence[Card]) -> Question:
        cards = tuple(random.sample(pool, min(count, len(pool))))
        # A pair must come in order half the time, or swapping it would always be right.
        while len(cards) > 2 and cards == in_order(cards):
            cards = tuple(random.sample(cards, len(cards)))
        return SortQuestion(cards)

    return form


def claim(count: int) -> Form:
    def form(random: Random, pool: Sequence[Card]) -> Question:
        hand = list(in_order(random.sample(pool, min(count + 2, len(pool)))))
        inside = 0 if random.random() < NONE_BETWEEN else random.randint(1, len(hand) - 3)
        at = random.randrange(len(hand) - inside - 1)
        high, low = hand.pop(at + inside + 1), hand.pop(at)
        random.shuffle(hand)
        return ClaimQuestion(low, high, tuple(hand))

    return form


def fit(face_up: int) -> Form:
    def form(random: Random, pool: Sequence[Card]) -> Question:
        card, *others = random.sample(pool, face_up + 1)
        row = [place for other in in_order(others) for place in (None, other)]
        return FitQuestion((*row, None), card)

    return form


def nearest(count: int) -> Form:
    def form(random: Random, pool: Sequence[Card]) -> Question:
        drawn, *others = random.sample(pool, len(pool))
        untied = {distance(card, drawn): card for card in others}
        hand = list(untied.values())[:count]
        random.shuffle(hand)
        return NearestQuestion(drawn, tuple(hand))

    return form


COMPARING: Ladder = (
    [sort(2)],
    [sort(3)],
    [sort(3), fit(2)],
    [sort(4), claim(3)],
    [sort(5), claim(4)],
)
WITH_DISTANCES: Ladder = (
    *COMPARING[:3],
    [sort(4), claim(3), nearest(3)],
    [sort(5), claim(4), nearest(4)],
)
HARDEST: Ladder = (
    [sort(3), nearest(2)],
    [sort(4), nearest(3)],
    [sort(4), claim(4), nearest(3)],
    [sort(5), claim(5), nearest(4)],
    [sort(6), claim(5), nearest(5)],
)
SORTS: Ladder = [[sort(count)] for count in (3, 3, 4, 4, 5)]
SHORT_SORTS: Ladder = [[sort(count)] for count in (2, 2, 2, 3, 3)]
CLAIMS: Ladder = [[claim(count)] for count in (4, 4, 4, 5, 5)]
FITS: Ladder = [[fit(2)]] * 5


def climbing(ladder: Ladder, pool: Pool) -> Maker:
    return lambda random, step: random.choice(ladder[step])(random, pool(random, step))


def pairs(*cards: tuple[Card, Card]) -> list[Question]:
    """Worked examples that compare two cards."""
    return [SortQuestion(pair) for pair in cards]
