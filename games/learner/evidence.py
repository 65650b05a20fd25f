"""All that the model keeps of a child's attempts. That of one game joins on to the earlier ones."""

import struct
from collections.abc import Iterable, Mapping
from operator import add

from msgspec import Struct

from games.learner.accounts import FITTED, Fitted, Table, table_of
from games.learner.topics import RANGES, Topic, topic_of
from games.tasks import Answer

EVIDENCE_VERSION = 2
"""Goes up with any change to the tables, so that stored ones are made again."""
FADE = 0.975
"""What each attempt leaves of the weight of earlier ones at its topic: a half after 27."""
TO_HAVE_TRIED = 2
"""With fewer attempts at a range, nothing is said of it."""
WELL_DONE = 0.75


class Seen(Struct, frozen=True, gc=False):
    """Attempts at one topic. A right "none" is in the table, but too easy to be counted."""

    attempts: int
    right: int
    table: Table

    def then(self, later: "Seen") -> "Seen":
        return self.faded(later.attempts).plus(later)

    def plus(self, other: "Seen") -> "Seen":
        table = list(map(add, self.table, other.table))
        return Seen(self.attempts + other.attempts, self.right + other.right, table)

    def faded(self, attempts: int) -> "Seen":
        kept = FADE**attempts
        return Seen(self.attempts, self.right, [kept * cell for cell in self.table])

    def packed(self) -> "Packed":
        return Packed(self.attempts, self.right, struct.pack(f"<{len(self.table)}f", *self.table))


class Packed(Struct, frozen=True, array_like=True, gc=False):
    """A `Seen` as it is stored. A level opens few of a year's."""

    attempts: int
    right: int
    table: bytes

    def opened(self) -> Seen:
        cells = struct.unpack(f"<{len(self.table) // 4}f", self.table)
        return Seen(self.attempts, self.right, cells)


Evidence = Mapping[Topic, Seen]
Stored = dict[Topic, Packed]


def evidence_of(answers: Iterable[Answer], deck: str = "", fitted: Fitted = FITTED) -> Evidence:
    """From attempts in the order in which they were made."""
    evidence: dict[Topic, Seen] = {}
    for answer in answers:
        if answer.skill:
            topic, counts = topic_of(answer, deck), answer.telling or not answer.right
            seen = Seen(int(counts), int(counts and answer.right), table_of(answer, topic, fitted))
            evidence[topic] = evidence[topic].then(seen) if topic in evidence else seen
    return evidence


def stored(answers: Iterable[Answer], deck: str = "") -> Stored:
    return {topic: seen.packed() for topic, seen in evidence_of(answers, deck).items()}


def joined(earlier: Evidence, later: Evidence) -> Evidence:
    evidence = dict(earlier)
    for topic, attempts in outgrown(later).items():
        if topic in evidence:
            evidence[topic] = evidence[topic].faded(attempts)
    for topic, seen in later.items():
        evidence[topic] = evidence[topic].then(seen) if topic in evidence else seen
    return evidence


def outgrown(game: Evidence | Stored) -> dict[Topic, int]:
    """For each range, how many attempts the game had at larger ones with which it went well.

    Those make the range's own evidence old, or a child who has left it would never outlive it.
    """
    larger, found = 0, {}
    for topic in reversed(RANGES):
        if larger:
            found[topic] = larger
        seen = game.get(topic)
        if seen and seen.attempts >= TO_HAVE_TRIED and seen.right >= WELL_DONE * seen.attempts:
            larger += seen.attempts
    return found
