"""The lesson that a class report suggests: who does what, and where the teacher sits."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from django.db.models import Max, Q
from django.utils.translation import gettext, ngettext
from msgspec.structs import replace

from classroom.learning.conditions import Conditions
from classroom.learning.models import Digest
from classroom.learning.selection import evidence_players
from classroom.live.lesson.decks_played import WITH_DECKS
from classroom.live.lesson.groups import Group
from classroom.live.lesson.plans import Plan, chosen_plan, default_plan
from classroom.live.lesson.setup_form import FIRST_GAME
from classroom.live.models import Game, Seat, Session
from classroom.reports.children import Case, ChildReport
from classroom.reports.follow_up import LARGEST_TABLE
from classroom.reports.taught import workouts_sat
from classroom.rosters.models import SchoolClass, Student
from games.alone import Checkup
from games.decks import PRINTED, deck_named, ten_thousand, thousand
from games.learner.level_games import setup_at
from games.learner.levels import BEGINNERS, Level
from games.learner.workouts import workout_setup
from games.options import deck_of
from games.patterns import Advice, Pattern, advice_for, practice_setup
from games.patterns.outcome import deck_to_clear
from games.presets import preset, up_to
from games.setups import Setup

LEVELS_DECKS = (PRINTED.key, thousand.DECK.key, ten_thousand.DECK.key)
WITH_ANY_NUMBERS = (Pattern.DESCENDING, Pattern.ONE_BOUND)
"""These show as well with cards to 20, so their game need not be beyond a child's level."""
TO_ASK_ABOUT = {
    Level.TO_10: (8, 6),
    Level.TO_20: (9, 13),
    Level.TO_100: (71, 28),
    Level.TO_1000: (268, 512),
    Level.TO_10000: (3096, 3402),
}
BANDS = tuple(TO_ASK_ABOUT)
"""The levels that have a game of their own, in rising order."""


@dataclass
class Suggestion:
    """What some of the children would do."""

    name: str
    students: list[Student]
    setup: Setup
    table_size: int
    pattern: Pattern | None = None
    level: Level | None = None
    apart: bool = True
    """False for those who play the class's usual game, and so need no group."""
    partner: Student | None = None
    """A classmate with no pattern, who does the same work as a child who is alone with one."""

    @property
    def advice(self) -> Advice | None:
        return advice_for(self.pattern, self.setup.deck.key) if self.pattern else None

    @property
    def game(self) -> str:
        players = max(self.table_size, self.setup.rules.players[0])
        return str(Conditions.of(self.setup.with_together(False), players))

    @property
    def group(self) -> Group:
        workout = workout_setup(self.pattern, self.setup.deck.key) if self.pattern else None
        members = tuple(each.pk for each in (*self.students, self.partner) if each)
        return Group(members, self.setup, self.name, workout)


class Visit(NamedTuple):
    """The group that the teacher should sit with."""

    suggestion: Suggestion
    why: str
    question: str


