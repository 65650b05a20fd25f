"""One child's parts of the dashboard."""

from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from classroom.live.dashboard.page_parts import Part, Parts
from classroom.live.dashboard.rows import DashboardRow, Figures
from classroom.live.lesson.labels import numbers_label
from classroom.live.models import Session
from classroom.live.play.finding_rows import AttemptRow, RangeRow
from games.alone import Checkup, Workout
from games.counts import Counts
from games.decks import deck_named
from games.tasks.base import Column


class Layout(NamedTuple):
    """What a child's parts depend on that the next deal can change."""

    columns: list[Column]
    mixed: bool
    """Whether the session has several decks, so that each figure must say which it is for."""

    def name_of(self, deck: str, highest: int | None = None) -> str:
        return numbers_label(deck_named(deck), highest) if self.mixed else ""


class Section(NamedTuple):
    layout: Layout
    parts: Parts
    lines: dict[str, Part]
    """The child's line in a table's card, for each deck played."""
    blank_line: Part


_sections: WeakKeyDictionary[DashboardRow, Section] = WeakKeyDictionary()
"""A child's parts are most of a page, so they are listed once for each change to that child."""


def dashboard_part(template: str, **values: Any) -> Part:
    return Part(f"dashboard/{template}", values)


def part_name(finding: AttemptRow | RangeRow) -> str:
    kind = "mistake" if isinstance(finding, AttemptRow) else "range"
    return f"{kind}-{finding.game_id}-{finding.move_number}"


def section_of(session: Session, row: DashboardRow, layout: Layout) -> Section:
    section = _sections.get(row)
    if section is None or section.layout != layout:
        lines = {deck: _line(session, row, it, layout) for deck, it in row.by_deck.items()}
        blank = _line(session, row, Figures(), layout)
        section = _sections[row] = Section(layout, _parts(session, row, layout), lines, blank)
    return section


def _line(session: Session, row: DashboardRow, figures: Figures, layout: Layout) -> Part:
    counts = figures.counts
    return dashboard_part(
        "row",
        player=row.player,
        cells=[counts.under(column) for column in layout.columns],
        ended=session.ended,
        hints=counts.hints,
        timeouts=counts.timeouts,
        supported=figures.supported,
    )


def _parts(session: Session, row: DashboardRow, layout: Layout) -> Parts:
    player, lesson_id = row.player, session.kind == Session.Kind.LESSON and session.pk
    by_deck = (layout.mixed and bool(row.by_deck)) or bool(row.checkup or row.workouts)
    played = any(figures.counts != Counts() for figures in row.by_deck.values())
    parts = {
        f"child-{player.pk}": dashboard_part(
            "child",
            player=player,
            lesson_id=lesson_id,
            ended=session.ended,
            for_neither=player.paired and played,
            by_deck=by_deck,
        )
    }
    if not by_deck:
        parts[f"counts-{player.pk}"] = _counts(row.counts, row.supported)
    findings: Parts = {}
    listed = [(deck, layout.name_of(deck, it.highest), it) for deck, it in row.by_deck.items()]
    if row.workouts:
        listed.append((Workout.key, gettext(Workout.name), row.workouts))
    if checkup := row.checkup:
        figures = Figures(checkup.counts, checkup.supported, checkup.mistakes)
        listed.append((Checkup.key, gettext(Checkup.name), figures))
    # A mistake on the wall would tell a check-up's children what is right.
    wall_id = (session.ended or session.setup.game != Checkup.key) and lesson_id
    # A template's loop would take longer over a lesson's findings than the new one does.
    places = []
    for key, heading, figures in listed:
        if by_deck:
            name = f"counts-{player.pk}-{key}"
            parts[name] = _counts(figures.counts, figures.supported, heading)
            places.append(f'<p class="soft small counts" id="{name}" data-part="{name}"></p>')
        shown: list[AttemptRow | RangeRow] = [*figures.mistakes, *figures.ranges]
        for finding in shown:
            name = part_name(finding)
            mistake = isinstance(finding, AttemptRow)
            kind, style = ("mistake", "mistake") if mistake else ("range", "choice")
            findings[name] = dashboard_part(kind, finding=finding, lesson_id=wall_id)
            places.append(
                f'<div class="finding {style}" id="{kind}-{finding.pk}" data-part="{name}"></div>'
            )
    parts[f"work-{player.pk}"] = dashboard_part("work", findings=SafeString("".join(places)))
    return parts | findings


def _counts(counts: Counts, supported: int, deck: str = "") -> Part:
    return dashboard_part("counts", f=counts, supported=supported, deck=deck)
