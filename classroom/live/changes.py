"""Every change to a session that is not a move goes through here, and so reaches the screens."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext_noop

from classroom.live.models import Session
from games.errors import Refusal

committed = Signal()
"""Sent with `session_id`, and `table_id` or None, once a change is safely stored."""


class CannotDo(Refusal):
    """Something a teacher or a joining child asked for is not possible now."""


class SessionGone(CannotDo):
    pass


def lock_session(session_id: int) -> Session:
    """Taken before any player or game of the session, so that two changes cannot deadlock."""
    sessions = Session.objects.select_related("school_class").select_for_update(of=["self"])
    return sessions.get(pk=session_id)


def mark_changed(session_id: int, table_id: int | None = None) -> None:
    """Number the change. With `table_id`, only that table's children need a new view."""
    # In plain SQL, since every child who joins comes through here twice.
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    tables = "SELECT id FROM live_table WHERE session_id = %s" if table_id is None else "%s"
    with connection.cursor() as cursor:
        if table_id is None:
            cursor.execute(
                "UPDATE live_session SET number = number + 1 WHERE id = %s", [session_id]
            )
        # Being due makes the clockwork look at the table and work out its real deadline.
        cursor.execute(
            "UPDATE live_game SET number = number + 1, due_at = %s"
            f' WHERE "current" AND NOT side AND table_id IN ({tables})',
            [now, table_id or session_id],
        )
    transaction.on_commit(lambda: committed.send(None, session_id=session_id, table_id=table_id))


@contextmanager
def changing(session_id: int) -> Iterator[Session]:
    with transaction.atomic():
        try:
            session = lock_session(session_id)
        except Session.DoesNotExist:
            raise SessionGone(gettext_noop("This session has been deleted.")) from None
        yield session
        mark_changed(session_id)
