"""All that the model keeps of a child's attempts. That of separate games joins up exactly."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from games.learner.accounts import FITTED, Fitted, Table, table_of
from games.learner.topics import Topic, topic_of
from games.tasks import Answer

FADE = 0.975
"""What each attempt leaves of the weight of earlier ones at its topic: a half after 27."""


class Seen(Struct, frozen=True, array_like=True, gc=False):
    """Attempts at one topic."""

    attempts: int
    right: int
    table: Table

    def then(self, later: "Seen") -> "Seen":
        kept = FADE**later.attempts
        table = [kept * old + new for old, new in zip(self.table, later.table, strict=True)]
        return Seen(self.attempts + later.attempts, self.right + later.right, table)


Evidence = Mapping[Topic, Seen]


def evidence_of(answers: Iterable[Answer], deck: str = "", fitted: Fitted = FITTED) -> Evidence:
    """From attempts in the order in which they were made."""
    evidence: dict[Topic, Seen] = {}
    for answer in answers:
        if answer.skill:
            topic = topic_of(answer, deck)
            seen = Seen(1, answer.right, table_of(answer, topic, fitted))
            evidence[topic] = evidence[topic].then(seen) if topic in evidence else seen
    return evidence


def joined(earlier: Evidence, later: Evidence) -> Evidence:
    both = {topic: earlier[topic].then(seen) for topic, seen in later.items() if topic in earlier}
    return {**earlier, **later, **both}
