import io
from datetime import UTC, date, datetime
from itertools import count, islice
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from classroom.spreadsheets import chunks


def written(rows, title="Sheet"):
    content = b"".join(chunks(rows, title, "xlsx"))
    with ZipFile(io.BytesIO(content)) as archive:
        for name in archive.namelist():
            ElementTree.fromstring(archive.read(name))
    return CalamineWorkbook.from_filelike(io.BytesIO(content)).get_sheet_by_index(0)


@given(st.text(st.characters(codec="utf-8", exclude_characters="\ufffe\uffff"), min_size=1))
@example("=1+1")
@example(" <b>&amp; _x0041_ \x01\r\n")
def test_any_text_comes_back(text):
    assert written([["Name"], [text]]).to_python() == [["Name"], [text]]


def test_cells_keep_their_kind_and_place():
    at = datetime(2026, 3, 2, 10, 0, 4, tzinfo=UTC)
    sheet = written([range(30), [None] * 25 + [1, 2.5, "3", date(2026, 3, 2), at]], 'A/B "&"')
    assert sheet.name == 'A B "&"'
    assert sheet.to_python()[1][24:] == ["", 1, 2.5, "3", at.date(), at.replace(tzinfo=None)]


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_pieces_come_before_the_rows_have_ended(extension):
    numbers = count()
    rows = ([number, "text"] for number in islice(numbers, 100_000))
    assert all(islice(chunks(rows, "Sheet", extension), 3))
    assert 0 < next(numbers) < 20_000
