"""What the other cells of a child's row say about them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from classroom.i18n.spelling import unaccented
from classroom.rosters.lists import headers, leavers, remarks
from classroom.rosters.lists.columns import Columns
from classroom.rosters.lists.headers import Kind
from classroom.rosters.lists.leavers import Says
from classroom.rosters.lists.remarks import STAFF
from classroom.rosters.lists.sheet_parts import SAMPLE, Part
from classroom.rosters.lists.sheets import Row

_ABOUT_SOMETHING_ELSE = re.compile(
    r"parent|mother|father|\b[md][uoa][md]\b|guardian|carer|family|contact|occupation|employ|\bby\b"
    r"|support|pick|collect|hand|seat|side|\beye|\bfoot|previous|address|veli|anne|baba|meslek"
    r"|mesleg|\bel\b|onceki|보호자|부모|직업|\b[부모]\b|자리|주소|class ?job|1인 ?1역"
)
_WORD = re.compile(r"[^\W\d]")
_MOST_COLUMNS = 40
_MOST_DIFFERENT = SAMPLE * 3 // 4


class RowNotes:
    def __init__(self, part: Part, columns: Columns) -> None:
        self.header = part.header or Row(0, ())
        self.named = (columns.name, columns.surname)
        self._has_left, self._is_staff = cache(leavers.has_left), cache(remarks.is_staff)
        self.statuses = part.headed(Kind.STATUS)
        others = [x for x in range(min(part.width, _MOST_COLUMNS)) if x not in self.named]
        self.remarks = [x for x in others if self._may_hold_remarks(part, x)]
        self.about_leaving = [
            x for x in self.remarks if "right" not in map(unaccented, part.values(x))
        ]
        # A word that most rows have is not about a few of them: "Teacher" under "Referrer".
        self.about_jobs = [
            x
            for x in self.remarks
            if sum(self._is_staff(cell) is Says.YES for cell in part.values(x)) * 2
            <= len(part.sample)
        ]
        self.ticked = {x: self._leavers_marks(part, x) for x in others}

    def has_left(self, row: Row) -> tuple[Says, str]:
        if any(leavers.GONE_STATUS.fullmatch(unaccented(row[x])) for x in self.statuses):
            return Says.YES, ""
        if any(row[x] in marks for x, marks in self.ticked.items()):
            return Says.YES, ""
        return surest(self._has_left, self._said(row, self.about_leaving))

    def is_staff(self, row: Row) -> tuple[Says, str]:
        return surest(self._is_staff, self._said(row, self.about_jobs))

    def _said(self, row: Row, columns: list[int]) -> Iterator[str]:
        for x in self.named:
            yield from remarks.split(row[x])[1]
        yield from (row[x][: remarks.LONGEST] for x in columns if _WORD.search(row[x]))

    def _leavers_marks(self, part: Part, column: int) -> set[str]:
        tick = leavers.mark_under(self.header[column])
        if tick is None:
            return set()
        marks = Counter(row[column] for row in part.rows if tick.fullmatch(unaccented(row[column])))
        # Some programs give every child who stays a leaving date, the last day of the year.
        usual = {mark for mark, count in marks.items() if count * 2 > len(part.rows) and mark[5:]}
        return set(marks) - usual if usual or marks.total() < len(part.rows) else set()

    def _may_hold_remarks(self, part: Part, column: int) -> bool:
        heading = self.header[column]
        if kind := headers.kind_of(heading):
            return kind in (Kind.NOTE, Kind.STATUS, Kind.ROLE, Kind.CLASS)
        # A school's export has dozens of columns of data, and reading each cell takes seconds.
        values = set(part.values(column))
        if len(values) > _MOST_DIFFERENT and not any(map(remarks.is_remark, values)):
            return False
        plain = unaccented(heading)
        is_job = len(heading.split()) <= 2 and "@" not in heading and re.search(STAFF, plain)
        return not (is_job or _ABOUT_SOMETHING_ELSE.search(plain))


def surest(ask: Callable[[str], Says], said: Iterable[str]) -> tuple[Says, str]:
    """The strongest answer that any of the remarks gives, with that remark."""
    answers = ((ask(remark), remark) for remark in said)
    return max(answers, key=lambda answer: answer[0].value, default=(Says.NO, ""))
