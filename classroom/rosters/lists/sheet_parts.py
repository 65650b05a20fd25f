"""Cutting a sheet at its headers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from classroom.rosters.emblems import EMBLEMS
from classroom.rosters.lists import headers, names
from classroom.rosters.lists.headers import Kind
from classroom.rosters.lists.sheets import Row, columns_of

SAMPLE = 100
"""How many rows a guess looks at."""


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

    @property
    def sample(self) -> Sequence[Row]:
        return self.rows[:SAMPLE]

    def values(self, column: int) -> list[str]:
        return [row[column] for row in self.sample if row[column]]

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    @property
    def usual_fill(self) -> int:
        fills = sorted(map(fill, self.rows))
        return fills[len(fills) // 2] if fills else 0


def is_our_download(row: Row) -> bool:
    """Whether the row is a name and its emblem, so that the name stands exactly as it is."""
    return len(row.filled) == len(row.cells) == 2 and row[1] in EMBLEMS


def fill(row: Row) -> int:
    """How much a row holds, counting the number or bullet before a name, but no remark."""
    first, *others = row.filled
    remarked = 0 < len(others) <= 2 and _is_remark(others[-1], after=first)
    return 1 + len(others) + names.is_marked(first) - remarked


def _is_remark(cell: str, after: str) -> bool:
    words = cell.islower() and names.could_be_name(cell) and names.is_whole(after)
    return words or names.is_only_a_remark(cell)


def parts_of(rows: Sequence[Row]) -> list[Part]:
    """A sheet cut at its headers. What stands above the first is not in any part."""
    strengths = [headers.strength(row) for row in rows[:SAMPLE]]
    start = next((y for y in range(len(strengths)) if _heads(rows, strengths, y)), None)
    if start is None:
        start = next((y for y in range(min(len(rows), 10)) if _heads_unknown(rows, y)), None)
    if start is None:
        return [Part(None, rows)]
    cuts = [start] + [y for y in range(start + 1, len(rows)) if _heads_again(rows[y], rows[start])]
    return [Part(rows[cut], rows[cut + 1 : end]) for cut, end in pairwise([*cuts, len(rows)])]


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


def _heads_unknown(rows: Sequence[Row], y: int) -> bool:
    """A header with no heading for names that we know: words only, over a column of data."""
    row, below = rows[y], rows[y + 1 : y + SAMPLE]
    if len(row.filled) < 2 or len(row.filled) < Part(None, below).usual_fill - 1:
        return False
    if any(map(_is_data, row.filled)) or any(len(above.filled) > 2 for above in rows[:y]):
        return False
    over_data = len(below) > 1 and any(
        cell and all(_is_data(other[x]) for other in below) for x, cell in enumerate(row.cells)
    )
    return headers.known(row) > 1 or (over_data and not names.is_adult(" ".join(row.cells)))


def _is_data(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell))


def _heads_again(row: Row, first: Row) -> bool:
    if not any(map(headers.kind_of, row.filled[:3])):
        return row.cells == first.cells
    strength = headers.strength(row)
    return row.cells == first.cells or (strength > 1 and strength * 2 > len(row.filled))


def side_by_side(part: Part) -> list[Part]:
    """The halves of a list that is folded to fit a page: No, Name, No, Name."""
    if part.header is None:
        return []
    cells = part.header.cells
    starts = [x for x, cell in enumerate(cells) if cell == part.header.filled[0]]
    spans = list(pairwise([*starts, len(cells)]))
    headings = {tuple(filter(None, cells[start:end])) for start, end in spans}
    if len(spans) < 2 or len(headings) > 1 or len(headings.pop()) < 2:
        return []
    return [
        Part(Row(part.header.number, cells[start:end]), columns_of(part.rows, start, end))
        for start, end in spans
    ]
