"""Writing spreadsheets in which users' text stays text."""

import codecs
import csv
import io
import re
from collections.abc import AsyncIterator, Iterator
from itertools import islice

from django.http import HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header

from classroom.workbooks import Rows, Sheet, workbook

ROWS_AT_ONCE = 500
CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

# Text that already starts with apostrophes gets one more, so that `unguarded` is an exact inverse.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r\n]")
_NOT_IN_A_FILE_NAME = re.compile(r'[\x00-\x1f\x7f-\x9f\\/:*?"<>|\u202a-\u202e\u2066-\u2069]+')


def guarded(text: str) -> str:
    """The text with an apostrophe in front if a spreadsheet would run it as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def chunks(
    rows: Rows, title: str, extension: str, separator: str = ",", about: Sheet | None = None
) -> Iterator[bytes]:
    """The file, a piece at a time. The first row is its header.

    Only CSV has a `separator`, and only a workbook has room for `about`, as a second sheet.
    """
    return workbook(title, rows, about) if extension == "xlsx" else _csv(rows, separator)


def _csv(rows: Rows, separator: str) -> Iterator[bytes]:
    # Without the mark, Excel misreads Korean and Turkish.
    yield codecs.BOM_UTF8
    safe = ([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    while some := list(islice(safe, ROWS_AT_ONCE)):
        text = io.StringIO()
        csv.writer(text, delimiter=separator).writerows(some)
        yield text.getvalue().encode()


def download(content: Iterator[bytes], title: str, extension: str) -> HttpResponse:
    return HttpResponse(content, headers=_headers(title, extension))


def long_download(
    content: AsyncIterator[bytes], title: str, extension: str
) -> StreamingHttpResponse:
    return StreamingHttpResponse(content, headers=_headers(title, extension))


def _headers(title: str, extension: str) -> dict[str, str | None]:
    """To save as `title.extension`, whatever a user put in the title."""
    stem = " ".join(_NOT_IN_A_FILE_NAME.sub(" ", title).split()).strip(". ") or "Hundredfold"
    disposition = content_disposition_header(as_attachment=True, filename=f"{stem}.{extension}")
    return {
        "Content-Type": CONTENT_TYPES[extension],
        "Content-Disposition": disposition,
        "Cache-Control": "no-store",
    }
