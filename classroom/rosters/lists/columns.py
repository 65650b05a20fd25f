"""Which columns of a sheet hold the names."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from classroom.i18n.spelling import fold
from classroom.rosters.lists import headers, names, sections
from classroom.rosters.lists.headers import Kind
from classroom.rosters.lists.sheet_parts import SAMPLE, Part, fill, is_our_download, side_by_side
from classroom.rosters.lists.sheets import Row

EVERY_COLUMN = -1


@dataclass(frozen=True)
class Columns:
    name: int
    """The whole name or the first name. EVERY_COLUMN when each cell is a child."""
    surname: int | None = None


@dataclass(frozen=True)
class Guess:
    columns: Columns | None
    """None when the teacher has to choose."""
    doubt: str = ""


def guess(part: Part, *, prose: bool) -> Guess:
    if part.rows and is_our_download(part.rows[0]):
        return Guess(Columns(0))
    if prose and part.header and len(part.header.cells) == 1 < part.width:
        return _by_contents(part, prose=prose)
    if headed := _by_headings(part):
        return headed
    guessed = _by_contents(part, prose=prose)
    if part.header is None or len(part.header.cells) == 1 or not part.rows:
        return guessed
    doubt = _("We found no names under a heading that we know.")
    columns = guessed.columns
    sure = columns and (columns.surname is not None or mostly_whole(part.values(columns.name)))
    return Guess(columns if sure else None, doubt)


def _by_headings(part: Part) -> Guess | None:
    def holding_names(*kinds: Kind) -> list[int]:
        # 성 heads surnames, but also genders; "Student" heads names, but also numbers.
        return [
            x
            for x in part.headed(*kinds)
            if _has_words(part, x) and not all(map(names.is_adult_role, part.values(x)))
        ]

    given, family = holding_names(Kind.GIVEN), holding_names(Kind.FAMILY)
    full, name = holding_names(Kind.FULL), holding_names(Kind.NAME)
    preferred, person = holding_names(Kind.PREFERRED), holding_names(Kind.PERSON)
    if family and (first := given or ([] if full else name or preferred or person)):
        columns = Columns(first[0], family[0])
    elif first := full or name or person or given or preferred or family:
        columns = Columns(first[0])
    else:
        return None
    assert part.header
    if len(first) > 1 and not side_by_side(part):
        doubt = _("More than one column is headed as names. We used “%(heading)s”, the first.")
        return Guess(columns, doubt % {"heading": part.header[first[0]]})
    if columns.name in family:
        return Guess(columns, _("We found surnames, but no first names."))
    preferred = preferred or other_first_names(part, [columns.name])
    if preferred and columns.name not in preferred:
        doubt = _("The list also has “%(heading)s”. Choose that column to use those names.")
        return Guess(columns, doubt % {"heading": part.header[preferred[0]]})
    return Guess(columns)


def other_first_names(part: Part, given: list[int]) -> list[int]:
    """Columns under a heading that we do not know, which have Alex beside Alexander."""

    def shortens(column: int) -> bool:
        rows = [row for row in part.sample if row[column]]
        alike = sum(
            names.could_be_name(row[column])
            and len(row[column]) > 1
            and fold(row[column])[:3] in fold(row[given[0]])
            and (" " not in row[column] or row[column] == row[given[0]])
            for row in rows
        )
        return alike * 2 >= len(rows) > 0

    cells = part.header.cells[:SAMPLE] if part.header and given else ()
    return [x for x, cell in enumerate(cells) if cell and not headers.kind_of(cell) and shortens(x)]


def _by_contents(part: Part, *, prose: bool) -> Guess:
    headings = sections.group_headings(part.sample)
    rows = [row for row in part.sample if not _is_title(row) and row not in headings]
    rows = _without_remarks(rows, prose=prose)
    only_names = all(names.could_be_name(cell) for row in rows for cell in row.filled)
    widths = {len(row.cells) for row in rows}
    widest = max(widths, default=0)
    if only_names and len(rows) == 1 and (len(rows[0].filled) > 2 or (prose and widest > 1)):
        return Guess(Columns(EVERY_COLUMN), _if_one_child(rows[0]))
    if only_names and prose and widest > 1 and (widest > 2 or _are_whole_names(rows)):
        return Guess(Columns(EVERY_COLUMN), _("We read each comma as the end of a child's name."))
    if only_names and len({width for width in widths if width > 1}) > 1:
        return _several_columns()

    usual = Part(None, rows).usual_fill
    body = Part(None, [row for row in rows if fill(row) * 2 > usual])
    named = {x: sum(map(names.could_be_name, body.values(x))) for x in range(widest)}
    found = [x for x, count in named.items() if count * 2 > len(body.rows)]
    varied = [x for x in found if len(set(body.values(x))) > max(1, len(body.rows) // 4)]
    found = varied or found
    if only_names and prose and widest == 2:
        doubt = _("We read “%(line)s” as a surname, then a first name.")
        line = next(", ".join(row.cells) for row in rows if len(row.cells) == 2)
        return Guess(Columns(1, 0), doubt % {"line": line})
    if len(found) <= 1:
        worded = [x for x in range(widest) if _has_words(body, x)]
        return Guess(Columns([*found, *worded, 0][0]))
    if len(found) == 2 and not any(mostly_whole(body.values(x)) for x in found):
        one, other = found
        if all(map(names.is_korean, body.values(one))):
            surnames = sum(map(names.could_be_surname, body.values(one))) * 2 >= len(body.rows)
            return Guess(Columns(other, one)) if surnames else _several_columns()
        doubt = _("The list has no headings. We read the first name first, then the surname.")
        return Guess(Columns(one, other), doubt)
    return _several_columns()


def _if_one_child(row: Row) -> str:
    """The doubt about a list's only line, as "Ada, Ben" has the shape of "Smith, John"."""
    if len(row.filled) != 2 or names.AND.search(row.filled[1]):
        return ""
    family, given = map(names.name_in, row.filled)
    if not names.could_be_surname(family):
        return ""
    doubt = _("We read “%(line)s” as two children. If it is one child, write “%(name)s” instead.")
    return doubt % {"line": ", ".join(row.filled), "name": names.joined(given, family)}


