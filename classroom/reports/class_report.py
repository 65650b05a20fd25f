"""What the class report says."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import QuerySet

from classroom.learning.conditions import in_deck_order
from classroom.live.models import Attempt
from classroom.reports.children import Case, ChildReport
from classroom.reports.decks import DeckChoice, key_in_a_link
from classroom.reports.moments import Moment, mistakes
from classroom.reports.swaps import standing_out
from classroom.reports.trends import trends
from classroom.rosters.models import SchoolClass
from games.counts import total
from games.decks import Deck
from games.patterns import Advice, Pattern

EXAMPLE_GAMES = 4


class HelpGroup(NamedTuple):
    """The children who share a pattern, and showed it most with one deck.

    The clearest case comes first, and the example is that child's latest cards.
    """

    pattern: Pattern
    deck: Deck
    cases: list[Case]
    example: Moment[Attempt] | None
    anchor: str

    @property
    def advice(self) -> Advice:
        return self.cases[0].advice

    @property
    def seen_with(self) -> list[Deck]:
        return in_deck_order({deck for case in self.cases for deck in case.found.seen_with})

    @property
    def beyond_deck(self) -> bool:
        return any(case.found.beyond_deck for case in self.cases)


class ClassReport:
    """Who needs help goes by every deck. The figures are for the one that is shown."""

    def __init__(
        self, children: Sequence[ChildReport], classes: QuerySet[SchoolClass], decks: DeckChoice
    ) -> None:
        """`classes` are those that the reader may follow a link into."""
        self.children = [child.with_deck(decks.shown) for child in children]
        self.players = [child for child in self.children if child.play.games or not decks.several]
        self.counts = total(child.counts for child in self.players)
        self.supported = sum(child.play.supported for child in self.players)
        self.alone = any(child.play.alone for child in self.players)
        self.trends = trends(self.players)
        self.swaps = standing_out(child.play.pairs for child in self.players)

        self.groups = _groups(children, classes)
        erring = [child for child in children if child.worrying]
        self.stretched = [child for child in erring if _only_stretched(child)]
        self.worrying = [child for child in erring if not _only_stretched(child)]
        helped = {child.student for child in self.worrying}
        untroubled = [it for it in children if not it.named and it.student not in helped]
        self.needing_help = len(children) - len(untroubled)
        self.unknown = [child for child in untroubled if not child.known]
        self.gone = [case for child in children for case in child.gone]
        undecided = [case for child in children for case in child.unchecked]
        self.fading = [case for case in undecided if case.found.fading]
        self.unchecked = [case for case in undecided if not case.found.fading]
        self.dismissing = [child for child in children if child.dismissed]


def _only_stretched(child: ChildReport) -> bool:
    return all(each.at_their_edge for each in child.worrying)


def _groups(everyone: Sequence[ChildReport], classes: QuerySet[SchoolClass]) -> list[HelpGroup]:
    sharing = defaultdict(list)
    for child in everyone:
        for case in child.named:
            sharing[case.found.pattern, case.found.deck].append(case)
    keys = sorted(sharing, key=lambda key: (-len(sharing[key]), list(Pattern).index(key[0])))
    for cases in sharing.values():
        cases.sort(key=lambda case: -case.found.seen.percent)
    latest = [_latest(sharing[key][0]) for key in keys]
    groups: list[HelpGroup] = []
    for (pattern, deck), moments in zip(keys, mistakes(latest, classes), strict=True):
        again = any(group.pattern is pattern for group in groups)
        anchor = f"{pattern}-{key_in_a_link(deck)}" if again else str(pattern)
        example = next(iter(moments), None)
        groups.append(HelpGroup(pattern, deck, sharing[pattern, deck], example, anchor))
    return groups


def _latest(case: Case) -> Case:
    plays = tuple(play for play in case.found.plays if play.deck is case.found.deck)
    return Case(case.student, case.found._replace(plays=plays[-EXAMPLE_GAMES:]))
