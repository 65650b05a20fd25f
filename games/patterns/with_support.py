"""Diagnosing a child who has had support: blocks always on the cards, or a partner.

Every answer counts for and against naming a pattern. Counting only the mistakes would make a
careless child look consistent. But once a pattern has been named, only unaided answers clear it.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from games.findings import Attempt
from games.patterns.diagnosis import LATELY, Count, Verdict, diagnose
from games.patterns.pattern import Pattern
from games.patterns.summary import Summary, combine, summarise
from games.records import Record, steps
from games.tasks import Answer


class Answers(NamedTuple):
    """One child's, in one game."""

    every: Summary
    unaided: Summary

    @classmethod
    def of(cls, unaided: Sequence[Summary], supported: Sequence[Summary]) -> "Answers":
        """From the summaries of the game's parts."""
        alone = combine(unaided) if unaided else Summary()
        return cls(combine([*unaided, *supported]) if supported else alone, alone)


class Judged(NamedTuple):
    verdict: Verdict
    unaided_from: int
    """From this game on, the verdict leaves out the answers that were given with support."""


def diagnose_with_support(games: Sequence[Answers]) -> dict[Pattern, Judged]:
    """Like `diagnose`, and the same for a child who has had no support."""
    every = [game.every for game in games]
    verdicts = diagnose(every)
    found = {pattern: Judged(verdict, len(games)) for pattern, verdict in verdicts.items()}
    last = max((n for n, game in enumerate(games) if game.every != game.unaided), default=-1)
    again: dict[int, dict[Pattern, Verdict]] = {}
    for pattern in Pattern:
        verdict = verdicts.get(pattern)
        start = verdict.evidence.games.stop if verdict else 0
        if start > last:
            continue
        if start not in again:
            again[start] = diagnose([*every[:start], *(game.unaided for game in games[start:])])
        if second := again[start].get(pattern):
            found[pattern] = Judged(_aged(second, games, start), start)
        elif verdict:
            unchecked = Count(0, 0, verdict.since.games)
            found[pattern] = Judged(replace(verdict, status="unchecked", since=unchecked), start)
    return {pattern: found[pattern] for pattern in Pattern if pattern in found}


def _aged(verdict: Verdict, games: Sequence[Answers], start: int) -> Verdict:
    """Games with support take time like any other, so an old pattern is not named for ever."""
    if verdict.status != "named":
        return verdict
    since_seen = 0
    for number, game in enumerate(games):
        tally = (game.every if number < start else game.unaided).tallies.get(verdict.pattern)
        since_seen = 0 if tally and tally.seen else since_seen + bool(game.every.tables)
    return verdict if since_seen < LATELY else replace(verdict, status="unchecked")


def was_supported(move: Mapping[str, Any]) -> bool:
    return move.get("supported") is True


def attempts_by_name(record: Record) -> dict[str, list[tuple[Answer, bool]]]:
    """Each child's attempts in order, with whether they had support. Raises BrokenRecord.

    A name is all that a record knows of a child, so two seats with one name are one child.
    A pair's moves each name their `answerer`: null for a deleted child.
    """
    found: dict[str, list[tuple[Answer, bool]]] = {name: [] for name in record.players}
    for step in steps(record):
        for attempt in step.findings:
            if isinstance(attempt, Attempt):
                move = record.moves[step.number - 1]
                name = move.get("answerer", record.players[attempt.seat])
                if isinstance(name, str):
                    found.setdefault(name, []).append((attempt.answer, was_supported(move)))
    return found


def answers_by_name(record: Record) -> dict[str, Answers]:
    """Raises BrokenRecord."""

    def summaries(attempts: list[tuple[Answer, bool]], supported: bool) -> list[Summary]:
        answers = [answer for answer, helped in attempts if helped is supported]
        return [summarise(answers)] if answers else []

    return {
        name: Answers.of(summaries(attempts, False), summaries(attempts, True))
        for name, attempts in attempts_by_name(record).items()
    }
