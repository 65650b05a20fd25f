"""What the class's report and a child's say about levels."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext_noop

from classroom.learning.shares import Share
from classroom.reports.children import ChildReport
from games.decks import DECKS, Deck
from games.learner.levels import Level
from games.learner.model import Standing, State
from games.learner.topics import OTHER_DECKS, RANGES, Topic

TO_CALL_NOT_SECURE = 3
RANGE_NAMES = {
    Topic.TO_10: gettext_noop("Up to 10"),
    Topic.TO_20: gettext_noop("Up to 20"),
    Topic.TO_100: gettext_noop("Up to 100"),
    Topic.TO_1000: gettext_noop("Up to 1,000"),
    Topic.TO_10000: gettext_noop("Up to 10,000"),
}


class DeckSpread(NamedTuple):
    deck: Deck
    secure: list[ChildReport]
    shaky: list[ChildReport]
    """Secure by the model, which allows for slips, yet listed as needing help with this deck."""
    not_yet: list[ChildReport]


class Spread:
    """A class over the levels, from the lowest that anyone is at to the highest."""

    def __init__(self, children: Sequence[ChildReport]) -> None:
        steps = [child.level.step for child in children if child.level]
        levels = list(Level)[min(steps) : max(steps) + 1] if steps else []
        self.rows = [(it, [child for child in children if child.level is it]) for it in levels]
        self.most = max((len(there) for _level, there in self.rows), default=0)
        self.ready = [child for child in children if child.ready_for_more]
        self.unknown = [child for child in children if not child.level]
        self.overruled = [child for child in children if child.overrule]
        decks = (_deck_spread(DECKS[key], children) for key in OTHER_DECKS)
        self.decks = [each for each in decks if each.secure or each.shaky or each.not_yet]


def _deck_spread(deck: Deck, children: Sequence[ChildReport]) -> DeckSpread:
    def those(state: State) -> list[ChildReport]:
        return [child for child in children if child.history.standing.decks.get(deck.key) == state]

    secure: list[ChildReport] = []
    shaky: list[ChildReport] = []
    for child in those("secure"):
        (shaky if child.with_deck(deck).worries else secure).append(child)
    return DeckSpread(deck, secure, shaky, those("not yet"))


class Finding(NamedTuple):
    """One range or deck, for one child."""

    name: str
    """Untranslated."""
    state: State | None
    """None where it is not checked."""
    share: Share


def range_findings(standing: Standing) -> list[Finding]:
    """The two ranges on which the level rests, and any larger one that was tried."""
    level = standing.level
    if level is None:
        return [_finding(standing, it, None) for it in RANGES if it in standing.results]
    return [
        _finding(standing, topic, _state(standing, topic, secure=step < level.step))
        for step, topic in enumerate(RANGES)
        if step in (level.step - 1, level.step) or (step > level.step and topic in standing.results)
    ]


def _state(standing: Standing, topic: Topic, *, secure: bool) -> State | None:
    """None where the counts beside it would not bear it out."""
    right, attempts = standing.results.get(topic, (0, 0))
    if secure:
        return "secure" if standing.tried(Level(topic)) else None
    return "not yet" if attempts >= TO_CALL_NOT_SECURE and right < attempts else None


def deck_findings(standing: Standing) -> list[Finding]:
    """Empty for a child who has played with whole numbers only."""
    if standing.results.keys().isdisjoint(OTHER_DECKS):
        return []
    return [_finding(standing, topic, standing.decks.get(topic)) for topic in OTHER_DECKS]


def _finding(standing: Standing, topic: Topic, state: State | None) -> Finding:
    name = RANGE_NAMES.get(topic) or DECKS[topic].name
    return Finding(name, state, Share(*standing.results.get(topic, (0, 0))))
