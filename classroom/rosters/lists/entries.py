"""Turning rows into children, and saying why the other rows are not children."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from django.utils.translation import gettext as _

from classroom.rosters.lists import names
from classroom.rosters.lists.columns import EVERY_COLUMN, Columns, mostly_whole
from classroom.rosters.lists.headers import Kind
from classroom.rosters.lists.parts import Part, fill, is_our_download
from classroom.rosters.lists.sheets import ListError, Row
from classroom.rosters.models import NAME_LENGTH
from classroom.spelling import fold


@dataclass(frozen=True)
class Entry:
    name: str
    left_out: str = ""
    """Why this is probably not a child of the class. The teacher can overrule it."""


def entries_of(part: Part, columns: Columns) -> Iterator[Entry]:
    for row, entry in _Reader(part, columns).read():
        if len(entry.name) <= NAME_LENGTH:
            yield entry
        elif not entry.left_out:
            message = _("The name in row %(row)s is longer than %(most)s letters: “%(start)s…”.")
            raise ListError(
                message % {"row": row.number, "most": NAME_LENGTH, "start": entry.name[:20]}
            )


class _Reader:
    def __init__(self, part: Part, columns: Columns) -> None:
        self.part, self.columns = part, columns
        self.roles, self.statuses = part.headed(Kind.ROLE), part.headed(Kind.STATUS)
        self.ids, self.given = part.headed(Kind.ID), part.headed(Kind.GIVEN, Kind.NAME)
        self.maybe_whole = columns.name in part.headed(Kind.NAME, Kind.FULL, Kind.PERSON)
        self.preferred = columns.name in part.headed(Kind.PREFERRED)
        self.usual_fill = part.usual_fill
        self.outside = self._titles_and_footers()
        self.marked_as_staff = self._marked_as_staff() | _beside_staff_headings(part.rows)
        self.seen: set[tuple[str, ...]] = set()

    def read(self) -> Iterator[tuple[Row, Entry]]:
        for row in self.part.rows:
            if is_our_download(row):
                yield row, Entry(row[0])
            elif self.columns.name == EVERY_COLUMN:
                for cell in _listed(row):
                    if name := names.in_spoken_order(names.name_in(cell)):
                        yield row, Entry(name, _why_not(name, cell))
            elif name := self._name(row):
                yield row, Entry(name, self._why_not(row, name))

    def _name(self, row: Row) -> str:
        name = names.name_in(row[self.columns.name])
        if not name and self.preferred and self.given:
            name = names.name_in(row[self.given[0]])
        family = names.name_in(row[self.columns.surname])
        if not (name and family) or ((self.maybe_whole or self.preferred) and _has(name, family)):
            return names.in_spoken_order(name or family)
        if names.is_suffix(name):
            return f"{family} {name}"
        return names.joined(name, family)

    def _why_not(self, row: Row, name: str) -> str:
        cells = [row[self.columns.name], row[self.columns.surname]]
        if any(names.is_adult_role(row[x]) for x in self.roles) or row in self.marked_as_staff:
            return _("a teacher or another adult")
        if any(names.has_left(row[x]) for x in self.statuses):
            return _("has left the class")
        if any(map(names.is_adult, (name, *cells))):
            return _("a teacher or another adult")
        # A first name, a surname and the other columns too: a child, even one called Class.
        complete = all(cells) and fill(row) >= self.usual_fill > 2
        if row in self.outside or (not complete and names.is_title_or_total(name)):
            return _("a title or a note")
        ids = [row[x] for x in self.ids]
        if any(ids) and (name, *ids) in self.seen:
            return _("listed twice with the same number")
        self.seen.add((name, *ids))
        return ""

    def _marked_as_staff(self) -> set[Row]:
        """Rows with "Teacher" in another cell, unless it is in most, as under "Referred by"."""
        used = (self.columns.name, self.columns.surname)
        others = [x for x in range(self.part.width) if x not in used and self._may_hold_a_role(x)]
        marked = {
            row for row in self.part.rows for x in others if row[x] and names.is_staff_word(row[x])
        }
        return marked if len(marked) * 2 <= len(self.part.rows) else set()

    def _may_hold_a_role(self, column: int) -> bool:
        return not (self.part.header and names.is_staff_word(self.part.header[column]))

    def _titles_and_footers(self) -> set[Row]:
        """Rows far emptier than the table's, above it or set apart below it."""
        rows, usual = self.part.rows, self.usual_fill
        full = [y for y, row in enumerate(rows) if fill(row) > min(2, usual // 2)]
        if not full:
            return set()
        above = [] if self.part.header else rows[: full[0]]
        if usual == 1 and not self.part.header and len(rows) > 3:
            set_apart = rows[1].number > rows[0].number + 1 and rows[2].number == rows[1].number + 1
            whole = [mostly_whole([row.filled[0] for row in some]) for some in (rows[:1], rows[1:])]
            above = rows[:1] if set_apart and whole == [False, True] else []
        last = full[-1]
        while last + 1 < len(rows) and rows[last + 1].number == rows[last].number + 1:
            last += 1
        return {*above, *rows[last + 1 :]}


def _beside_staff_headings(rows: Sequence[Row]) -> set[Row]:
    """The names under "Teachers", and the one that shares a paragraph with "Teacher"."""
    paragraphs = groupby(enumerate(rows), key=lambda pair: pair[1].number - pair[0])
    staff: set[Row] = set()
    for _gap, numbered in paragraphs:
        paragraph = [row for _y, row in numbered]
        for y, row in enumerate(paragraph):
            if len(row.filled) > 1 or not names.is_staff_heading(row.filled[0]):
                continue
            if len(paragraph) == 2:
                staff.update(paragraph)
            elif re.search("(?i)(s|ler|staff):?$", row.filled[0]):
                staff.update(takewhile(_is_no_title, paragraph[y + 1 :]))
    return staff


def _is_no_title(row: Row) -> bool:
    return not names.is_title_or_total(row.filled[0])


def _why_not(name: str, cell: str) -> str:
    if names.is_adult(name) or names.is_adult(cell):
        return _("a teacher or another adult")
    if names.is_title_or_total(name):
        return _("a title or a note")
    return ""


def _has(name: str, family: str) -> bool:
    """Whether a name already has its surname."""
    if names.is_korean(name):
        return len(name) >= len(family) + 2 and name.startswith(family)
    whole, part = fold(name), fold(family)
    return whole.endswith(f" {part}") or whole.startswith((f"{part},", f"{part} "))


def _listed(row: Row) -> list[str]:
    """The names in a line such as "Ada, Ben and Cem."."""
    cells = row.filled
    last = re.sub(r"(?<=\w{3})\.$", "", cells.pop())
    return [*cells, *re.split(r"(?:^| )(?:and|ve|&) ", last)]
