"""What every workout holds."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from msgspec import Struct

from games.alone import Help
from games.cards import Card
from games.questions import Question

STEPS = range(5)
"""How hard a question is."""

Maker = Callable[[Random, int], Question]
"""Makes a question for a step."""
Pool = Callable[[Random, int], Sequence[Card]]
"""For a step, cards of different values from which one question takes its own."""


class Material(Struct, frozen=True):
    """A course's questions with one deck."""

    examples: Sequence[Question]
    """Chosen to suit the pictures of static/js/child/examples/."""
    practice: Maker
    """A pattern's workout keeps those that the pattern gets wrong."""
    contrast: Maker | None = None
    """It keeps those that the pattern gets right, so that doing the opposite does not pay."""


class Course(Struct, frozen=True, kw_only=True):
    title: str
    """Untranslated, for a child. It names the idea, and never a level or a fault."""
    tip: str
    """Untranslated: one sentence for the child's printed sheet."""
    sample: tuple[Card, ...]
    """For its tile. Text that is no card, such as "+6", is shown as written."""
    helps: Sequence[Help] = ("blocks",)
    """Taken in turn by the questions that have help."""
    materials: Mapping[str, Material]
    """By the key of the deck. The first is the usual one."""
