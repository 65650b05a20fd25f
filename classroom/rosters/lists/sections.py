"""The headings inside a list, and the rows that they speak for."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, takewhile

from classroom.rosters.lists import labels, leavers, names
from classroom.rosters.lists.sheets import Row


def _paragraphs(rows: Sequence[Row]) -> Iterator[list[Row]]:
    for _gap, numbered in groupby(enumerate(rows), key=lambda pair: pair[1].number - pair[0]):
        yield [row for _y, row in numbered]


def staff(rows: Sequence[Row]) -> Iterator[Row]:
    """The names under "Teachers", and the one that shares a paragraph with "Teacher"."""
    for paragraph in _paragraphs(rows):
        for y, row in enumerate(paragraph):
            if len(row.filled) > 1 or not names.is_staff_heading(row.filled[0]):
                continue
            if len(paragraph) == 2:
                yield from paragraph
            elif re.search("(?i)(s|ler|staff):?$", row.filled[0]):
                yield from takewhile(_is_no_title, paragraph[y + 1 :])


def gone(rows: Sequence[Row]) -> Iterator[Row]:
    """The names under a heading such as "Leavers"."""
    for paragraph in _paragraphs(rows):
        for y, row in enumerate(paragraph):
            if len(row.filled) == 1 and row[0] and leavers.heads_leavers(row[0]):
                yield from takewhile(_is_no_title, paragraph[y + 1 :])


def _is_no_title(row: Row) -> bool:
    return not names.is_title_or_total(row.filled[0])


def group_headings(rows: Sequence[Row]) -> set[Row]:
    """Lines such as "Lions" over each group, which only their place tells from children."""
    alone = [row for row in rows if len(row.filled) == 1]
    mascots = {row for row in alone if labels.is_mascot(row.filled[0])}
    groups = [paragraph for paragraph in _paragraphs(rows) if len(paragraph) > 1]
    firsts = {group[0] for group in groups}
    # Green and Fox in a list of surnames stand anywhere. Headings start at the top.
    top = next((row for row in rows if _is_no_title(row)), None)
    if len(mascots) < 2 or mascots.isdisjoint([top, *firsts]):
        mascots = set()
    if len(groups) < 2 or not firsts <= set(alone):
        return mascots
    stand_out = any(all(_stands_out(group, trait) for group in groups) for trait in _HEADING_TRAITS)
    return mascots | firsts if stand_out or len(firsts & mascots) * 2 > len(firsts) else mascots


def _stands_out(group: list[Row], trait: Callable[[Row], bool]) -> bool:
    return trait(group[0]) and not any(map(trait, group[1:]))


_HEADING_TRAITS: tuple[Callable[[Row], bool], ...] = (
    lambda row: len(row.filled) == 1 and not names.is_marked(row.filled[0]),
    lambda row: len(row.filled) == 1 and not names.is_whole(names.name_in(row.filled[0])),
    lambda row: row.filled[0].isupper(),
)
