"""Which child of a class each name in a list means."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from classroom.i18n.spelling import bare, fold
from classroom.rosters.models import Student


@dataclass(frozen=True)
class Match:
    student: Student
    sure: bool
    """The list has the child's present name. Any other match is a guess, open to overruling."""


@dataclass(frozen=True, eq=False)
class _Claim:
    """One entry of the register, present or merged, which answers for one line of a list."""

    student: Student
    present: Sequence[str]
    former: Sequence[str]


def matches(names: Sequence[str], students: Iterable[Student]) -> list[Match | None]:
    """Closer spellings choose first, so a class and a list can have both Zoe and Zoë."""
    students = list(students)
    unclaimed = [_Claim(one, [one.name], one.former_names) for one in students]
    unclaimed += [_Claim(one, [], entry) for one in students for entry in one.merged_names]
    found: list[Match | None] = [None] * len(names)

    def claim(key: Callable[[str], str], *, former: bool, sure: bool = False) -> None:
        answering = defaultdict(list)
        for one in unclaimed:
            for name in one.former if former else one.present:
                answering[key(name)].append(one)
        for number, name in enumerate(names):
            free = (one for one in answering[key(name)] if one in unclaimed)
            if found[number] is None and (taker := next(free, None)):
                unclaimed.remove(taker)
                found[number] = Match(taker.student, sure)

    claim(str, former=False, sure=True)
    claim(fold, former=False, sure=True)
    claim(fold, former=True)
    claim(bare, former=False)
    claim(bare, former=True)
    return found


def unlisted(found: Iterable[Match | None], students: Iterable[Student]) -> list[Student]:
    listed = {match.student for match in found if match}
    return [student for student in students if student not in listed]
