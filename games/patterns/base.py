"""What every pattern's module holds."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from games.courses import Course
from games.options import Options
from games.patterns.kinds import Kind
from games.setups import Setup
from games.tasks.base import Skill, Task

TURNS_A_TABLE = 40
"""One Hundred is dealt again until a table has had about this many turns."""


class Advice(Struct, frozen=True, kw_only=True):
    """Untranslated texts. `may_be` and `for_parents` take the child's name as `%(name)s`."""

    title: str
    may_be: str
    question: str
    activity: str
    for_parents: str
    at_home: str


class Trace(NamedTuple):
    """What following a pattern would do on one task."""

    given: float
    """The chance that it leads to the answer that the child gave."""
    shows: bool
    """Whether it could lead to a wrong answer at all."""
    pull: float = 1
    """How strongly this sort of task brings the pattern out, against the usual."""
    forms: Sequence["Trace"] = ()
    """What each form of the pattern would do, where it has several: see `Thinking.forms`."""

    @classmethod
    def of_forms(cls, forms: Sequence["Trace"]) -> "Trace":
        if len(forms) == 1:
            return forms[0]
        given = sum(form.given for form in forms) / len(forms)
        return cls(given, any(form.shows for form in forms), forms[0].pull, forms)


class Thinking(Struct, frozen=True, kw_only=True):
    """A way of thinking: what it leads a child to answer, and what to do about it."""

    advice: Advice
    other_advice: Mapping[str, Advice] = {}
    """By the key of each deck that `advice` and its examples do not suit."""
    predicts: Mapping[type[Task], Callable[[Any], Trace | None]]
    """For each task that it can show in, all of one family. None where it has no say."""
    practice: Callable[[int], Setup]
    """For this many players, a game in which it comes up often."""
    workout: Course = Course(title="", tip="", sample=(), materials={})
    """What teaches a child out of it, with each of `decks`. Every `Pattern` has one."""
    kinds: Collection[Kind] = (Kind.TO_100,)
    """The numbers with which it can show."""
    forms: Mapping[Kind, int] = {}
    """How many forms it takes with a kind, if not one. A child keeps to one form, so right answers
    where only another could show do not count against the pattern."""
    decks: Collection[str] = ("",)
    """The keys of the decks with which it can be practised. `practice` chooses the usual one."""
    spares: tuple[Skill, ...] = ()
    """Skills of those tasks that it does no harm to."""
    also_harms: tuple[Skill, ...] = ()
    """Skills of tasks in which it leads to mistakes, though it does not say which."""

    @property
    def explains(self) -> set[Skill]:
        """A report that names the pattern gives no second reason for a weakness in these."""
        predicted = {skill for task in self.predicts for skill in task.skills}
        return predicted.union(self.also_harms) - set(self.spares)


def new_hands(deck: str, hand_size: int) -> Callable[[int], Setup]:
    """The practice for a way of comparing: short rounds, each with a new hand to sort."""
    return lambda _players: Setup("between", Options(hand_size=hand_size, rounds=4, deck=deck))


def many_sums(players: int) -> Setup:
    """The practice for a pattern of arithmetic."""
    options = Options(chips=2, end_at_first_out=True)
    return Setup("hundred", options, min_turns=TURNS_A_TABLE // players)
