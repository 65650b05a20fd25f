"""Bringing a class's stored figures up to date once a session ends, so that no teacher waits.

Nothing depends on this being done: a report that opens does whatever is left.
"""

import logging
import threading
import time
from functools import partial

from django.db import Error, connection
from django.utils import timezone

from classroom.live.models import Game, Session
from classroom.reports import aside, digests
from classroom.reports.histories import histories
from classroom.reports.models import StoredHistory
from classroom.reports.overviews import overview
from classroom.reports.selection import Selection, evidence_players
from classroom.rosters.models import SchoolClass
from classroom.rosters.students import register

logger = logging.getLogger(__name__)

GATHER_SECONDS = 2
"""Lessons end together at the bell, and one process can see to them all."""

_due: dict[int, str] = {}
_asked = threading.Event()


def start() -> None:
    threading.Thread(target=_keep_up, name="upkeep", daemon=True).start()


def ask_for(class_id: int) -> None:
    _due[class_id] = timezone.get_current_timezone_name()
    _asked.set()


def bring_up_to_date(zones: dict[int, str]) -> None:
    """For each class, a time zone to use if none of its reports has shown which is wanted."""
    for class_id, zone in zones.items():
        # In the class report's order, on which the stored overview depends.
        students = register(SchoolClass(pk=class_id))
        digests.digest_stale(digests.stale_for(evidence_players().filter(student__in=students)))
        stored = StoredHistory.objects.filter(student__in=students)
        with timezone.override(stored.values_list("zone", flat=True).first() or zone):
            overview(class_id, list(histories(students, Selection()).values()), Selection())


def _keep_up() -> None:
    try:
        _ask_for_backlog()
    except Error as error:
        logger.warning("Could not look for reports to bring up to date: %s", type(error).__name__)
    while _asked.wait():
        time.sleep(GATHER_SECONDS)
        _asked.clear()
        if zones := {class_id: _due.pop(class_id) for class_id in list(_due)}:
            try:
                aside.run(partial(bring_up_to_date, zones))
            except (aside.Failed, OSError) as error:
                logger.warning("Reports will be brought up to date as they open. %s", error)


def _ask_for_backlog() -> None:
    """Left by a server that was stopped too soon, or by a release that counts differently."""
    try:
        counted = evidence_players().filter(session__stage=Session.Stage.ENDED)
        games = digests.stale(Game.objects.filter(table__session__in=counted.values("session")))
        for class_id in games.values_list("table__session__school_class", flat=True).distinct():
            ask_for(class_id)
    finally:
        connection.close()
