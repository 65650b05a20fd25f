import io
import random
import zipfile
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from classroom import spreadsheets
from classroom.rosters.lists.columns import Columns
from classroom.rosters.lists.sheets import MEGABYTE, ListError, tidy
from classroom.rosters.models import NAME_LENGTH
from tests.rosters.lists import EXAMPLES, EXPECTED, names_in, reading_of, workbook

ADA = [["Name"], ["Ada"]]


def archive(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(name, content)
    return file.getvalue()


REFUSED = {
    "is empty": lambda: " \n,,\n",
    "larger than 5 MB": lambda: b"a" * (5 * MEGABYTE + 1),
    "unpacks to more than 50 MB": lambda: archive("xl/workbook.xml", bytes(51 * MEGABYTE)),
    "more than 10000 rows": lambda: "Ada\n" * 10_001,
    "too large": lambda: "a," * 2000,
    "row 2 is longer than 80": lambda: f"Ada\n{'a' * 81}",
    "a document": lambda: archive("word/document.xml", "Ada"),
    "damaged, or is not a spreadsheet": lambda: (EXAMPLES / "e-okul.xls").read_bytes()[:700],
    "not text": lambda: bytes(range(256)) * 3 + b"\x01",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(ListError, match=cause):
        reading_of(REFUSED[cause]())


@pytest.mark.parametrize("cell", ["XFD1048576", "C1048576"])
def test_a_far_off_cell_is_refused(cell):
    with pytest.raises(ListError, match="far away"):
        reading_of(workbook(Robins=ADA, far_cell=cell))


def test_a_stray_cell_nearer_by_does_no_harm():
    assert names_in(workbook(Robins=ADA, far_cell="Z5000")) == ["Ada"]


def assert_read_or_refused(content, **choice):
    with suppress(ListError):
        for entry in reading_of(content, **choice).entries:
            assert 0 < len(entry.name) <= NAME_LENGTH
            assert entry.name == entry.name.strip()
            assert "\0" not in entry.name.encode().decode()


PIECES = [
    *",;\t|\n\n\r\"' :=-()1\0\u200b",
    *(
        "Name",
        "First name",
        "Last name",
        "Student",
        "Role",
        "Class",
        "ID",
        "성",
        "이름",
        "Ada",
        "Jr",
    ),
    *(
        "김하늘",
        ", ",
        "1. ",
        " and ",
        "sep=",
        "🦊",
        "Mrs ",
        "a@b.c",
        "<table>",
        "<tr>",
        "<td>",
        "<![",
    ),
    *("Table 1", "Table 2: ", "Boys", "Girls", "Red", " left", "(전출)", " 7", " - ", "Ben Roy"),
]


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.binary(max_size=60),
    st.none() | st.builds(Columns, st.integers(-1, 3), st.none() | st.integers(0, 3)),
)
@example(",Ada - Ben,late\n,Cem,", None)
def test_anything_is_read_or_refused(content, columns):
    assert_read_or_refused(content, columns=columns)


@pytest.mark.parametrize("file", EXPECTED)
def test_a_damaged_example_is_read_or_refused(file):
    chance = random.Random(file)
    for _ in range(6 if ".xls" in file else 60):
        data = bytearray((EXAMPLES / file).read_bytes())
        for _ in range(chance.randint(1, 6)):
            data[chance.randrange(len(data))] = chance.randrange(256)
        assert_read_or_refused(bytes(data))


@given(st.lists(st.text(max_size=12).map(tidy).filter(bool), min_size=1, max_size=5))
@example([tidy("A\u0303¡"), tidy("Ã\u200b¡")])
def test_any_names_survive_our_own_download(names):
    rows = [("Name", "Animal"), *((name, "🦊") for name in names)]
    assert names_in(b"".join(spreadsheets.chunks(rows, "Robins", "csv"))) == names
