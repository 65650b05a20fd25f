"""Writing spreadsheets in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime

import xlsxwriter
from django.http import HttpResponse
from django.utils.http import content_disposition_header

Cell = str | int | float | date | None
Rows = Iterable[Sequence[Cell]]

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


def csv_bytes(rows: Rows) -> bytes:
    """UTF-8 with a byte order mark, without which Excel misreads Korean and Turkish."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def xlsx_bytes(sheets: Mapping[str, Rows]) -> bytes:
    """A sheet for each title, its first row being the header. Give times in the reader's zone."""
    file = io.BytesIO()
    # In memory, because the temporary files would hold children's names.
    with xlsxwriter.Workbook(file, {"in_memory": True, "remove_timezone": True}) as book:
        bold = book.add_format({"bold": True})
        day = book.add_format({"num_format": "yyyy-mm-dd"})
        moment = book.add_format({"num_format": "yyyy-mm-dd hh:mm"})
        for title, rows in sheets.items():
            sheet = book.add_worksheet(re.sub(r"[\[\]:*?/\\']", " ", title)[:31].strip() or None)
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    if isinstance(cell, str):
                        sheet.write_string(y, x, cell, bold if y == 0 else None)
                    elif isinstance(cell, date):
                        sheet.write(y, x, cell, moment if isinstance(cell, datetime) else day)
                    else:
                        sheet.write(y, x, cell)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return file.getvalue()


def download(content: bytes, title: str, extension: str) -> HttpResponse:
    """A response that saves as `title.extension`, whatever a user put in the title."""
    stem = " ".join(_NOT_IN_A_FILE_NAME.sub(" ", title).split()).strip(". ") or "Hundredfold"
    disposition = content_disposition_header(as_attachment=True, filename=f"{stem}.{extension}")
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return HttpResponse(content, content_type=CONTENT_TYPES[extension], headers=headers)
