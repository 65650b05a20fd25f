"""Telling live play each child's level and patterns, as their report has them."""

from collections.abc import Sequence

from classroom.learning.histories import histories_now
from classroom.live.learners import Needs
from classroom.reports.children import ChildReport, with_the_teachers_word
from classroom.rosters.models import Student


def needs_of(students: Sequence[Student]) -> dict[int, Needs]:
    everyone = with_the_teachers_word(students, histories_now(students))
    return {child.student.pk: _needs(child) for child in everyone}


def _needs(child: ChildReport) -> Needs:
    named = tuple((case.found.pattern, case.found.deck.key) for case in child.named)
    return Needs(child.level, named)
