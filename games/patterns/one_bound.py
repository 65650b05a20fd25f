"""Checking one end of a range only: 35, 62 and 88 for 30–50."""

from msgspec.structs import replace

from games.cards import value
from games.courses import (
    CLAIMS,
    Course,
    Material,
    climbing,
)
from games.courses.pools import PLAIN, plain, plain_cards
from games.decks import DECKS
from games.errors import gettext_noop
from games.options import Options
from games.patterns.base import Advice, Thinking, Trace
from games.patterns.comparing import one_claim_of
from games.patterns.kinds import Kind
from games.questions import ClaimQuestion
from games.setups import Setup
from games.tasks import ClaimAnswer

ADVICE = Advice(
    title=gettext_noop("Checking only one end of a range"),
    may_be=gettext_noop("%(name)s may be checking only one end of a range."),
    question=gettext_noop(
        "Write 12, 35 and 62. Ask: “Which of these are between 30 and 50, and how do you "
        "know?” Listen for whether both 30 and 50 are mentioned."
    ),
    activity=gettext_noop(
        "Lay two pencils across a number line as fences, at 30 and 50. For each of six "
        "numbers ask “More than 30?” and “Less than 50?”. Only two yeses let it in. Then "
        "the children move the fences and ask each other."
    ),
    for_parents=gettext_noop(
        "When looking for numbers between two others, such as 30 and 50, %(name)s may be "
        "checking only one of the two."
    ),
    at_home=gettext_noop(
        "Put two clothes pegs on a tape measure, at 30 and 50. Call out numbers and ask "
        "whether each is between the pegs. Find it on the tape to check."
    ),
)
WITH_OTHER_NUMBERS = replace(
    ADVICE,
    question=gettext_noop(
        "From the numbers that they played with, write the two ends of a range, with a number "
        "below it, one inside it and one above it. Ask: “Which of these are between the two ends, "
        "and how do you know?” Listen for whether both ends are mentioned."
    ),
    activity=gettext_noop(
        "Draw a number line for the numbers that the children played with, and lay two pencils "
        "across it as fences. For each of six numbers ask “More than the lower fence?” and “Less "
        "than the upper fence?”. Only two yeses let it in. Then the children move the fences and "
        "ask each other."
    ),
    for_parents=gettext_noop(
        "When looking for numbers between two others, %(name)s may be checking only one of the two."
    ),
    at_home=gettext_noop(
        "Choose two numbers of the kind used in class, and mark them on a number line. Call out "
        "more numbers. For each, ask whether it is bigger than the smaller one, and also smaller "
        "than the bigger one."
    ),
)


def _claim(answer: ClaimAnswer) -> Trace:
    above = {card for card in answer.hand if value(card) > value(answer.low)}
    below = {card for card in answer.hand if value(card) < value(answer.high)}
    return one_claim_of([(0.5, above), (0.5, below)], answer)


def _practice(players: int) -> Setup:
    # Full hands have cards beyond both ends of most ranges.
    return Setup("between", Options(rounds=3))


def _material(deck: str) -> Material:
    low, high, *hand = plain_cards(deck, 0.28, 0.62, 0.85, 0.08, 0.45)
    claims = climbing(CLAIMS, plain(deck))
    return Material([ClaimQuestion(low, high, tuple(hand))], practice=claims, contrast=claims)


WORKOUT = Course(
    title=gettext_noop("Two fences"),
    tip=gettext_noop("Ask twice: is it more than the small end, and less than the large end?"),
    sample=(30, 45, 60),
    helps=("line",),
    materials={deck: _material(deck) for deck in PLAIN},
)
THINKING = Thinking(
    advice=ADVICE,
    workout=WORKOUT,
    other_advice=dict.fromkeys(DECKS, WITH_OTHER_NUMBERS),
    predicts={ClaimAnswer: _claim},
    practice=_practice,
    kinds=tuple(Kind),
    decks=("", *DECKS),
)
