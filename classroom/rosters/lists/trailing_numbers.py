"""Taking ages, marks and class numbers off the ends of names.

One cell cannot tell "Sam 2", the second Sam, from Sam who is in year 2. The rest of the list can.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from classroom.i18n.spelling import fold, unaccented
from classroom.rosters.lists import headers, names, remarks
from classroom.rosters.lists.leavers import MONTH
from classroom.rosters.lists.sheet_parts import Part, is_our_download
from classroom.rosters.lists.sheets import Row

_LEAD = re.compile(r"(?:\W|\d+(?:번|학년|반)?|[A-Z]{1,2}\d+|[Nn]o\.? ?(?=\d))*")
_NUMBER = re.compile(r"(?<!\w)(?:[A-Z]{1,2}|[a-z])?\d|(?<=[^\W\d]{2})\d")
_BEFORE = re.compile(
    r"(?i)(?:[\s(\[,:=#/–—+-]+(?:aged?|no|nr|id|dob|born|tel|year|yr|grade|class|table|group|room"
    r"|seat|level|score|ya[sş]ı?|numara(?:sı)?|okul no|sınıfı?|masa|grup|만|나이|번호|학번)\.?)?"
    r"(?:[\s(\[,:=#/–—+_…£$€₺₩-]|\.\.++)*$"
)
_AFTER = re.compile(
    rf"[a-z]{{1,2}}|{MONTH}|years?|yrs?|old|months?|points?|pts|marks?|stars?|out|age|grade|table"
    r"|group|yas\w*|puan|sinif\w*|sube\w*|numara\w*|masa|grup|[번세살점반조년월일생]+|학년|모둠"
)
_SECOND_OF_A_NAME = re.compile(r"[ (#]*[123]\)?")
_NUMBERED_THING = re.compile("player|tablet|ipad|test|user|guest|oyuncu")


@dataclass(frozen=True)
class _Numbered:
    name: str
    without_numbers: str
    """The whole cell, which keeps its bullet and its remarks."""
    numbers: str


def without_numbers(part: Part) -> Part:
    if len(part.rows) == 1 and part.header is None:
        row = part.rows[0]
        return part if is_our_download(row) else Part(None, [Row(row.number, trimmed(row.cells))])
    named = part.headed(*headers.NAME_KINDS) or range(min(part.width, 10))
    columns = {x: trimmed([row[x] for row in part.rows]) for x in named}

    def mended(y: int, row: Row) -> Row:
        cells = (columns[x][y] if x in columns else cell for x, cell in enumerate(row.cells))
        return row if is_our_download(row) else Row(row.number, tuple(cells))

    return Part(part.header, [mended(y, row) for y, row in enumerate(part.rows)])


def trimmed(cells: Sequence[str]) -> tuple[str, ...]:
    numbered = {cell: found for cell in cells if (found := _numbered(cell))}
    if not numbered:
        return tuple(cells)
    if captions := _captions([found.name for found in numbered.values()]):
        numbered = {cell: _numbered(cell, captions) or found for cell, found in numbered.items()}
    everyone = [numbered[cell].name if cell in numbered else names.name_in(cell) for cell in cells]
    counts = Counter(fold(name) for name in everyone if name and not names.is_title_or_total(name))
    alone = {cell for cell, found in numbered.items() if counts[fold(found.name)] == 1}
    usual = len(alone) > 1 and len(numbered) * 2 > counts.total()
    # In such a list "Ada: 7" is a child. In any other, "Week: 7" is a title.
    labelled = sum(names.is_title_or_total(names.name_in(c)) for c in numbered) * 2 > counts.total()

    def loses_them(cell: str) -> bool:
        found = numbered[cell]
        whole = names.is_whole(found.name)
        if names.is_title_or_total(names.name_in(cell)):
            return usual and (whole or labelled)
        if usual or re.search(r"\d{4}", found.numbers):
            return True
        second = _SECOND_OF_A_NAME.fullmatch(found.numbers)
        return cell in alone and not second and (whole or len(alone) > 1)

    return tuple(
        numbered[cell].without_numbers if cell in numbered and loses_them(cell) else cell
        for cell in cells
    )


def _captions(found: Sequence[str]) -> set[str]:
    """Words such as "Bus" or "March", when they and not surnames come before most numbers."""
    ends = [name.rsplit(" ", 1) for name in found if " " in name]
    months = [last for _rest, last in ends if re.fullmatch(rf"(?:{MONTH})\.?", unaccented(last))]
    if len(set(months)) > 1 and len(months) > max(2, len(found) * 3 // 4):
        return set(months)
    lasts = Counter(last for rest, last in ends if names.is_whole(rest))
    return {last for last, count in lasts.items() if count > max(2, len(found) // 2)}


def _numbered(cell: str, captions: Collection[str] = ()) -> _Numbered | None:
    if not re.search(r"[^\W\d].*\d", cell[: remarks.LONGEST]) or cell.startswith("="):
        return None
    text, said = remarks.split(cell)
    text = re.sub(r"\S+@\S+", "", text)
    lead = _LEAD.match(text)
    number = _NUMBER.search(text, lead.end() if lead else 0)
    if not number:
        return None
    start = _BEFORE.sub("", text[: number.start()])
    words = re.findall(r"[^\W\d_]+", text[number.start() :])
    if not all(_goes_with_a_number(word, after=start) for word in words):
        return None
    rest, _, last = start.rpartition(" ")
    # After a first name alone, a letter is more often the initial that tells two Sams apart.
    after_whole = names.is_whole(names.name_in(rest))
    gender = names.is_gender(last) and (after_whole or not last.isascii())
    if gender or last in captions or (after_whole and last.islower() and rest.istitle()):
        start = rest
    name = names.name_in(start)
    if not name or names.is_title_or_total(name) or _NUMBERED_THING.fullmatch(fold(name)):
        return None
    return _Numbered(name, " - ".join([start, *said]), numbers=text[len(start) :].rstrip())


def _goes_with_a_number(word: str, after: str) -> bool:
    """Whether the word is one such as "points", and not the next child's name or a job."""
    if _AFTER.fullmatch(unaccented(word)) or names.is_gender(word):
        return True
    plain = len(word) <= 2 if names.is_korean(word) else word.islower() and not after.islower()
    return plain and names.is_whole(names.name_in(after)) and not remarks.is_remark(word)
