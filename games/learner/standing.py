"""From a child's games, as they are stored, to where the child stands today."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from games.learner.evidence import Seen, Stored, outgrown
from games.learner.levels import Level
from games.learner.model import Learner, Result, Standing
from games.learner.topics import RANGES, Topic

FORGOTTEN = 150
"""A game is not opened after this many later attempts, which leave it a fiftieth of its weight."""
LATEST = 20
"""A topic's count is of the latest games that make up this many attempts."""
STRUGGLING = 2 / 3
"""Answers with support count only where fewer than this share of a game's were right."""


class Played(NamedTuple):
    """One child's attempts in one game, with support or without."""

    evidence: Stored
    supported: bool = False
    alone: bool = False
    """In a check-up or a workout, whose numbers are chosen for the child."""


def standing_of(games: Sequence[Played]) -> Standing:
    """The games are given oldest first. Answers with support can lower it, but never lift it."""
    standing = _standing([game.evidence for game in games if not game.supported])
    if any(game.supported and _struggles(game.evidence) for game in games):
        counted = [_struggles(it.evidence) if it.supported else it.evidence for it in games]
        standing = _lower(standing, _standing(counted))
    at_a_table = (game.evidence for game in reversed(games) if not game.alone)
    largest = (topic for game in at_a_table for topic in reversed(RANGES) if topic in game)
    return replace(standing, playing=next(map(Level, largest), None))


def _struggles(game: Stored) -> Stored:
    return {topic: seen for topic, seen in game.items() if seen.right < STRUGGLING * seen.attempts}


def _standing(games: Sequence[Stored]) -> Standing:
    """What `Learner.after` comes to game by game, but from the latest, so that it can stop."""
    evidence: dict[Topic, Seen] = {}
    results: dict[Topic, Result] = {}
    later: Counter[Topic] = Counter()
    for game in reversed(games):
        for topic, packed in game.items():
            if later[topic] < FORGOTTEN and topic is not Topic.SUMS:
                seen = packed.opened().faded(later[topic])
                seen = evidence[topic] = seen.plus(evidence[topic]) if topic in evidence else seen
                if topic not in results or results[topic].attempts < LATEST:
                    results[topic] = Result(seen.right, seen.attempts)
                later[topic] += packed.attempts
        for topic, attempts in outgrown(game).items():
            later[topic] += attempts
    return replace(Learner(evidence).standing, results=results)


def _lower(unaided: Standing, in_all: Standing) -> Standing:
    """Only a range or a deck that `in_all` finds not yet secure is taken from it."""
    decks = {key: state for key, state in in_all.decks.items() if state == "not yet"}
    results = {**unaided.results, **{Topic(key): in_all.results[Topic(key)] for key in decks}}
    level = in_all.level
    if level and in_all.tried(level) and (not unaided.level or level.step < unaided.level.step):
        ranges = {topic: in_all.results[topic] for topic in RANGES if topic in in_all.results}
        unaided, results = replace(unaided, level=level), results | ranges
    return replace(unaided, decks={**unaided.decks, **decks}, results=results)