class NextLesson:
    def __init__(self, school_class: SchoolClass, children: Sequence[ChildReport]) -> None:
        self._usual = chosen_plan(school_class) or _first_game(school_class, children)
        patterns = self._for_patterns([child for child in children if child.named])
        others = self._for_the_others([child for child in children if not child.named])
        lessons = school_class.sessions.filter(kind=Session.Kind.LESSON).count()
        given = {student: each.level for each in others for student in each.students}
        moved_down = {it.student for it in children if _is_below(given.get(it.student), it.level)}
        self.levels_joined = bool(moved_down)
        _lend_partners(patterns, others, turn=lessons, spared=moved_down)
        self.suggestions = patterns + others
        self.several_patterns = any(len(child.named) > 1 for child in children)
        self.uninformed = self._usual.setup.deck.key in LEVELS_DECKS and not any(
            each.apart or each.level for each in self.suggestions
        )
        """Nobody has a level or a pattern, so a check-up would do more than a game."""
        self.visit = _visit_for_a_pattern(patterns) if patterns else _visit_for_a_level(others)

    @property
    def plan(self) -> Plan:
        return replace(self._usual, groups=tuple(it.group for it in self.suggestions if it.apart))

    def _for_patterns(self, children: Sequence[ChildReport]) -> list[Suggestion]:
        sharing = defaultdict(list)
        for child in children:
            found = max(child.named, key=_clearness).found
            deck = deck_to_clear(found.pattern, found.deck.key, found.stage)
            sharing[found.pattern, deck].append(child)
        keys = sorted(sharing, key=lambda key: (-len(sharing[key]), list(Pattern).index(key[0])))
        decks = Counter(pattern for pattern, _deck in keys)
        size, together = self._usual.table_size, self._usual.setup.options.together
        suggestions = []
        for pattern, deck in keys:
            members = sharing[pattern, deck]
            # Start may seat one more child than usual at a table, to spare one that is too small.
            setup = practice_setup(pattern, min(size + 1, LARGEST_TABLE), deck)
            beginners = any(child.level in BEGINNERS for child in members)
            if beginners and pattern in WITH_ANY_NUMBERS and not deck:
                setup = up_to(setup, Level.TO_20.highest, self._seats(members))
            name = gettext(advice_for(pattern, deck).title)
            if decks[pattern] > 1:
                name = f"{name} ({gettext(deck_named(deck).name)})"
            setup = setup.with_together(together)
            suggestions.append(Suggestion(name, _students(members), setup, size, pattern))
        return suggestions

    def _for_the_others(self, children: Sequence[ChildReport]) -> list[Suggestion]:
        """Those who have gone on to fractions, say, are not sent back to whole numbers."""
        usual, size = self._usual.setup, self._usual.table_size
        game, together = usual.game if usual.takes_deck else FIRST_GAME, usual.options.together
        last = _last_decks(_students(children))
        playing = Counter(last.values())
        by_deck, by_level, rest = defaultdict(list), defaultdict(list), []
        for child in children:
            deck = last.get(child.student.pk, PRINTED.key)
            if deck not in (*LEVELS_DECKS, usual.deck.key) and playing[deck] > 1:
                by_deck[deck].append(child)
            elif child.level and usual.deck.key in LEVELS_DECKS:
                by_level[_band(child.level)].append(child)
            else:
                rest.append(child)

        suggestions = []
        for band, members in _joined_downwards(by_level).items():
            # Ten cards are too few for a full table, and would be made more.
            seats = self._seats(members) if band is Level.TO_10 else size
            setup = setup_at(band, game, seats, together)
            # Sharing their tables spares a child with no level from playing a bot alone.
            apart = not (rest and usual.takes_deck and _numbers(setup) == _numbers(usual))
            beyond = all(child.level is Level.BEYOND for child in members)
            level = Level.BEYOND if beyond else band
            name, students = gettext(level.label), _students(members)
            setup = setup if apart else usual
            suggestions.append(Suggestion(name, students, setup, size, level=level, apart=apart))
        for deck, members in by_deck.items():
            setup = preset(game, "short", size, together, deck)
            name = gettext(deck_named(deck).name)
            suggestions.append(Suggestion(name, _students(members), setup, size))
        if rest:
            name = gettext("The class’s usual game")
            suggestions.append(Suggestion(name, _students(rest), usual, size, apart=False))
        return suggestions

    def _seats(self, members: Sequence[ChildReport]) -> int:
        return max(2, min(len(members), self._usual.table_size))


def _first_game(school_class: SchoolClass, children: Sequence[ChildReport]) -> Plan:
    """Among beginners, a child who missed the check-up is taken for one."""
    plan = default_plan(school_class)
    beginners = sum(child.level in BEGINNERS for child in children)
    if plan.setup.deck.key or 2 * beginners <= len(children):
        return plan
    setup = setup_at(Level.TO_20, FIRST_GAME, plan.table_size, together=True)
    return replace(plan, setup=setup, preset="")


def _students(children: Sequence[ChildReport]) -> list[Student]:
    return [child.student for child in children]


def _last_decks(students: Sequence[Student]) -> dict[int, str]:
    """By student id, the key of the deck that each was last given in a lesson.

    A check-up on whole numbers is no choice of deck.
    """
    players = evidence_players().filter(student__in=students, session__kind=Session.Kind.LESSON)
    chosen = Q(key__in=WITH_DECKS) | (Q(key=Checkup.key) & ~Q(deck=""))
    digests = Digest.objects.filter(chosen, player__in=players)
    last = dict(digests.values_list("player__student").annotate(Max("game")))
    decks = dict(Game.objects.filter(pk__in=last.values()).values_list("pk", "deck"))
    return {student: decks[game] for student, game in last.items() if game in decks}


