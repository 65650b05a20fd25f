"""Every change to a session that is not a move goes through here, and so reaches the screens."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext_noop

from classroom.live.models import Game, Session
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
    games = Game.objects.filter(current=True)
    if table_id is None:
        Session.objects.filter(pk=session_id).update(number=F("number") + 1)
        games = games.filter(table__session=session_id)
    else:
        games = games.filter(table=table_id)
    # Being due makes the clockwork look at the table and work out its real deadline.
    games.update(number=F("number") + 1, due_at=timezone.now())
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
