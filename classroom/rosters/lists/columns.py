"""Which columns of a sheet hold the names."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from classroom.rosters.lists import headers, names
from classroom.rosters.lists.headers import Kind
from classroom.rosters.lists.sheets import Row

EVERY_COLUMN = -1
_SAMPLE = 100


@dataclass(frozen=True)
class Columns:
    name: int
    """The whole name or the first name. EVERY_COLUMN when each cell is a child."""
    surname: int | None = None


@dataclass(frozen=True)
class Guess:
    columns: Columns | None
    """None when the teacher has to choose."""
    doubt: str = ""


@dataclass(frozen=True)
class Part:
    """The rows under one header, or a whole sheet that has none."""

    header: Row | None
    rows: Sequence[Row]

    def headed(self, *kinds: Kind) -> list[int]:
        return [x for kind in kinds for x, found in enumerate(self._kinds) if found is kind]

    @cached_property
    def _kinds(self) -> list[Kind | None]:
        return [headers.kind_of(cell) for cell in self.header.cells] if self.header else []

    def values(self, column: int) -> list[str]:
        return [row[column] for row in self.rows[:_SAMPLE] if row[column]]

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    @property
    def usual_fill(self) -> int:
        fills = sorted(map(fill, self.rows))
        return fills[len(fills) // 2] if fills else 0


def fill(row: Row) -> int:
    """How much a row holds, counting the number or bullet before a name."""
    return len(row.filled) + names.is_marked(row.filled[0])


def parts_of(rows: Sequence[Row]) -> list[Part]:
    """A sheet cut at its headers. What stands above the first is not in any part."""
    strengths = [headers.strength(row) for row in rows[:_SAMPLE]]
    start = next((y for y in range(len(strengths)) if _heads(rows, strengths, y)), None)
    if start is None:
        return [Part(None, rows)]
    cuts = [start] + [y for y in range(start + 1, len(rows)) if _heads_again(rows[y], rows[start])]
    ends = [*cuts[1:], len(rows)]
    return [Part(rows[cut], rows[cut + 1 : end]) for cut, end in zip(cuts, ends, strict=True)]


def _heads(rows: Sequence[Row], strengths: list[int], y: int) -> bool:
    if strengths[y] != 1:
        return strengths[y] > 1
    # A lone "Students" may be a title over a fuller header, or over a table that has none.
    below = Part(None, rows[y + 1 :])
    is_title = len(rows[y].filled) == 1 and headers.kind_of(rows[y].filled[0]) is Kind.PERSON
    is_role = any(row[0] == rows[y][0] and row.cells != rows[y].cells for row in below.rows[:5])
    return (
        not (is_role and headers.kind_of(rows[y][0]) is Kind.PERSON)
        and max(strengths[y : y + 10]) == 1
        and not (is_title and below.width > len(rows[y].cells))
        and sum(len(row.filled) == len(rows[y].filled) for row in rows[:y]) <= len(below.rows) + 3
    )


def _heads_again(row: Row, first: Row) -> bool:
    strength = headers.strength(row)
    return row.cells == first.cells or (strength > 1 and strength * 2 > len(row.filled))


def guess(part: Part, *, prose: bool) -> Guess:
    if prose and part.header and len(part.header.cells) == 1 < part.width:
        return _by_contents(part, prose=prose)
    return _by_headings(part) or _by_contents(part, prose=prose)


def _by_headings(part: Part) -> Guess | None:
    def holding_names(*kinds: Kind) -> list[int]:
        # 성 heads surnames, but also genders; "Student" heads names, but also numbers.
        return [
            x
            for x in part.headed(*kinds)
            if any(names.name_in(cell) and not names.is_gender(cell) for cell in part.values(x))
            and not all(map(names.is_adult_role, part.values(x)))
        ]

    given, family = holding_names(Kind.GIVEN), holding_names(Kind.FAMILY)
    full, name = holding_names(Kind.FULL), holding_names(Kind.NAME)
    preferred, person = holding_names(Kind.PREFERRED), holding_names(Kind.PERSON)
    if family and (first := given or ([] if full else name or preferred or person)):
        columns = Columns(first[0], family[0])
    elif first := full or name or person or given or preferred or family:
        columns = Columns(first[0])
    else:
        return None
    assert part.header
    if len(first) > 1 and not side_by_side(part):
        doubt = _("More than one column is headed as names. We used “%(heading)s”, the first.")
        return Guess(columns, doubt % {"heading": part.header[first[0]]})
    if preferred and columns.name not in preferred:
        doubt = _("The list also has “%(heading)s”. Choose that column to use those names.")
        return Guess(columns, doubt % {"heading": part.header[preferred[0]]})
    return Guess(columns)


def side_by_side(part: Part) -> list[Part]:
    """The halves of a list that is folded to fit a page: No, Name, No, Name."""
    if part.header is None:
        return []
    cells = part.header.cells
    starts = [x for x, cell in enumerate(cells) if cell == part.header.filled[0]]
    spans = list(zip(starts, [*starts[1:], len(cells)], strict=True))
    headings = {tuple(filter(None, cells[start:end])) for start, end in spans}
    if len(spans) < 2 or len(headings) > 1 or len(headings.pop()) < 2:
        return []
    return [
        Part(
            Row(part.header.number, cells[start:end]),
            [
                Row(row.number, row.cells[start:end])
                for row in part.rows
                if any(row.cells[start:end])
            ],
        )
        for start, end in spans
    ]


def _by_contents(part: Part, *, prose: bool) -> Guess:
    rows = [row for row in part.rows[:_SAMPLE] if not _is_remark(row)]
    only_names = all(names.could_be_name(cell) for row in rows for cell in row.filled)
    widths = {len(row.cells) for row in rows}
    widest = max(widths, default=0)
    if only_names and len(rows) == 1 and (prose or len(rows[0].filled) > 2):
        return Guess(Columns(EVERY_COLUMN))
    if only_names and prose and widest > 1 and (widest > 2 or _are_whole_names(rows)):
        return Guess(Columns(EVERY_COLUMN))

    usual = Part(None, rows).usual_fill
    body = Part(None, [row for row in rows if fill(row) * 2 > usual])
    found = [x for x in range(widest) if _holds_names(body, x)]
    varied = [x for x in found if len(set(body.values(x))) > max(1, len(body.rows) // 4)]
    found = varied or found
    if only_names and prose and widest == 2:
        doubt = _("We read “%(line)s” as a surname, then a first name.")
        line = next(", ".join(row.cells) for row in rows if len(row.cells) == 2)
        return Guess(Columns(1, 0), doubt % {"line": line})
    if len(found) <= 1:
        return Guess(Columns(found[0] if found else 0))
    if len(found) == 2 and not any(_mostly_whole(body.values(x)) for x in found):
        one, other = found
        if all(map(names.is_korean, body.values(one))):
            return Guess(Columns(other, one))
        doubt = _("The list has no headings. We read the first name first, then the surname.")
        return Guess(Columns(one, other), doubt)
    return Guess(
        None, _("Several columns could be the children's names, and no heading says which.")
    )


def _is_remark(row: Row) -> bool:
    text = " ".join(row.filled)
    few = len(row.filled) <= 2 and not any(map(names.could_be_name, row.filled[1:]))
    return few and names.is_title_or_total(names.name_in(row.filled[0]) or text)


def _holds_names(part: Part, column: int) -> bool:
    return sum(map(names.could_be_name, part.values(column))) * 2 > len(part.rows)


def _mostly_whole(cells: list[str]) -> bool:
    named = [names.name_in(cell) for cell in cells]
    whole = sum(" " in name or (names.is_korean(name) and len(name) > 2) for name in named)
    return whole * 4 > len(cells) * 3


def _are_whole_names(rows: list[Row]) -> bool:
    """Whether lines such as "Ada Lin, Ben Roy" name two children each, and not one."""
    pairs = [cell for row in rows if len(row.filled) == 2 for cell in row.filled]
    alone = [row.filled[0] for row in rows if len(row.filled) == 1]
    first_names_only = bool(alone) and len(alone) * 2 >= len(rows) and not _mostly_whole(alone)
    return _mostly_whole(pairs) or first_names_only
