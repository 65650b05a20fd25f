"""A child as the reports see them: their history, with the teacher's word laid over it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from django.utils import translation
from django.utils.translation import gettext

from classroom.learning.histories import (
    LATELY_WEEKS,
    DeckPlay,
    FoundPattern,
    History,
    Week,
    histories,
)
from classroom.learning.selection import Selection
from classroom.reports.models import Dismissal, Overrule
from classroom.rosters.models import Student
from games.counts import Counts
from games.decks import PRINTED, Deck, ten_thousand, thousand
from games.learner.levels import Level
from games.needing_help import worries
from games.patterns import Advice, Pattern, Status, advice_for
from games.patterns.outcome import deck_to_clear

TO_JUDGE = 10
"""With fewer attempts than this, saying nothing of a child would look like good news."""
_LEVELS = {thousand.DECK: Level.TO_1000, ten_thousand.DECK: Level.TO_10000}


class Case(NamedTuple):
    """One pattern in one child."""

    student: Student
    found: FoundPattern

    @property
    def advice(self) -> Advice:
        return advice_for(self.found.pattern, self.found.deck.key)

    @property
    def deck_to_teach(self) -> str:
        return deck_to_clear(self.found.pattern, self.found.deck.key, self.found.stage)

    @property
    def may_be(self) -> str:
        return gettext(self.advice.may_be) % {"name": self.student.name}

    @property
    def for_parents(self) -> str:
        return gettext(self.advice.for_parents) % {"name": self.student.name}


@dataclass(frozen=True)
class ChildReport:
    """The patterns come from all of a child's play. The figures and the worries are `deck`'s."""

    student: Student
    history: History
    dismissed: dict[Pattern, Deck]
    """Each with the deck that it was seen with, on which its title can depend."""
    deck: Deck = PRINTED
    overrule: Overrule | None = None

    @property
    def level(self) -> Level | None:
        """The teacher's word, whatever the filters. Else the model's."""
        return Level(self.overrule.level) if self.overrule else self.history.standing.level

    @property
    def ready_for_more(self) -> bool:
        """Never said of a child who is also said to need help."""
        standing = self.history.standing
        if self.named or self.worrying or not self.level:
            return False
        return standing.outgrows(self.level) if self.overrule else standing.ready_for_more

    def with_deck(self, deck: Deck) -> "ChildReport":
        return replace(self, deck=deck)

    @cached_property
    def by_deck(self) -> list["ChildReport"]:
        """One for each deck that the child played."""
        return [self.with_deck(deck) for deck in self.history.decks]

    @property
    def latest_first(self) -> list["ChildReport"]:
        return sorted(self.by_deck, key=lambda each: -each.play.latest_game)

    @cached_property
    def play(self) -> DeckPlay:
        return self.history.decks.get(self.deck) or DeckPlay()

    @property
    def counts(self) -> Counts:
        return self.play.counts

    @property
    def weeks(self) -> list[Week]:
        return [week for week in self.history.weeks if week.level.deck == self.deck.key]

    @property
    def known(self) -> bool:
        return sum(each.counts.skill_attempts for each in self.by_deck) >= TO_JUDGE

    @property
    def worrying(self) -> list["ChildReport"]:
        """One for each deck with which the child needs help."""
        return [each for each in self.by_deck if each.worries]

    @property
    def named(self) -> list[Case]:
        return self._cases("named")

    @property
    def unchecked(self) -> list[Case]:
        return self._cases("unchecked")

    @property
    def gone(self) -> list[Case]:
        return self._cases("gone")

    @cached_property
    def worries(self) -> list[str]:
        """A pattern that was seen with decimals does not explain trouble with fractions."""
        cases = self.named + self._gone_lately
        here = [case.found for case in cases if self.deck in case.found.seen_with]
        explained = {skill for found in here for skill in found.pattern.thinking.explains}
        return worries(self.play.lately, translation, explained, bool(self.play.supported))

    @property
    def at_their_edge(self) -> bool:
        """This deck has larger numbers, which the child is working on or has only just passed."""
        level, shown = _LEVELS.get(self.deck), self.history.standing.level
        if level is None:
            return False
        return self.level is level or (shown is not None and shown.step == level.step + 1)

    @property
    def _gone_lately(self) -> list[Case]:
        """Their mistakes are still in the weeks that "needs help" looks at."""
        lately = sorted({week.monday for week in self.history.weeks})[-LATELY_WEEKS:]
        return [case for case in self.gone if lately and case.found.last_day >= lately[0]]

    def _cases(self, status: Status) -> list[Case]:
        return [
            Case(self.student, found)
            for found in self.history.patterns
            if found.status == status and found.pattern not in self.dismissed
        ]


def children(students: Sequence[Student], selection: Selection) -> list[ChildReport]:
    return with_the_teachers_word(students, histories(students, selection))


def with_the_teachers_word(
    students: Sequence[Student], found: Mapping[int, History]
) -> list[ChildReport]:
    overrules = Overrule.objects.in_bulk([student.pk for student in students])
    dismissals = Dismissal.objects.filter(student__in=students).order_by("pk")
    dismissed: dict[int, dict[Pattern, Deck]] = defaultdict(dict)
    for student, name in dismissals.values_list("student", "pattern"):
        decks = (each.deck for each in found[student].patterns if each.pattern == name)
        dismissed[student][Pattern(name)] = next(decks, PRINTED)
    return [
        ChildReport(it, found[it.pk], dismissed[it.pk], overrule=overrules.get(it.pk))
        for it in students
    ]


class Span(NamedTuple):
    """The play that a report rests on."""

    first_day: date
    last_day: date
    has_practice: bool


def span(everyone: Sequence[ChildReport]) -> Span | None:
    played = [child.history for child in everyone]
    days = [day for each in played for day in (each.first_day, each.last_day) if day]
    if not days:
        return None
    practice = any(play.practice_games for each in played for play in each.decks.values())
    return Span(min(days), max(days), practice)
