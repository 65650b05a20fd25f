"""The rows of the three spreadsheets. The first row of each is its header."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from classroom import spreadsheets
from classroom.i18n.numbers import written
from classroom.learning.selection import Selection, evidence_players
from classroom.live.models import Attempt, Player, RangeChoice, Session
from classroom.reports.children import Case, ChildReport, children
from classroom.reports.coverage import filters_in_words, unread_in_words
from classroom.rosters.emblems import emblem_name
from classroom.rosters.models import SchoolClass, Student
from classroom.rosters.students import register
from classroom.spreadsheets.workbooks import MANY_ROWS, Cell, Sheet, Verbatim
from games.counts import COUNTED, SKILLS
from games.decks import EVERY_DECK, Deck
from games.learner.topics import deck_for
from games.records import FORMAT
from games.registry import RULES
from games.tasks import TASKS, Answer
from games.tasks.base import in_a_cell

Row = Sequence[Cell]

WHOLE_NUMBER = re.compile(r"−?[0-9]+")
OTHER_CARD = re.compile(r"[0-9]+(?:[./][0-9]+|%)")


def summaries(school_class: SchoolClass, selection: Selection) -> Iterator[Row]:
    counted = {name: _(heading) for name, heading in COUNTED.items() if heading}
    # These came after the first release, whose columns keep their places.
    later = [name for task in TASKS.values() if task.only_together for name in task.counted]
    at_the_end = {name: counted.pop(name) for name in later if name in counted}
    yield [
        *_who_header(),
        _("Games"),
        _("Of those, practice"),
        *counted.values(),
        _("Average width"),
        _("Average narrowest"),
        _("May be"),
        _("Gone"),
        _("Not checked lately"),
        _("Also needs help"),
        _("Attempts with support"),
        *at_the_end.values(),
        _("Deck"),
        _("Level"),
    ]
    everyone = children(register(school_class), selection)
    for child in (each for whole in everyone for each in whole.by_deck or [whole]):
        counts = child.counts
        yield [
            *_who(school_class, child.student),
            child.play.games,
            child.play.practice_games,
            *map(counts.named, counted),
            *((counts.mean_width, counts.mean_narrowest) if counts.choices else (None, None)),
            *(_titles(cases, child.deck) for cases in (child.named, child.gone, child.unchecked)),
            _worries(child),
            child.play.supported,
            *map(counts.named, at_the_end),
            _(child.deck.name) if child.play.games else None,
            _(child.level.label) if child.level else None,
        ]


def _worries(child: ChildReport) -> str:
    reasons = " ".join(child.worries)
    if reasons and child.play.lately != child.counts:
        return _("In their last three weeks of play: %(reasons)s") % {"reasons": reasons}
    return reasons


def _titles(cases: Iterable[Case], deck: Deck) -> str:
    return "; ".join(_title(case) for case in cases if deck in case.found.seen_with)


def _title(case: Case) -> str:
    title = _(case.advice.title)
    return f"{title} ({_('Perhaps gone')})" if case.found.fading else title


def attempts(school_class: SchoolClass, selection: Selection) -> Iterator[Row]:
    itemised = [name for task in TASKS.values() for name in task.itemised]
    yield [
        *_where_header(),
        _("Skill"),
        _("Shown"),
        _("Answered"),
        _("Right answer"),
        _("Right"),
        _("Milliseconds"),
        *(_(COUNTED[name] or name) for name in itemised),
        _("Wrong way round"),
        _("With support"),
        _("Deck"),
    ]
    decks = _deck_names()
    skills, no_skill = {skill: _(skill.label) for skill in SKILLS}, _("No arithmetic: not counted")
    # As text, which msgspec reads several times faster than Django reads JSON.
    found = selection.findings(Attempt, _players(school_class)).annotate(
        text=Cast("answer_data", TextField())
    )
    read = msgspec.json.Decoder(Answer).decode
    located = _located(
        found, school_class, "text", "took_ms", "supported", "game__deck", "game__key"
    )
    for where, (text, took, supported, deck, key) in located:
        answer: Answer = read(text)
        if not deck and RULES[key].alone:
            deck = deck_for(answer).key
        counts = answer.counts()
        yield [
            *where,
            skills[skill] if (skill := answer.skill) else no_skill,
            *(map(_cards, answer.cells()) if deck else answer.cells()),
            int(answer.right),
            took,
            *map(counts.get, itemised),
            _cards("; ".join(map(in_a_cell, answer.drops))),
            int(supported),
            decks[deck],
        ]


def ranges(school_class: SchoolClass, selection: Selection) -> Iterator[Row]:
    columns = {
        "drawn": _("Card drawn"),
        "played": _("Card played"),
        "closest": _("Closest card"),
        "width": _("Width"),
        "narrowest": _("Narrowest"),
        "given": _("Cards given up"),
        "hand_size": _("Cards in hand"),
    }
    yield [*_where_header(), *columns.values(), _("Was a choice"), _("With support"), _("Deck")]
    decks = _deck_names()
    found = selection.findings(RangeChoice, _players(school_class))
    located = _located(found, school_class, *columns, "supported", "deck")
    for where, (*values, supported, deck) in located:
        yield [*where, *map(_cards, values), int(values[-1] > 1), int(supported), decks[deck]]


def _cards(cell: Cell) -> Cell:
    """A whole number that stands alone is a number. Other cards stay as the child saw them."""
    if not isinstance(cell, str) or not cell:
        return cell
    if WHOLE_NUMBER.fullmatch(cell):
        return int(cell.replace("−", "-"))
    text = OTHER_CARD.sub(lambda card: written(card[0]), cell)
    return Verbatim(text) if OTHER_CARD.fullmatch(cell) else text


def _deck_names() -> dict[str, str]:
    return {deck.key: _(deck.name) for deck in EVERY_DECK}


def _players(school_class: SchoolClass) -> QuerySet[Player]:
    return evidence_players().filter(student__school_class=school_class)


def _who_header() -> Row:
    return _("Class"), _("Student"), _("Emblem")


def _who(school_class: SchoolClass, student: Student) -> Row:
    return class_label(school_class), student.name, emblem_name(student.emblem)


def class_label(school_class: SchoolClass) -> str:
    if school_class.simulated:
        return _("%(name)s (simulated)") % {"name": school_class.name}
    return school_class.name


def _where_header() -> Row:
    return *_who_header(), _("Time"), _("Session"), _("Game"), _("Game number"), _("Move")


def _located(
    found: QuerySet[Any], school_class: SchoolClass, *columns: str
) -> Iterator[tuple[Row, list[Any]]]:
    """Each finding's cells under `_where_header`, and its values for `columns`."""
    who = {student.pk: _who(school_class, student) for student in school_class.students.all()}
    kinds = {kind.value: str(kind.label) for kind in Session.Kind}
    games = {key: _(rules.name) for key, rules in RULES.items()}
    zone = timezone.get_current_timezone()
    context = ("player__student", "at", "player__session__kind", "game__key", "game", "move_number")
    readable = found.filter(player__student__in=who, game__format__lte=FORMAT)
    in_order = readable.order_by("at", "game", "move_number")
    rows = in_order.values_list(*context, *columns).iterator()
    for student, at, kind, key, game, move, *values in rows:
        # Excel reads no time that has a zone or microseconds.
        time = at.astimezone(zone).replace(tzinfo=None, microsecond=0)
        yield (*who[student], time, kinds[kind], games[key], game, move), values