def _without_remarks(rows: list[Row], *, prose: bool) -> list[Row]:
    """The rows without what follows the names, if it is known for remarks by any one of them."""
    pairs = [row for row in rows if len(row.cells) == 2]
    firsts = [row[0] for row in rows]
    narrow = not prose and all(len(row.cells) <= 2 and row[0] for row in rows)
    if narrow and mostly_whole(firsts) and any(names.is_only_a_remark(row[1]) for row in pairs):
        return [Row(row.number, row.cells[:1]) for row in rows]
    return list(map(_without_remark, rows))


def _without_remark(row: Row) -> Row:
    """The row without a last cell such as "nut allergy", which would pass for a name."""
    if " - " in row[0] and len(row.filled) > 1 and row.filled[1].islower():
        return Row(row.number, row.cells[:1])
    last, first = row.cells[-1], names.name_in(row.filled[0])
    plain = last.islower() and "@" not in last and first.istitle() and names.is_whole(first)
    if len(row.filled) > 1 and (plain or names.is_only_a_remark(last)):
        return Row(row.number, row.cells[:-1])
    return row


def _several_columns() -> Guess:
    doubt = _("Several columns could be the children's names, and no heading says which.")
    return Guess(None, doubt)


def _is_title(row: Row) -> bool:
    text = " ".join(row.filled)
    few = len(row.filled) <= 2 and not any(map(names.could_be_name, row.filled[1:]))
    return few and names.is_title_or_total(names.name_in(row.filled[0]) or text)


def _has_words(part: Part, column: int) -> bool:
    return any(names.name_in(cell) and not names.is_gender(cell) for cell in part.values(column))


def mostly_whole(cells: list[str]) -> bool:
    whole = sum(names.is_whole(names.name_in(cell)) for cell in cells)
    return whole * 4 > len(cells) * 3


def _are_whole_names(rows: list[Row]) -> bool:
    """Whether lines such as "Ada Lin, Ben Roy" name two children each, and not one."""
    pairs = [cell for row in rows if len(row.filled) == 2 for cell in row.filled]
    alone = [row.filled[0] for row in rows if len(row.filled) == 1]
    first_names_only = bool(alone) and len(alone) * 2 >= len(rows) and not mostly_whole(alone)
    return mostly_whole(pairs) or first_names_only
