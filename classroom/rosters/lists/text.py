"""Splitting typed, pasted or saved text into cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from classroom.rosters.lists import headers, labels, names
from classroom.rosters.lists.sheets import (
    MOST_ROWS,
    Row,
    Sheet,
    rows_of,
    tidy,
    too_many_cells,
    too_many_rows,
)
from classroom.spreadsheets.csv_files import unguarded

# Of two that split as many lines, the earlier wins: a cell of a tab file may hold "Last, First".
SEPARATORS = ("\t", ";", "|", ",")

_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_DECLARED = re.compile(r'\s*"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_NEXT_NUMBER = re.compile(r" (?=\d{1,2}[.)] ?[^\W\d])")
_FOLD = re.compile(r" +(?=\d{1,2}(?:[.)] ?[^\W\d]{2}|번? [가-힣]{3}))")
_NEXT_GROUP = re.compile(
    r"(?i)(?:^|(?<=\w)[.,;/| ]{1,4})(?=(?:(?:table|group|team|masa|grup) \w{1,2}|boys|girls|kızlar"
    r"|erkekler|\d\. ?(?:masa|grup)|\d ?(?:모둠|조)) ?:)"
)
_LAST_FIRST_SUFFIX = re.compile(r"(?m)^([^,\n]+), ([^,\n]+), ([JS]r\.?|II+)$")
_SAMPLE = 200


def sheet_of(text: str) -> Sheet:
    text = _LINE_END.sub("\n", text).replace("\0", "").lstrip("\ufeff")
    text = text.translate(str.maketrans("，、；", ",,;"))
    # Some programs leave an empty line after each row.
    if text.count("\n") > 3 * MOST_ROWS:
        raise too_many_rows()
    if declared := _DECLARED.match(text):
        blanked = "\n" * declared[0].count("\n") + text[declared.end() :]
        return Sheet("", rows_of(_split(blanked, declared[1])))
    if "\n" not in text.strip():
        text = _unfolded(text.strip())
    text = "\n".join(map(_one_number_a_line, text.split("\n")))
    separator = max(SEPARATORS, key=lambda separator: _fit(text, separator))
    headings, split = _fit(text, separator)
    lines = min(_SAMPLE, len(re.findall(r"(?m)^.", text)))
    if not headings and (not split or (separator in ";|" and split * 3 <= lines)):
        text, separator = _with_other_separator(text), "\t"
    spaced, commas = len(re.findall(", +[^ \n]", text)), len(re.findall(", *[^ \n]", text))
    prose = separator == "," and spaced * 2 > commas
    if prose:
        text = _LAST_FIRST_SUFFIX.sub(r"\1 \3, \2", text)
    return Sheet("", rows_of(_split(text, separator)), prose)


def _unfolded(line: str) -> str:
    """A list that was typed on one line."""
    if len(_NEXT_GROUP.findall(line)) > 1:
        return _NEXT_GROUP.sub("\n", line).strip()
    if re.match("1[.)]", line):
        return _NEXT_NUMBER.sub("\n", line)
    if re.fullmatch("[가-힣]{2,4}( +[가-힣]{2,4}){2,}", tidy(line)):
        return "\n".join(line.split())
    if line.count(" / ") > 1 and "," not in line:
        return line.replace(" / ", "\n")
    label, _, rest = line.partition(": ")
    if "," in label or names.is_adult(label) or labels.is_group(label):
        return line
    return rest if ", " in rest else line


def _one_number_a_line(line: str) -> str:
    """A line such as "1. Ada  16. Ben", from a list that was folded to fit a page."""
    pieces = _FOLD.split(line.strip()) if len(line) < _SAMPLE else []
    if len(pieces) < 2 or re.search("[,;|\t:]", line) or not all(map(names.is_marked, pieces)):
        return line
    named = all(names.could_be_child(names.name_in(piece)) for piece in pieces)
    return "\n".join(pieces) if named else line


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How many headings a separator brings to light, and how many lines it splits."""
    lines = list(islice(_split(text, separator), _SAMPLE))
    split = [Row(number, tuple(cells[:_SAMPLE])) for number, cells in lines if len(cells) > 1]
    return max(map(headers.strength, split), default=0), len(split)


def _with_other_separator(text: str) -> str:
    """Runs of spaces and colons also occur in plain lists, so it takes more to trust them."""
    for pattern in (" {2,}", ":"):
        tabbed = re.sub(pattern, "\t", re.sub("(?m)^ +", "", text))
        if _fit(tabbed, "\t")[0] > 1:
            return tabbed
    tabbed = re.sub(" {2,}", "\t", re.sub("(?m)^ +| +$", "", text))
    lines = [line.split("\t") for line in tabbed.split("\n")[:_SAMPLE] if line]
    labelled = any(
        len(cells) > 1 and all(labels.is_group(cell) or labels.is_mascot(cell) for cell in cells)
        for cells in lines
    )
    aligned = len(re.findall(r"(?m)^.*?[^\W\d] {3,}\w", text)) * 2 > len(lines) > 1
    return tabbed if labelled or aligned else text


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    # A quotation mark that is never closed would swallow every name after it.
    quoted = text.count('"') % 2 == 0 and separator not in '" '
    lines = io.StringIO(text if quoted else text.replace('"', ""))
    try:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=quoted)
        for number, cells in enumerate(reader, start=1):
            yield number, [unguarded(cell) for cell in cells]
    except (csv.Error, ValueError):
        raise too_many_cells() from None
