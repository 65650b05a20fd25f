"""What the session report says: what happened, beside the class's earlier lessons."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import translation

from classroom.i18n.spelling import alphabetical
from classroom.learning.conditions import Conditions, in_deck_order
from classroom.learning.digests import Figures, read_figures, refresh
from classroom.learning.models import Digest
from classroom.learning.pair_kinds import Pairs
from classroom.learning.selection import evidence_players
from classroom.live.lesson.labels import highest_of, numbers_label
from classroom.live.models import Game, Session
from classroom.reports.attendance import Attendance, attendances
from classroom.reports.swaps import Swap, standing_out
from classroom.reports.trends import ByChild, Change, by_child, compare
from classroom.rosters.models import Student
from games.alone import Checkup
from games.counts import SKILLS, Counts, total
from games.decks import PRINTED, Deck, deck_named
from games.needing_help import worries
from games.registry import ALONE
from games.tasks.base import Skill


class Attendee(NamedTuple):
    """A child's play with one deck."""

    student: Student
    attendance: Attendance
    counts: Counts
    supported: int
    deck: Deck
    highest: int | None = None

    @property
    def worries(self) -> list[str]:
        return worries(self.counts, translation, supported=bool(self.supported))


class DeckPart(NamedTuple):
    """The session's card games with one deck, or its workouts with one."""

    deck: Deck
    attendees: list[Attendee]
    counts: Counts
    swaps: list[Swap]

    @property
    def by_numbers(self) -> dict[str, list[Attendee]]:
        """Groups can share a deck, and still play up to different cards."""
        found = defaultdict(list)
        for each in sorted(self.attendees, key=lambda it: it.highest or PRINTED.ends[1]):
            found[numbers_label(self.deck, each.highest)].append(each)
        return dict(found)


class Comparison(NamedTuple):
    skill: Skill
    counts: Counts
    """Everyone who played at this level, also those with no earlier lesson at it."""
    change: Change | None
    uncompared: list[Student]
    """Those of them whom `change` leaves out."""


class SessionReport:
    """A check-up is left to `checkup_report`."""

    def __init__(self, session: Session) -> None:
        players = evidence_players().filter(session=session)
        earlier = evidence_players().filter(
            student__in=players.values("student"),
            session__school_class=session.school_class_id,
            session__kind=Session.Kind.LESSON,
            session__opened_at__lt=session.opened_at,
        )
        refresh(players | earlier)
        played = _figures(Digest.objects.filter(player__in=players))
        decks = in_deck_order({deck_named(figures.level.deck) for _student, figures in played})
        alike = Digest.objects.filter(player__in=earlier, deck__in=[deck.key for deck in decks])
        before = _by_level(_figures(alike))
        present = attendances(session.players.all())
        present.sort(key=lambda each: (alphabetical(each.student.name), each.student.pk))
        games = Game.objects.filter(table__session=session, side=False)
        finished = list(games.exclude(key__in=ALONE).values_list("finished", flat=True))

        self.present, self.any_figures = present, bool(played)
        at_cards = [each for each in played if not each[1].level.alone]
        alone = [each for each in played if each[1].level.alone]
        everyone = len(decks) == 1 and not alone
        self.parts = _parts(decks, at_cards, present, everyone)
        self.workouts = _parts(decks, alone, present, everyone=False)
        """Their questions are hard on purpose, so they are kept apart, and mark nobody."""
        if not played:
            self.parts = [_part(PRINTED, [], present, everyone=True)]
        every = self.parts + self.workouts
        self.names_decks = any(deck is not PRINTED for deck in decks) or any(
            len(part.by_numbers) > 1 for part in self.parts
        )
        self.attendees = [attendee for part in self.parts for attendee in part.attendees]
        listed = {attendee.student for part in every for attendee in part.attendees}
        self.uncounted = [each for each in present if each.student not in listed]
        self.worrying = [attendee for attendee in self.attendees if attendee.worries]
        self.skills = [it for it in SKILLS if any(part.counts.tried(it) for part in every)]
        self.supported = any(attendee.supported for part in every for attendee in part.attendees)
        self.games, self.finished_games = len(finished), sum(finished)
        self.any_cards = bool(at_cards)
        self.comparisons = [
            (level, self._comparisons(level, before.get(level, {}), now))
            for level, now in _by_level(at_cards).items()
        ]
        if session.in_groups:
            # Most groups have rules that are new to them, and would fill a page with nothing.
            self.comparisons = [
                (level, rows) for level, rows in self.comparisons if any(it.change for it in rows)
            ]

    def _comparisons(self, level: Conditions, before: ByChild, now: ByChild) -> list[Comparison]:
        counts, comparisons = total(now.values()), []
        present = [each.student for each in self.present]
        for skill in filter(counts.tried, SKILLS):
            change = compare(skill, level, before, now)
            tried = [one for one in present if now.get(one.pk, Counts()).tried(skill)]
            uncompared = [one for one in tried if change and one.pk not in change.children]
            comparisons.append(Comparison(skill, counts, change, uncompared))
        return comparisons


def _parts(
    decks: list[Deck], played: list[tuple[int, Figures]], present: list[Attendance], everyone: bool
) -> list[DeckPart]:
    parts = (_part(deck, played, present, everyone) for deck in decks)
    return [part for part in parts if part.attendees]


def _part(
    deck: Deck, played: list[tuple[int, Figures]], present: list[Attendance], everyone: bool
) -> DeckPart:
    """With `everyone`, it also lists those who have no figures."""
    own: dict[int, list[Figures]] = defaultdict(list)
    for student, figures in played:
        if figures.level.deck == deck.key:
            own[student].append(figures)
    usual = highest_of(figures.level.highest for games in own.values() for figures in games)
    attendees = [
        Attendee(
            each.student,
            each,
            total(figures.counts for figures in games),
            sum(figures.counts.skill_attempts for figures in games if figures.level.supported),
            deck,
            highest_of(figures.level.highest for figures in games) if games else usual,
        )
        for each in present
        if (games := own[each.student.pk]) or everyone
    ]
    swaps = standing_out(Pairs.joined(figures.pairs for figures in games) for games in own.values())
    return DeckPart(deck, attendees, total(attendee.counts for attendee in attendees), swaps)


def _figures(digests: QuerySet[Digest]) -> list[tuple[int, Figures]]:
    own = digests.filter(game__side=False).exclude(key=Checkup.key)
    stored = own.order_by("game").values_list("player__student", "figures")
    return [(child, part) for child, figures in stored for part in read_figures(figures).by_deck]


def _by_level(played: list[tuple[int, Figures]]) -> dict[Conditions, ByChild]:
    entries = defaultdict(list)
    for student, figures in played:
        entries[figures.level].append((student, figures.counts))
    return {level: by_child(own) for level, own in entries.items()}
