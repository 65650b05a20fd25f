"""What a task is about. Each topic has its own evidence, so 1–100 says nothing of fractions."""

from enum import StrEnum

from games.decks import Deck, deck_named
from games.learner.levels import Level
from games.patterns.kinds import Kind, kind_of
from games.tasks import Answer, NearestAnswer, SayAnswer


class Topic(StrEnum):
    """A range of whole numbers has its level's value, and another deck has its key."""

    TO_10 = "to-10"
    TO_20 = "to-20"
    TO_100 = "to-100"
    TO_1000 = "to-1000"
    TO_10000 = "to-10000"
    NEGATIVE = "negative"
    DECIMALS = "decimals"
    FRACTIONS = "fractions"
    PER_CENTO = "per-cento"
    SUMS = "sums"


RANGES = tuple(Topic(level) for level in Level if level is not Level.BEYOND)
"""In rising order. A task belongs to the smallest that holds its largest card."""
OTHER_DECKS = (Topic.NEGATIVE, Topic.DECIMALS, Topic.FRACTIONS, Topic.PER_CENTO)

_HIGHEST = {topic: Level(topic).highest for topic in RANGES}
_LARGE_DECKS = {Topic.TO_1000: "thousand", Topic.TO_10000: "ten-thousand"}
_BY_KIND = {
    Kind.NEGATIVE: Topic.NEGATIVE,
    Kind.DECIMALS: Topic.DECIMALS,
    Kind.FRACTIONS: Topic.FRACTIONS,
    Kind.MIXED: Topic.PER_CENTO,
}


def topic_of(answer: Answer, deck: str = "") -> Topic:
    """The cards tell, except that a hand of the mixed deck may happen to be written one way."""
    if isinstance(answer, SayAnswer):
        return Topic.SUMS
    if deck == Topic.PER_CENTO:
        return Topic.PER_CENTO
    cards = (*answer.hand, answer.drawn) if isinstance(answer, NearestAnswer) else answer.compared
    if other := _BY_KIND.get(kind_of(cards)):
        return other
    largest = max(map(int, cards))
    return next((topic for topic in RANGES if largest <= _HIGHEST[topic]), RANGES[-1])


def deck_for(answer: Answer) -> Deck:
    """For a question that was dealt from no deck: the easiest that holds its cards."""
    topic = topic_of(answer)
    return deck_named(topic if topic in OTHER_DECKS else _LARGE_DECKS.get(topic))


def ladder_of(topic: Topic) -> tuple[Topic, ...]:
    """The topics that are judged together, the easiest first."""
    return RANGES if topic in RANGES else (topic,)
