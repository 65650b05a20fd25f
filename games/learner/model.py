"""The model of one child: the chance of a right answer, and of each level. See docs/levels.md."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from operator import truediv
from typing import Literal, NamedTuple

from msgspec import Struct

from games.learner import accounts
from games.learner.accounts import FITTED, Fitted
from games.learner.belief import Belief
from games.learner.evidence import TO_HAVE_TRIED, Evidence, evidence_of, joined
from games.learner.levels import Level
from games.learner.topics import OTHER_DECKS, RANGES, Topic, ladder_of, topic_of
from games.patterns import Pattern
from games.questions import Question
from games.tasks import Answer, Task

SUREST = 0.005
"""No chance is nearer than this to 0 or 1."""
TO_JUDGE = 8
"""With fewer attempts there is no level, and a deck is not checked."""
ABOUT_THE_TASK = (None, Pattern.DESCENDING, Pattern.ONE_BOUND)
"""A child with any other pattern misreads the numbers of its deck."""


State = Literal["secure", "not yet"]


class Result(NamedTuple):
    right: int
    attempts: int


class Standing(Struct, frozen=True):
    level: Level | None = None
    decks: Mapping[str, State] = {}
    """By key. A deck that is missing is not checked."""
    results: Mapping[Topic, Result] = {}
    """The latest attempts at each topic."""
    playing: Level | None = None
    """The range of the child's latest card game with whole numbers."""

    def tried(self, level: Level) -> bool:
        """Whether there is evidence from the level's own range. `beyond` has none."""
        if level is Level.BEYOND:
            return False
        return self.results.get(Topic(level), Result(0, 0)).attempts >= TO_HAVE_TRIED

    def outgrows(self, level: Level) -> bool:
        """Whether a child at this level is secure with the numbers that they play with."""
        return level is Level.BEYOND or bool(self.playing and self.playing.step < level.step)

    @property
    def ready_for_more(self) -> bool:
        """Also true of a child who has not tried their level's range, nor failed above it."""
        if self.level is None:
            return False
        if self.outgrows(self.level):
            return True
        above = (self.results[it] for it in RANGES[self.level.step :] if it in self.results)
        return not self.tried(self.level) and all(it.right == it.attempts for it in above)


class Learner:
    """What a child's attempts so far say of them. It never changes: `after` makes another."""

    def __init__(self, evidence: Evidence | None = None, fitted: Fitted = FITTED) -> None:
        self.evidence = evidence or {}
        self._fitted = fitted
        self._beliefs: dict[tuple[Topic, ...], Belief] = {}

    def after(self, answers: Iterable[Answer], deck: str = "") -> "Learner":
        later = evidence_of(answers, deck, self._fitted)
        return Learner(joined(self.evidence, later), self._fitted)

    def chance(self, asked: Question | Answer, deck: str = "") -> float:
        """Of a right answer. Of an `Answer`, only what was asked is looked at."""
        task = asked if isinstance(asked, Task) else asked.answer(asked.right_move())
        topic, right = topic_of(task, deck), accounts.rightly(task)
        if right is None:
            return SUREST
        chance = self.belief(topic).expects(topic, accounts.chances_of(right, topic, self._fitted))
        return min(max(chance, SUREST), 1 - SUREST)

    def belief(self, topic: Topic) -> Belief:
        ladder = ladder_of(topic)
        if ladder not in self._beliefs:
            priors = self._fitted.levels if ladder == RANGES else (0.5, 0.5)
            self._beliefs[ladder] = Belief(ladder, self.evidence, priors)
        return self._beliefs[ladder]

    @cached_property
    def levels(self) -> dict[Level, float]:
        """The chance of each, from even odds: the fitted ones are for children of 4 to 7."""
        odds = list(map(truediv, self.belief(RANGES[0]).steps(), self._fitted.levels))
        return {level: each / sum(odds) for level, each in zip(Level, odds, strict=True)}

    def attempts(self, topic: Topic) -> int:
        return self.evidence[topic].attempts if topic in self.evidence else 0

    def secure_with(self, deck: Topic) -> float:
        """The chance of it, for one of `OTHER_DECKS`."""
        return self.belief(deck).steps(ABOUT_THE_TASK)[-1]

    @cached_property
    def level(self) -> Level | None:
        """The likeliest, moved so that it rests on answers from its own range or the one below."""
        tried = [n for n, topic in enumerate(RANGES) if self.attempts(topic) >= TO_HAVE_TRIED]
        if not tried or sum(map(self.attempts, RANGES)) < TO_JUDGE:
            return None
        # A child who went on to larger numbers is not held at a range in which all was right.
        seen = [self.evidence.get(topic) for topic in RANGES[: tried[-1]]]
        passed = [n for n, it in enumerate(seen) if it and 0 < it.right == it.attempts]
        chances = list(self.levels.values())
        secure = [step for step in tried if step < chances.index(max(chances))]
        step = secure[-1] + 1 if secure else tried[0]
        while step in passed:
            step += 1
        return list(Level)[step]

    @property
    def standing(self) -> Standing:
        checked = [deck for deck in OTHER_DECKS if self.attempts(deck) >= TO_JUDGE]
        return Standing(
            self.level,
            {it.value: "secure" if self.secure_with(it) > 0.5 else "not yet" for it in checked},
            {topic: Result(seen.right, seen.attempts) for topic, seen in self.evidence.items()},
        )
