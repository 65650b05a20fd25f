"""Writing spreadsheets in which users' text stays text."""

import re
from collections.abc import AsyncIterator, Iterator

from django.http import HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header

from classroom.spreadsheets.csv_files import csv_file
from classroom.spreadsheets.workbooks import Rows, Sheet, workbook

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

_NOT_IN_A_FILE_NAME = re.compile(r'[\x00-\x1f\x7f-\x9f\\/:*?"<>|\u202a-\u202e\u2066-\u2069]+')


def chunks(
    rows: Rows, title: str, extension: str, separator: str = ",", about: Sheet | None = None
) -> Iterator[bytes]:
    """The file, a piece at a time. The first row is its header.

    Only CSV has a `separator`, and only a workbook has room for `about`, as a second sheet.
    """
    if extension == "xlsx":
        yield workbook(title, rows, about)
    else:
        yield from csv_file(rows, separator)


def download(content: Iterator[bytes], title: str, extension: str) -> HttpResponse:
    return HttpResponse(content, headers=_headers(title, extension))


def long_download(
    content: AsyncIterator[bytes], title: str, extension: str
) -> StreamingHttpResponse:
    # nginx would keep the headers back until the file came.
    headers = _headers(title, extension) | {"X-Accel-Buffering": "no"}
    return StreamingHttpResponse(content, headers=headers)


def _headers(title: str, extension: str) -> dict[str, str | None]:
    """To save as `title.extension`, whatever a user put in the title."""
    stem = " ".join(_NOT_IN_A_FILE_NAME.sub(" ", title).split()).strip(". ") or "Hundredfold"
    disposition = content_disposition_header(as_attachment=True, filename=f"{stem}.{extension}")
    return {
        "Content-Type": CONTENT_TYPES[extension],
        "Content-Disposition": disposition,
        "Cache-Control": "no-store",
    }
