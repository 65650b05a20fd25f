"""The class's goal: right answers fill a hundred square, and each full square adds a piece."""

from collections.abc import Sequence
from datetime import timedelta
from functools import cache
from random import Random
from typing import NamedTuple

from django.utils.translation import gettext_noop

from classroom.live.models import Session

SQUARE = 100
SCENES = {
    "sea": gettext_noop("Under the sea"),
    "space": gettext_noop("Space"),
    "jungle": gettext_noop("The jungle"),
    "castle": gettext_noop("The castle"),
    "volcano": gettext_noop("The land of dinosaurs"),
    "town": gettext_noop("Around town"),
}
"""Each has a drawing in static/pictures/."""

COLUMNS = {12: 4, 50: 10, 100: 10, 150: 15, 200: 20, 300: 20, 400: 20, 500: 25, 600: 30}
"""The numbers of pieces that a picture can have, and how many lie in a row."""
QUICK_PIECES, USUAL_PIECES = 12, 100
TERM = timedelta(weeks=12)
ANSWERS_A_TERM = {True: 1200, False: 500}
"""For one child, with and without everyone answering: 24 lessons, each with 20 minutes of play."""


class Scene(NamedTuple):
    key: str
    name: str

    @property
    def path(self) -> str:
        return f"pictures/{self.key}.svg"


class Picture(NamedTuple):
    finished_before: int
    pieces: int
    placed: int

    @property
    def scene(self) -> Scene:
        return _scene(self.finished_before)

    @property
    def earlier(self) -> list[Scene]:
        return [_scene(number) for number in range(self.finished_before)]

    @property
    def finished(self) -> bool:
        return self.placed == self.pieces

    @property
    def columns(self) -> int:
        return COLUMNS[self.pieces]

    @property
    def rows(self) -> int:
        return self.pieces // self.columns

    @property
    def cover(self) -> str:
        """An SVG path over the missing pieces."""
        return self._outline(_order(self.pieces)[self.placed :])

    @property
    def newest(self) -> str:
        return self._outline(_order(self.pieces)[: self.placed][-1:])

    def _outline(self, places: Sequence[int]) -> str:
        return "".join(f"M{at % self.columns} {at // self.columns}h1v1h-1z" for at in places)


def picture_at(right: int, sizes: Sequence[int]) -> Picture:
    """A finished picture stays up until the next one has its first piece."""
    finished, placed = 0, right // SQUARE
    while placed > _size(sizes, finished):
        placed -= _size(sizes, finished)
        finished += 1
    return Picture(finished, _size(sizes, finished), placed)


def sizes_for(lesson: Session, latest: Session | None) -> list[int]:
    """A new lesson's `picture_pieces`. A picture keeps its size once it has a piece."""
    if lesson.school_class.quick:
        return [QUICK_PIECES]
    sizes = latest.picture_pieces if latest else []
    now = picture_at(lesson.right_before, sizes)
    begun = now.finished_before + 1 if sizes and now.placed else 0
    squares = _answers_in_a_term(lesson, known_pace=bool(begun)) / SQUARE
    fitting = min(sorted(COLUMNS.keys() - {QUICK_PIECES}), key=lambda size: abs(size - squares))
    return [*(_size(sizes, number) for number in range(begun)), fitting]


def _answers_in_a_term(lesson: Session, known_pace: bool) -> float:
    school_class = lesson.school_class
    lately = school_class.sessions.filter(
        kind=Session.Kind.LESSON, opened_at__gte=lesson.opened_at - TERM
    )
    first = lately.last() if known_pace else None
    if first and (span := lesson.opened_at - first.opened_at) >= TERM / 3:
        return (lesson.right_before - first.right_before) * (TERM / span)
    # The card games that follow a check-up have everyone answering, unless the teacher says not.
    together = lesson.setup.options.together or lesson.setup.rules.alone
    return school_class.students.count() * ANSWERS_A_TERM[together]


def _size(sizes: Sequence[int], number: int) -> int:
    return sizes[min(number, len(sizes) - 1)] if sizes else USUAL_PIECES


def _scene(number: int) -> Scene:
    return Scene(*list(SCENES.items())[number % len(SCENES)])


@cache
def _order(pieces: int) -> list[int]:
    """Scattered, and the same on every screen: Python promises only `random()` to stay as it is."""
    random = Random(pieces)
    return sorted(range(pieces), key=lambda _place: random.random())
