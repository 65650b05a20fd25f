"""The slow half of a diagnosis, done once: all that one child's answers in one game can tell."""

import struct
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from games.findings import Attempt
from games.patterns import likelihood
from games.patterns.accounts import table_name, task_and_kind
from games.patterns.evidence import explain
from games.patterns.pattern import SUMMARY_VERSION as SUMMARY_VERSION
from games.patterns.pattern import Pattern
from games.records import Record, steps
from games.tasks import Answer, task_name


class Tally(Struct, frozen=True, array_like=True, gc=False):
    seen: int
    """Mistakes that fit the pattern."""
    chances: int
    """Tasks where it could have shown."""
    weight: float
    """The log odds for the pattern from this game alone."""
    stage: int = 0
    """The `Kind.stage` at which it was seen most, or else the latest where it could show."""


class Summary(Struct, frozen=True, omit_defaults=True, gc=False):
    tallies: dict[Pattern, Tally] = {}
    """Only for the patterns that could have shown."""
    tables: dict[str, bytes] = {}
    """Each task's likelihoods. They are packed, since a diagnosis opens few of a year's."""
    attempts: int = 0


def summarise(answers: Iterable[Answer]) -> Summary:
    """Sum up one child's attempts in one game, in any order."""
    tables, tallies = defaultdict(list), defaultdict(list)
    answers = list(answers)
    for answer in answers:
        if explanation := explain(answer):
            task, right, kind = task_name(answer), answer.right, explanation.kind
            name = table_name(task, kind)
            tables[name].append(likelihood.table(task, explanation, right=right))
            for pattern, trace in explanation.tested.items():
                tallies[pattern].append(Tally(bool(trace.given) and not right, 1, 0, kind.stage))
    return _summary(tables, tallies, len(answers))


def combine(parts: Sequence[Summary]) -> Summary:
    """The summary of one game, from those of the parts in which the child played it."""
    if len(parts) == 1:
        return parts[0]
    tables, tallies = defaultdict(list), defaultdict(list)
    for part in parts:
        for name, packed in part.tables.items():
            tables[name].append(_total([packed]))
        for pattern, tally in part.tallies.items():
            tallies[pattern].append(tally)
    return _summary(tables, tallies, sum(part.attempts for part in parts))


def _summary(
    tables: Mapping[str, Sequence[likelihood.Table]],
    tallies: Mapping[Pattern, Sequence[Tally]],
    attempts: int,
) -> Summary:
    packed = {name: _pack(likelihood.add(tables[name])) for name in sorted(tables)}
    odds: dict[Pattern, float] = {}
    for family in likelihood.FAMILIES:
        odds |= weigh([Summary(tables=packed)], family)
    totals = {one: _tally(tallies[one], odds[one]) for one in Pattern if one in tallies}
    return Summary(totals, packed, attempts)


def _tally(parts: Sequence[Tally], odds: float) -> Tally:
    seen, chances = sum(part.seen for part in parts), sum(part.chances for part in parts)
    # Right answers that speak against a rival are no reason to name a pattern.
    weight = round(odds if seen else min(odds, 0), 2)
    stage = max(part.stage for part in parts)
    if seen:
        # A check-up spans stages, and a guess that happens to fit must not decide which.
        stages = sorted({part.stage for part in parts})
        stage = max(stages, key=lambda at: sum(part.seen for part in parts if part.stage == at))
    return Tally(seen, chances, weight, stage)


def answers_by_seat(record: Record) -> list[list[Answer]]:
    """Each seat's attempts in a game. Raises BrokenRecord."""
    answers: list[list[Answer]] = [[] for _ in record.players]
    for step in steps(record):
        for found in step.findings:
            if isinstance(found, Attempt):
                answers[found.seat].append(found.answer)
    return answers


def weigh(summaries: Sequence[Summary], family: Sequence[str]) -> dict[Pattern, float]:
    """The log odds for a family's patterns, from these games taken together."""
    tables = defaultdict(list)
    for summary in summaries:
        for name, packed in summary.tables.items():
            if task_and_kind(name)[0] in family:
                tables[name].append(packed)
    return likelihood.log_odds({name: _total(tables[name]) for name in sorted(tables)})


def _pack(table: likelihood.Table) -> bytes:
    """How far each cell is below the best. Beyond what two bytes hold, it makes no difference."""
    best = max(table)
    steps = [int((best - cell) * likelihood.STEPS) for cell in table]
    return struct.pack(f"<{len(steps)}H", *[step if step < 0xFFFF else 0xFFFF for step in steps])


def _total(tables: Sequence[bytes]) -> likelihood.Table:
    unpacked = (struct.unpack(f"<{len(packed) // 2}H", packed) for packed in tables)
    return [steps / -likelihood.STEPS for steps in likelihood.add(unpacked)]
