"""Writing a workbook as a stream.

XlsxWriter and openpyxl keep a sheet either in memory, which a year's play outgrows, or in a
temporary file, which would hold children's names.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, timedelta
from functools import lru_cache
from html import escape
from itertools import chain, islice, zip_longest
from typing import NamedTuple
from unicodedata import east_asian_width
from zipfile import ZIP_DEFLATED, ZipFile

from xlsxwriter.utility import xl_col_to_name

Cell = str | int | float | date | None
Rows = Iterable[Sequence[Cell]]

ROWS_MEASURED = 500
WIDEST = 60
_BOLD, _DAY, _MOMENT = 1, 2, 3
_DAY_ZERO = datetime.fromisoformat("1899-12-30")
# What XML cannot hold, and the underscore of text that looks like Excel's escape for it.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")

_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f"{_SCHEMAS}/spreadsheetml/2006/main"
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_PARTS = {
    "_rels/.rels": f"""<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">
<Relationship Id="rId1" Type="{_LINKS}/officeDocument" Target="xl/workbook.xml"/>
</Relationships>""",
    "xl/styles.xml": f"""<styleSheet xmlns="{_MAIN}">
<numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/>
<numFmt numFmtId="165" formatCode="yyyy-mm-dd hh:mm"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="165" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>""",
}
_FROZEN_HEADER = """<sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
</sheetView></sheetViews>"""


class Sheet(NamedTuple):
    title: str
    rows: Rows


class _Outlet:
    """A file with no `seek`, so that ZipFile never goes back over what has been sent."""

    def __init__(self) -> None:
        self.waiting = bytearray()

    def write(self, data: bytes, /) -> int:
        self.waiting += data
        return len(data)

    def take(self) -> bytes:
        taken, self.waiting = self.waiting, bytearray()
        return bytes(taken)

    def flush(self) -> None:
        pass

    def close(self) -> None:
        pass


def workbook(title: str, rows: Rows, about: Sheet | None = None) -> Iterator[bytes]:
    """The first row of a sheet is its header. Give times in the reader's zone."""
    sheets = dict(enumerate(filter(None, [Sheet(title, rows), about]), start=1))
    outlet = _Outlet()
    with ZipFile(outlet, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        for path, text in (_contents(sheets) | _PARTS).items():
            archive.writestr(path, _XML + text)
        for number, sheet in sheets.items():
            with archive.open(f"xl/worksheets/sheet{number}.xml", "w") as file:
                for text in _sheet(iter(sheet.rows)):
                    file.write(text.encode())
                    if outlet.waiting:
                        yield outlet.take()
    yield outlet.take()


def _contents(sheets: dict[int, Sheet]) -> dict[str, str]:
    """The parts that list the sheets."""
    types = links = names = ""
    for number, sheet in sheets.items():
        path = f"worksheets/sheet{number}.xml"
        name = re.sub(r"[\[\]:*?/\\'\x00-\x1f]", " ", sheet.title)[:31].strip() or f"Sheet{number}"
        types += f'<Override PartName="/xl/{path}" ContentType="{_TYPE}.worksheet+xml"/>'
        links += f'<Relationship Id="rId{number}" Type="{_LINKS}/worksheet" Target="{path}"/>'
        names += f'<sheet name="{escape(name)}" sheetId="{number}" r:id="rId{number}"/>'
    return {
        "[Content_Types].xml": f"""<Types xmlns="{_SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>{types}
<Override PartName="/xl/styles.xml" ContentType="{_TYPE}.styles+xml"/>
</Types>""",
        "xl/_rels/workbook.xml.rels": f"""<Relationships
xmlns="{_SCHEMAS}/package/2006/relationships">{links}
<Relationship Id="rId{len(sheets) + 1}" Type="{_LINKS}/styles" Target="styles.xml"/>
</Relationships>""",
        "xl/workbook.xml": f"""<workbook xmlns="{_MAIN}" xmlns:r="{_LINKS}">
<bookViews><workbookView/></bookViews><sheets>{names}</sheets></workbook>""",
    }


def _sheet(rows: Iterator[Sequence[Cell]]) -> Iterator[str]:
    first = list(islice(rows, ROWS_MEASURED))
    widths = [min(WIDEST, 2 + max(map(_width, column))) for column in zip_longest(*first)]
    columns = "".join(
        f'<col min="{x}" max="{x}" width="{width}" customWidth="1"/>'
        for x, width in enumerate(widths, start=1)
    )
    yield f'{_XML}<worksheet xmlns="{_MAIN}">{_FROZEN_HEADER}<cols>{columns}</cols><sheetData>'
    letters = [xl_col_to_name(x) for x in range(len(widths))]
    for y, row in enumerate(chain(first, rows), start=1):
        style = f' s="{_BOLD}"' if y == 1 else ""
        cells = [
            f'<c r="{letters[x]}{y}"{style}{_value(cell)}</c>'
            for x, cell in enumerate(row)
            if cell is not None
        ]
        yield f'<row r="{y}">{"".join(cells)}</row>'
    yield "</sheetData></worksheet>"


@lru_cache(maxsize=2048, typed=True)
def _value(cell: str | int | float | date) -> str:
    """The rest of a cell's opening tag, and its content."""
    if isinstance(cell, str):
        text = _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", escape(cell, quote=False))
        return f' t="inlineStr"><is><t xml:space="preserve">{text}</t></is>'
    if isinstance(cell, datetime):
        days = (cell.replace(tzinfo=None) - _DAY_ZERO) / timedelta(days=1)
        return f' s="{_MOMENT}"><v>{days}</v>'
    if isinstance(cell, date):
        return f' s="{_DAY}"><v>{(cell - _DAY_ZERO.date()).days}</v>'
    return f"><v>{cell}</v>"


def _width(cell: Cell) -> int:
    text = "" if cell is None else str(cell)
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)
