"""Making class lists, and reading them."""

import io
import json
from pathlib import Path

import xlsxwriter

from classroom.rosters.lists import files
from classroom.rosters.lists.reading import Choice, read

EXAMPLES = Path(__file__).parent / "examples"
EXPECTED = json.loads((EXAMPLES / "expected.json").read_text(encoding="utf-8"))


def reading_of(content, **choice):
    data = content.encode() if isinstance(content, str) else content
    return read(files.sheets_of(data), Choice(**choice))


def names_in(content, **choice):
    return reading_of(content, **choice).names


def left_out_of(content):
    return {entry.name: entry.left_out for entry in reading_of(content).entries if entry.left_out}


def workbook(hidden=(), far_cell=None, **sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for y, row in enumerate(rows):
                sheet.write_row(y, 0, row)
            if far_cell:
                sheet.write(far_cell, 1)
            if title in hidden:
                sheet.hide()
            else:
                sheet.activate()
    return file.getvalue()
