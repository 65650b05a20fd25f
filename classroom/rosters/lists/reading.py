"""Finding a class in a file's sheets, with whatever the teacher has chosen."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from xlsxwriter.utility import xl_col_to_name

from classroom.rosters.lists import group_columns, group_lines, names
from classroom.rosters.lists.columns import EVERY_COLUMN, Columns, guess
from classroom.rosters.lists.entries import Entry, entries_of, titles_in
from classroom.rosters.lists.headers import Kind
from classroom.rosters.lists.sheet_parts import Part, is_our_download, parts_of, side_by_side
from classroom.rosters.lists.sheets import ListError, Row, Sheet
from classroom.rosters.lists.trailing_numbers import without_numbers

_MOST_OFFERED = 60
_MOST_QUOTED = 10


@dataclass(frozen=True)
class Choice:
    """What the teacher has settled. Anything else is guessed."""

    sheet: int | None = None
    columns: Columns | None = None
    only_class: str = ""


@dataclass(frozen=True)
class Reading:
    entries: list[Entry]
    doubts: list[str]
    choice: Choice
    """What was used. It has no columns, and there are no entries, until the teacher picks one."""
    sheets: dict[int, str]
    columns: dict[int, str]
    classes: list[str]
    """These three are what the teacher can choose among."""

    @property
    def names(self) -> list[str]:
        return [entry.name for entry in self.entries if not entry.left_out]


def read(sheets: Sequence[Sheet], choice: Choice | None = None) -> Reading:
    choice = choice or Choice()
    parts = {number: parts_of(sheet.rows) for number, sheet in enumerate(sheets) if sheet.rows}
    if not parts:
        raise ListError(_("The list is empty."))
    doubts = []
    likely = _likeliest(sheets, parts)
    number = choice.sheet if choice.sheet is not None and choice.sheet in parts else likely[0]
    sheet = sheets[number]
    if len(likely) > 1 and choice.sheet != number:
        doubt = _("More than one sheet has names. We used “%(sheet)s”, the first.")
        doubts.append(doubt % {"sheet": sheet.title})

    titles = {number: sheets[number].title for number in parts}
    parts[number] = [without_numbers(part) for part in parts[number]]
    main = max(parts[number], key=lambda part: len(part.rows))
    every = choice.columns is None or choice.columns.name == EVERY_COLUMN
    may_be_grouped = every and not is_our_download(sheet.rows[-1])
    if may_be_grouped and (groups := group_columns.read(sheet) or group_lines.read(sheet)):
        doubts += [] if choice.columns else groups.doubts
        return Reading(
            groups.entries,
            doubts + _second_looks(groups.entries),
            Choice(number, Columns(EVERY_COLUMN)),
            sheets=titles,
            columns=_described(main) if groups.can_choose else {},
            classes=[],
        )

    guessed = guess(main, prose=sheet.prose)
    # The form sends back the last preview's columns, which may have been for another list.
    lone_line = every and len(main.rows) == 1 and choice.columns == guessed.columns
    if guessed.doubt and (lone_line or not choice.columns):
        doubts.append(guessed.doubt)
    classes = sorted({_class_of(part, row) for part in parts[number] for row in part.rows} - {""})
    only_class = choice.only_class if choice.only_class in classes else ""
    if len(classes) > 1 and not only_class:
        doubts.append(_("The list has children of more than one class. We used them all."))

    header = parts[number][0].header
    above = [row for row in sheet.rows if header and row.number < header.number]
    entries = titles_in(above) if choice.columns or guessed.columns else []
    for whole in parts[number]:
        rows = [row for row in whole.rows if not only_class or _class_of(whole, row) == only_class]
        part = Part(whole.header, rows)
        picked = choice.columns if choice.columns != guessed.columns else None
        for half in [part] if picked else side_by_side(part) or [part]:
            same = half.header == main.header
            columns = picked or (guessed if same else guess(half, prose=sheet.prose)).columns
            entries += entries_of(half, columns) if columns else []
    return Reading(
        entries,
        doubts + _second_looks(entries),
        Choice(number, choice.columns or guessed.columns, only_class),
        sheets=titles,
        columns=_described(main),
        classes=classes,
    )


def _second_looks(entries: Sequence[Entry]) -> list[str]:
    """One sentence for each kind of doubt about the names that were kept."""
    quoted: dict[str, list[str]] = {}
    for entry in entries:
        if entry.doubt:
            quoted.setdefault(entry.doubt.advice, []).append(f"“{entry.doubt.line[:100]}”")
    return [
        advice % {"lines": ", ".join(lines[:_MOST_QUOTED] + ["…"] * (len(lines) > _MOST_QUOTED))}
        for advice, lines in quoted.items()
    ]


def _likeliest(sheets: Sequence[Sheet], parts: dict[int, list[Part]]) -> list[int]:
    """The sheets most like a class list: not about staff, with a header, and with names."""

    def likeness(number: int) -> tuple[bool, bool, bool]:
        rows = [row for part in parts[number] for row in part.rows[:_MOST_OFFERED]]
        named = sum(any(map(names.could_be_child, row.filled)) for row in rows)
        headed = parts[number][0].header is not None and named > 0
        return not names.is_adult_role(sheets[number].title), headed, named > 1

    likenesses = {number: likeness(number) for number in parts}
    best = max(likenesses.values())
    return [number for number in parts if likenesses[number] == best]


def _class_of(part: Part, row: Row) -> str:
    return " ".join(filter(None, (row[x] for x in part.headed(Kind.CLASS))))


def _described(part: Part) -> dict[int, str]:
    """The columns with words in them, each by its letter, heading and first few cells."""
    described = {}
    for x in range(min(part.width, _MOST_OFFERED)):
        if cells := [name for name in map(names.name_in, part.values(x)) if name][:3]:
            heading = part.header[x] if part.header else ""
            described[x] = f"{xl_col_to_name(x)} {heading}".strip() + f": {', '.join(cells)}"[:40]
    if len(described) > 1:
        described[EVERY_COLUMN] = _("Every column: each cell is a child")
    return described
