"""What a child's way in reads, in plain SQL.

With picture passwords it is five requests for each child, and a whole school makes them at once.
The ORM takes ten times as long to write these statements as the database takes to run them.
"""

from django.db import connection
from django.utils import timezone

from classroom.live.lesson.sessions import LONGEST
from classroom.live.models import Session
from classroom.live.play.sql import fetch
from classroom.rosters.models import SchoolClass

# In the models' order, as `from_db` needs. Any other field is read when it is first used.
_SESSION = ("id", "school_class_id", "kind", "code", "picture_passwords", "locked")
_CLASS = ("id", "language", "link", "quick")
_COLUMNS = ", ".join([*(f"s.{name}" for name in _SESSION), *(f"c.{name}" for name in _CLASS)])


def lesson_with_code(code: str) -> Session | None:
    oldest = connection.ops.adapt_datetimefield_value(timezone.now() - LONGEST)
    # Worded as the index of open codes is, or SQLite would not use it.
    is_open = "NOT (s.stage = 'ended') AND NOT (s.code = '') AND s.opened_at >= %s"
    return _session(f"{is_open} AND s.code = %s", str(oldest), code)


def session_at(session_id: int, tablet: str) -> Session | None:
    """The session, if this tablet plays in it."""
    plays = "SELECT 1 FROM live_player WHERE session_id = s.id AND tablet = %s"
    return _session(f"s.id = %s AND EXISTS ({plays})", session_id, tablet)


def places(session_id: int) -> list[tuple[int | None, int | None, str]]:
    """Each player's student, partner and tablet."""
    query = "SELECT student_id, partner_id, tablet FROM live_player WHERE session_id = %s"
    return fetch(f"{query} AND NOT removed", [session_id])


def names(session: Session) -> list[tuple[int, str, str]]:
    """The id, name and emblem of each child in the class, or moved out of it but still playing."""
    query = """
        SELECT id, name, emblem FROM rosters_student WHERE school_class_id = %s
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


def _session(where: str, *values: int | str) -> Session | None:
    for row in fetch(
        f"SELECT {_COLUMNS} FROM live_session s"
        f" JOIN rosters_schoolclass c ON c.id = s.school_class_id WHERE {where}",
        values,
    ):
        session = Session.from_db(connection.alias, _SESSION, row[: len(_SESSION)])
        session.school_class = SchoolClass.from_db(connection.alias, _CLASS, row[len(_SESSION) :])
        return session
    return None
