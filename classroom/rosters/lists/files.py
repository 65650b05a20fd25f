"""Telling a file's kind by what is in it, as its name often lies, and turning it into sheets."""

import io
import json
import re
import subprocess
import sys
import zipfile

from django.utils.translation import gettext as _

from classroom.rosters.lists import markup, text, workbook_process
from classroom.rosters.lists.decoding import decode
from classroom.rosters.lists.sheets import (
    MEGABYTE,
    MOST_MEGABYTES,
    MOST_UNPACKED_MEGABYTES,
    ListError,
    Sheet,
    rows_of,
    too_many_cells,
)

BYTES_TO_READ = MOST_MEGABYTES * MEGABYTE + 1
"""Enough of a file to tell that it is too large."""

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DOCUMENTS = (b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_MOST_SECONDS = 15
_NO_ROOM = re.compile(b"Cell limit exceeded|memory allocation|MemoryError")


def sheets_of(data: bytes) -> list[Sheet]:
    if len(data) >= BYTES_TO_READ:
        raise too_large()
    if data.startswith(_DOCUMENTS):
        raise _not_a_list()
    if data.startswith(_ZIP):
        _check_archive(data)
    if data.startswith((_ZIP, _OLD_OFFICE)):
        return _workbook(data)
    decoded = decode(data)
    return markup.sheets_of(decoded) if markup.is_markup(decoded) else [text.sheet_of(decoded)]


def too_large() -> ListError:
    message = _("The file is larger than %(most)s MB. Copy the names alone, and paste them.")
    return ListError(message % {"most": MOST_MEGABYTES})


def _check_archive(data: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise _damaged() from None
    if sum(part.file_size for part in parts) > MOST_UNPACKED_MEGABYTES * MEGABYTE:
        message = _("The file unpacks to more than %(most)s MB. Copy the names, and paste them.")
        raise ListError(message % {"most": MOST_UNPACKED_MEGABYTES})
    if _WORKBOOK_PARTS.isdisjoint(part.filename.replace("\\", "/").lower() for part in parts):
        raise _not_a_list()


def _workbook(data: bytes) -> list[Sheet]:
    # -P keeps this folder's modules from standing in for the standard library's.
    command = [sys.executable, "-P", workbook_process.__file__]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise too_many_cells() from None
    if done.returncode == workbook_process.LOCKED:
        raise ListError(_("The file has a password. Open it, copy the names, and paste them."))
    if done.returncode == workbook_process.TOO_LARGE or _NO_ROOM.search(done.stderr):
        raise too_many_cells()
    if done.returncode:
        raise _damaged()
    return [Sheet(title, rows_of(rows)) for title, rows in json.loads(done.stdout)]


def _damaged() -> ListError:
    return ListError(
        _("The file is damaged, or is not a spreadsheet. Open it, copy the names, and paste them.")
    )


def _not_a_list() -> ListError:
    return ListError(
        _(
            "This is a document, a picture or a ZIP archive. Open it, copy the names and paste "
            "them, or choose a TXT, CSV, XLSX or XLS file."
        )
    )
