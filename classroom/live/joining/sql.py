"""What a child's way in reads, in plain SQL.

With picture passwords it is five requests for each child, and a whole school makes them at once.
The ORM takes ten times as long to write these statements as the database takes to run them.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from typing import Any, NamedTuple

import msgspec
from django.db import connection
from django.utils import timezone

from classroom.live.lesson.sessions import LONGEST
from classroom.live.models import Session
from classroom.live.play.sql import fetch
from classroom.live.play.sql import places as marks
from classroom.rosters.models import SchoolClass
from classroom.rosters.supports import common_language
from games.setups import Setup

# In the models' order, as `from_db` needs. Any other field is read when it is first used.
_SESSION = ("id", "school_class_id", "kind", "code", "picture_passwords", "locked")
_CLASS = ("id", "language", "link", "quick")
_COLUMNS = ", ".join([*(f"s.{name}" for name in _SESSION), *(f"c.{name}" for name in _CLASS)])
_WITH_CLASS = "live_session s JOIN rosters_schoolclass c ON c.id = s.school_class_id"
_read_setup = msgspec.json.Decoder(Setup).decode

REMEMBERED_FOR = timedelta(weeks=4)
ANSWERS_TO_KNOW_A_GAME = 5


class Place(NamedTuple):
    session: Session
    language: str
    """Of the child or pair at the tablet."""
    children: tuple[int, ...]
    waiting: bool
    """The tablet has also asked for another name."""

    @property
    def guest(self) -> bool:
        return not self.children


def lesson_with_code(code: str) -> Session | None:
    oldest = connection.ops.adapt_datetimefield_value(timezone.now() - LONGEST)
    # Worded as the index of open codes is, or SQLite would not use it.
    is_open = "NOT (s.stage = 'ended') AND NOT (s.code = '') AND s.opened_at >= %s"
    query = f"SELECT {_COLUMNS} FROM {_WITH_CLASS} WHERE {is_open} AND s.code = %s"
    return next(map(_session, fetch(query, [str(oldest), code])), None)


def place_at(session_id: int, tablet: str) -> Place | None:
    """None unless this tablet plays in the session."""
    query = f"""
        SELECT {_COLUMNS}, EXISTS (
            SELECT 1 FROM live_namerequest r WHERE r.session_id = s.id AND r.tablet = p.tablet
        ), child.id, child.language FROM {_WITH_CLASS}
        JOIN live_player p ON p.session_id = s.id
        LEFT JOIN rosters_student child ON child.id IN (p.student_id, p.partner_id)
        WHERE s.id = %s AND p.tablet = %s
    """
    rows = fetch(query, [session_id, tablet])
    if not rows:
        return None
    session = _session(rows[0][:-3])
    own = common_language(row[-1] or "" for row in rows)
    children = tuple(row[-2] for row in rows if row[-2] is not None)
    return Place(session, own or session.school_class.language, children, bool(rows[0][-3]))


def known_games(children: Sequence[int]) -> list[str]:
    """What all these children have played lately, and so need no guided turn in.

    `cento` is that game's own turn, and `cento+together` its questions on the others' turns.
    """
    if not children:
        return []
    since = connection.ops.adapt_datetimefield_value(timezone.now() - REMEMBERED_FOR)
    query = f"""
        SELECT played.student_id, g.key, CAST(g.setup_data AS TEXT), played.answers
        FROM (
            SELECT p.student_id, a.game_id, COUNT(*) AS answers
            FROM live_player p JOIN live_attempt a ON a.player_id = p.id
            WHERE p.student_id IN ({marks(children)}) AND NOT p.paired AND p.heard_at >= %s
            GROUP BY p.student_id, a.game_id
        ) played JOIN live_game g ON g.id = played.game_id AND NOT g.side
    """
    answers: Counter[tuple[str, int]] = Counter()
    for child, game, setup, count in fetch(query, [*children, str(since)]):
        answers[game, child] += count
        if _read_setup(setup).options.together:
            answers[f"{game}+together", child] += count
    return [
        part
        for part in sorted({part for part, _child in answers})
        if all(answers[part, child] >= ANSWERS_TO_KNOW_A_GAME for child in children)
    ]


def places(session_id: int) -> list[tuple[int | None, int | None, str]]:
    """Each player's student, partner and tablet."""
    query = "SELECT student_id, partner_id, tablet FROM live_player WHERE session_id = %s"
    return fetch(f"{query} AND NOT removed", [session_id])


def names(session: Session) -> list[tuple[int, str, str, str]]:
    """The id, name, emblem and language of each child in the class, or moved but still playing."""
    query = """
        SELECT id, name, emblem, language FROM rosters_student WHERE school_class_id = %s
        OR id IN (SELECT student_id FROM live_player WHERE session_id = %s AND NOT removed
            UNION SELECT partner_id FROM live_player WHERE session_id = %s AND NOT removed)
        ORDER BY name, id
    """
    return fetch(query, [session.school_class_id, session.pk, session.pk])


def is_waiting(session_id: int, tablet: str) -> bool:
    query = "SELECT 1 FROM live_namerequest WHERE session_id = %s AND tablet = %s"
    return bool(fetch(query, [session_id, tablet]))


def is_plain_arrival(session_id: int, student_id: int, tablet: str) -> bool:
    """The child is on the list, neither child nor tablet has been here, and nobody is waiting."""
    query = """
        SELECT 1 FROM rosters_student WHERE id = %s
        AND NOT EXISTS (SELECT 1 FROM live_namerequest WHERE session_id = %s)
        AND NOT EXISTS (SELECT 1 FROM live_player WHERE session_id = %s
            AND (%s IN (student_id, partner_id) OR %s IN (tablet, played_on)))
    """
    return bool(fetch(query, [student_id, session_id, session_id, student_id, tablet]))


def _session(row: Sequence[Any]) -> Session:
    session = Session.from_db(connection.alias, _SESSION, row[: len(_SESSION)])
    session.school_class = SchoolClass.from_db(connection.alias, _CLASS, row[len(_SESSION) :])
    return session