def _band(level: Level) -> Level:
    return level if level in BANDS else BANDS[-1]


def _is_below(given: Level | None, own: Level | None) -> bool:
    """There are no larger numbers to give a child who is secure to 10,000."""
    return given is not None and own is not None and _band(given) is not _band(own)


def _numbers(setup: Setup) -> tuple[str, tuple[int, int]]:
    return setup.deck.key, deck_of(setup.options).ends


def _clearness(case: Case) -> float:
    """Its share of the tasks, counted so that 7 of 9 comes before 1 of 1."""
    return case.found.seen.part / (case.found.seen.whole + 2)


def _joined_downwards(
    by_level: Mapping[Level, list[ChildReport]],
) -> dict[Level, list[ChildReport]]:
    """A child who is alone at a level joins the one below, and two join a child alone there.

    Nobody is given numbers above their level, or more than one level below it.
    """
    bands = {level: list(by_level.get(level, ())) for level in BANDS}
    for lower, level in reversed(list(pairwise(BANDS))):
        here, below = bands[level], bands[lower]
        lonely = len(here) == 1 or (len(here) == 2 and len(below) == 1)
        if below and lonely and len(here) == len(by_level.get(level, ())):
            bands[lower], bands[level] = below + here, []
    return {level: members for level, members in bands.items() if members}


def _lend_partners(
    patterns: Sequence[Suggestion], others: Sequence[Suggestion], turn: int, spared: set[Student]
) -> None:
    """Spare a child who is alone with a pattern a whole lesson with bots.

    Two are always left behind, and another `turn` picks another child. The `spared` have
    easier numbers than their own already.
    """
    for lone in (it for it in patterns if len(it.students) == 1):
        lenders = (it for it in others if len(it.students) > 2 and _suits(lone.setup, it.setup))
        if lender := min(lenders, key=lambda it: _numbers(it.setup)[1], default=None):
            free = [student for student in lender.students if student not in spared]
            if free:
                lone.partner = free[turn % len(free)]
                lender.students.remove(lone.partner)


def _suits(game: Setup, own: Setup) -> bool:
    """Whether its numbers are those of a child's `own` game, or at most one level lower."""
    (deck, ends), (own_deck, own_ends) = _numbers(game), _numbers(own)
    if deck in LEVELS_DECKS and own_deck in LEVELS_DECKS:
        return ends[1] <= own_ends[1] <= 10 * ends[1]
    return deck == own_deck


def _visit_for_a_pattern(suggestions: Sequence[Suggestion]) -> Visit:
    """Where a workout has been tried already, or else with the most children."""
    students = [student for each in suggestions for student in each.students]
    theirs = Q(player__student__in=students) | Q(player__partner__in=students)
    seats = Seat.objects.filter(theirs, game__finished=True, player__left_out=False)
    done = {workout.target[:2] for workout in workouts_sat(seats.filter(player__unsure=False))}

    def repeating(suggestion: Suggestion) -> int:
        return sum((student.pk, suggestion.pattern) in done for student in suggestion.students)

    chosen = max(suggestions, key=repeating)
    if again := repeating(chosen):
        why = ngettext(
            "%(children)s child here has done this workout before, and may still have the pattern.",
            "%(children)s children here have done this workout before, and may still have the "
            "pattern.",
            again,
        ) % {"children": again}
    elif len(suggestions) == 1:
        why = gettext("It is the only group with a pattern.")
    elif len(chosen.students) > len(suggestions[1].students):
        why = gettext("It is the largest group with a pattern.")
    else:
        why = gettext("No other pattern’s group has more children.")
    assert chosen.advice
    return Visit(chosen, why, gettext(chosen.advice.question))


def _visit_for_a_level(suggestions: Sequence[Suggestion]) -> Visit | None:
    if not suggestions or not (level := suggestions[0].level):
        return None
    one, other = TO_ASK_ABOUT[_band(level)]
    question = gettext(
        "Write %(one)s and %(other)s. Ask: “Read these to me. Which is larger, "
        "and how do you know?”"
    )
    why = gettext("No pattern was found, and no group is at a lower level.")
    return Visit(suggestions[0], why, question % {"one": one, "other": other})
