"""The model of one child: the chance of a right answer, and of each level. See docs/levels.md."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from math import exp
from operator import add, mul, truediv
from typing import Literal, NamedTuple

from msgspec import Struct

from games.learner import accounts
from games.learner.accounts import FALLS, FITTED, SECURE, SLIP_RATES, Fitted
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
        """Also true of a child who has not tried their level's range, nor failed at it."""
        if self.level is None:
            return False
        if self.outgrows(self.level):
            return True
        right, attempts = self.results.get(Topic(self.level), (0, 0))
        return right == attempts < TO_HAVE_TRIED


class Belief:
    """The chance of each account of a child, for the topics of one ladder."""

    def __init__(self, ladder: tuple[Topic, ...], evidence: Evidence, fitted: Fitted) -> None:
        self._ladder = ladder
        cells = accounts.row_priors(ladder[0])
        self._width = width = len(cells)
        tables = {n: evidence[topic].table for n, topic in enumerate(ladder) if topic in evidence}
        priors = fitted.levels if ladder == RANGES else (0.5, 0.5)
        found = []
        for step, prior in enumerate(priors):
            for (own, above), weight in FALLS.items():
                grasps = ((SECURE,) * step + (own,) + (above,) * len(ladder))[: len(ladder)]
                total = [0.0] * width
                for n, table in tables.items():
                    total = list(map(add, total, table[grasps[n] * width :]))
                found.append((step, grasps, prior * weight, total))
        best = max(max(total) for *_, total in found)
        weighed = [
            (
                step,
                grasps,
                [prior * cell * exp(x - best) for cell, x in zip(cells, total, strict=True)],
            )
            for step, grasps, prior, total in found
        ]
        self._rows = weighed
        self._all = sum(sum(row) for *_, row in weighed)

    def steps(self, patterns: Iterable[Pattern | None] | None = None) -> list[float]:
        """The chance that each topic is the first not to be secure, and last that all are.

        With `patterns`, it is the chance of that and of having one of them.
        """
        every = accounts.patterns_in(self._ladder[0])
        chosen = every if patterns is None else tuple(patterns)
        counted = [pattern in chosen for pattern in every for _ in SLIP_RATES]
        chances = [0.0] * (len(self._ladder) + 1)
        for step, _, row in self._rows:
            chances[step] += sum(map(mul, row, counted)) / self._all
        return chances

    def expects(self, topic: Topic, chances: accounts.Table) -> float:
        """The chance of an answer, from its `chances` under each account."""
        place, width = self._ladder.index(topic), self._width
        each = (
            sum(map(mul, row, chances[grasps[place] * width :])) for _, grasps, row in self._rows
        )
        return sum(each) / self._all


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
            self._beliefs[ladder] = Belief(ladder, self.evidence, self._fitted)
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
        """The likeliest, moved so that it claims nothing of a range that was not tried."""
        tried = [n for n, topic in enumerate(RANGES) if self.attempts(topic) >= TO_HAVE_TRIED]
        if not tried or sum(map(self.attempts, RANGES)) < TO_JUDGE:
            return None
        chances = list(self.levels.values())
        likeliest = chances.index(max(chances))
        secure = [step for step in tried if step < likeliest]
        return list(Level)[secure[-1] + 1 if secure else tried[0]]

    @property
    def standing(self) -> Standing:
        checked = [deck for deck in OTHER_DECKS if self.attempts(deck) >= TO_JUDGE]
        return Standing(
            self.level,
            {it.value: "secure" if self.secure_with(it) > 0.5 else "not yet" for it in checked},
            {topic: Result(seen.right, seen.attempts) for topic, seen in self.evidence.items()},
        )
