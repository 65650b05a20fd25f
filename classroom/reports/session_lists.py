"""The sessions that a report lists, each with the games played in it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import Exists, OuterRef
from django.utils.translation import gettext

from classroom.learning.selection import Selection
from classroom.live.models import Game, Handover, Player, Seat, Session
from classroom.reports.attendance import Attendance
from classroom.rosters.models import SchoolClass
from games.alone import Checkup
from games.decks import DECKS
from games.registry import RULES

MOST_SESSIONS = 40


class SessionList(NamedTuple):
    kind: str
    sessions: list[tuple[Session, list[str]]]
    """The latest first, each with its games' names."""
    has_earlier: bool


def class_sessions(school_class: SchoolClass, selection: Selection) -> list[SessionList]:
    """The lessons, and the practice, in which a chosen game was dealt."""
    players = selection.players(Player.objects.filter(session=OuterRef("pk")))
    lists = []
    for kind in (Session.Kind.LESSON, Session.Kind.PRACTICE):
        found = list(school_class.sessions.filter(Exists(players), kind=kind)[: MOST_SESSIONS + 1])
        if sessions := found[:MOST_SESSIONS]:
            games = Game.objects.filter(table__session__in=sessions, side=False)
            names = _names(games.values_list("pk", "table__session", "key", "deck"))
            listed = [(session, _in_short(session, names[session.pk])) for session in sessions]
            lists.append(SessionList(kind, listed, len(found) > len(sessions)))
    return lists


def with_games(attendances: Sequence[Attendance]) -> list[tuple[Attendance, list[str]]]:
    """One child's attendances, each with the names of the games that the child sat down to."""
    players = [player.pk for attendance in attendances for player in attendance.players]
    names = _names(
        row
        for seats in (Seat.objects, Handover.objects)
        for row in seats.filter(player__in=players, game__side=False).values_list(
            "game", "player__session", "game__key", "game__deck"
        )
    )
    return [(attendance, names[attendance.session.pk]) for attendance in attendances]


def _in_short(session: Session, names: list[str]) -> list[str]:
    """Groups may have had a dozen games and decks between them."""
    if not session.in_groups:
        return names
    checkups = [name for name in names if name.startswith(gettext(Checkup.name))]
    return [gettext(session.title), *checkups]


def _names(games: Iterable[tuple[int, int, str, str]]) -> dict[int, list[str]]:
    """From games' ids, sessions, keys and decks to each session's games, in the order of play."""
    names: dict[int, list[str]] = defaultdict(list)
    for _game, session, key, deck in sorted(games):
        # A later release may have stored a game or a deck that this one does not have.
        name = gettext(RULES[key].name) if key in RULES else key
        if deck:
            name = f"{name} ({gettext(DECKS[deck].name) if deck in DECKS else deck})"
        if name not in names[session]:
            names[session].append(name)
    return names
