"""What every kind of class list is turned into, and how large it may be."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from django.utils.translation import gettext as _

MOST_MEGABYTES = 5
MOST_UNPACKED_MEGABYTES = 50
MOST_ROWS = 10_000
MOST_COLUMNS = 1_000
MOST_CELLS = 500_000
MEGABYTE = 1024 * 1024

# Joiners stay, as Persian and Indian names need them. Lone surrogates cannot be stored.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\u3164\ufeff\ufffe\uffff\ud800-\udfff]"
)
_UTF_8_READ_AS_WESTERN = re.compile("[ÃÄÅ][^\x00-\x7f]|[âêëìí][^\x00-\x7f]{2}")


class ListError(Exception):
    """The list cannot be read. The message tells the teacher why, and what to do."""


@dataclass(frozen=True)
class Row:
    number: int
    cells: tuple[str, ...]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Sheet:
    title: str
    rows: Sequence[Row]
    """Only the rows with something in them, so a gap shows in their numbers."""
    prose: bool = False
    """Its commas have spaces after them, as people write and programs do not."""


def tidy(text: str) -> str:
    """One line of composed text, with single spaces and nothing invisible."""
    # Each step can give the other more to do, and a tidy name must come back unchanged.
    while (tidier := _tidied_once(text)) != text:
        text = tidier
    return text


def _tidied_once(text: str) -> str:
    if _UTF_8_READ_AS_WESTERN.search(text):
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode()
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def rows_of(numbered: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    rows: list[Row] = []
    size = 0
    for number, texts in numbered:
        width = next((x for x in range(len(texts), 0, -1) if texts[x - 1].strip()), 0)
        size += width
        if width > MOST_COLUMNS or size > MOST_CELLS:
            raise too_many_cells()
        cells = tuple(map(tidy, texts[:width]))
        if any(cells):
            rows.append(Row(number, cells))
        if len(rows) > MOST_ROWS:
            raise too_many_rows()
    return rows


def columns_of(rows: Iterable[Row], start: int, end: int | None) -> list[Row]:
    """These columns alone, in the rows that have something there."""
    return [Row(row.number, row.cells[start:end]) for row in rows if any(row.cells[start:end])]


def too_many_rows() -> ListError:
    message = _("The list has more than %(most)s rows. Copy one class's names, and paste them.")
    return ListError(message % {"most": MOST_ROWS})


def too_many_cells() -> ListError:
    return ListError(
        _(
            "The list is too large, or has a cell far away from the others. "
            "Copy the names alone, and paste them."
        )
    )
