"""The quick half of a diagnosis: from a child's summaries to each pattern's status today."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from games.patterns.likelihood import FAMILIES, TASK_PATTERNS
from games.patterns.pattern import Pattern
from games.patterns.summary import Summary, weigh

Status = Literal["named", "gone", "unchecked"]

TO_NAME = 2.8
"""The log odds at which a pattern is named."""
FOR_PICKING = 3.0
"""What is added to that for a run of games that was picked because it looks like the pattern."""
TO_GO = 4.5
"""The log odds against a pattern, since it was at its clearest, at which it has gone."""
RECENT = 8
"""How many games that test a pattern are weighed together."""
LATELY = 12
"""A pattern is only named if it was seen within this many games of any kind."""


class Count(Struct, frozen=True):
    """The pattern was seen in `seen` of the `chances` tasks where it could show in `games`."""

    seen: int
    chances: int
    games: range
    """Indexes into the summaries that were diagnosed."""


class Verdict(Struct, frozen=True):
    pattern: Pattern
    status: Status
    evidence: Count
    """The games for which it is, or was, named."""
    since: Count
    """The games after those. There are none while it is named."""


class _Spell(NamedTuple):
    """A run of games that speak for a pattern, up to where it was at its clearest."""

    after: int
    """Where the games begin that no earlier spell which has ended accounts for."""
    start: int
    stop: int
    ended: bool


def diagnose(summaries: Sequence[Summary]) -> dict[Pattern, Verdict]:
    """A verdict on each pattern that is or was named, from one summary a game, oldest first.

    Games in which the child made no attempt may be given or left out: the statuses are the same.
    """
    history = _History(summaries)
    verdicts = (history.verdict(pattern) for pattern in Pattern)
    return {verdict.pattern: verdict for verdict in verdicts if verdict}


def named(summaries: Sequence[Summary]) -> list[Pattern]:
    return [pattern for pattern, found in diagnose(summaries).items() if found.status == "named"]


class _History:
    def __init__(self, summaries: Sequence[Summary]) -> None:
        self._summaries = summaries
        self._odds: dict[tuple[range, tuple[str, ...]], dict[Pattern, float]] = {}
        played = [index for index, summary in enumerate(summaries) if summary.tables]
        self._lately = played[-LATELY:][0] if played else 0

    def verdict(self, pattern: Pattern) -> Verdict | None:
        end = len(self._summaries)
        for spell in reversed(list(self._spells(pattern))):
            current = not spell.ended and spell.stop > self._lately
            if current and (games := self._grounds(pattern, spell, end)):
                return self._verdict(pattern, "named", games)
            if games := self._grounds(pattern, spell, spell.stop):
                return self._verdict(pattern, "gone" if spell.ended else "unchecked", games)
        return None

    def _spells(self, pattern: Pattern) -> Iterator[_Spell]:
        after = start = stop = 0
        level = peak = 0.0
        for index, summary in enumerate(self._summaries):
            tally = summary.tallies.get(pattern)
            if tally is None:
                continue
            if not peak:
                start, level = index, 0
            level += tally.weight
            if level > peak:
                peak, stop = level, index + 1
            elif peak - level >= TO_GO and peak:
                yield _Spell(after, start, stop, ended=True)
                after, peak = stop, 0
        if peak:
            yield _Spell(after, start, stop, ended=False)

    def _grounds(self, pattern: Pattern, spell: _Spell, stop: int) -> range | None:
        tests = [i for i in range(spell.after, stop) if pattern in self._summaries[i].tallies]
        recent = range(tests[-RECENT:][0], stop)
        if self._weigh(pattern, recent) >= TO_NAME:
            return recent
        picked = range(spell.start, stop)
        if self._weigh(pattern, picked) >= TO_NAME + FOR_PICKING:
            return picked
        return None

    def _weigh(self, pattern: Pattern, games: range) -> float:
        family = next(
            tasks for tasks in FAMILIES if any(pattern in TASK_PATTERNS[t] for t in tasks)
        )
        if (games, family) not in self._odds:
            self._odds[games, family] = weigh(self._summaries[games.start : games.stop], family)
        return self._odds[games, family][pattern]

    def _verdict(self, pattern: Pattern, status: Status, games: range) -> Verdict:
        since = range(games.stop, len(self._summaries))
        return Verdict(pattern, status, self._count(pattern, games), self._count(pattern, since))

    def _count(self, pattern: Pattern, games: range) -> Count:
        tallies = [tally for i in games if (tally := self._summaries[i].tallies.get(pattern))]
        seen = sum(tally.seen for tally in tallies)
        return Count(seen, sum(tally.chances for tally in tallies), games)