class Export(NamedTuple):
    title: str
    rows: Callable[[SchoolClass, Selection], Iterator[Row]]
    one_row_for: type[Attempt] | type[RangeChoice] | None = None

    def is_long(self, school_class: SchoolClass, selection: Selection) -> bool:
        if self.one_row_for is None:
            return False
        model: Any = self.one_row_for
        return selection.findings(model, _players(school_class))[MANY_ROWS:].exists()

    def name(self, school_class: SchoolClass, selection: Selection) -> str:
        """A CSV file has nowhere but its name to say what it covers."""
        limits = ", ".join(_limits(school_class, selection))
        return " - ".join(filter(None, [class_label(school_class), _(self.title), limits]))

    def file(
        self, class_id: int, selection: Selection, extension: str, separator: str = ","
    ) -> Iterator[bytes]:
        school_class = SchoolClass.objects.get(pk=class_id)
        limits = [[words] for words in _limits(school_class, selection)]
        about = Sheet(_("Filter"), [[_("This file covers only:")], *limits]) if limits else None
        rows = self.rows(school_class, selection)
        return spreadsheets.chunks(rows, _(self.title), extension, separator, about)


def _limits(school_class: SchoolClass, selection: Selection) -> list[str]:
    return filters_in_words(selection) + unread_in_words(_players(school_class))


EXPORTS = {
    "summaries": Export(gettext_noop("Summaries"), summaries),
    "attempts": Export(gettext_noop("Attempts"), attempts, Attempt),
    "ranges": Export(gettext_noop("Ranges"), ranges, RangeChoice),
}
