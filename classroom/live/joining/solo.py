"""One person, alone or against bots: a child's practice, and a teacher's try-out."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from classroom.accounts.models import Teacher
from classroom.live.changes import CannotDo
from classroom.live.joining import admission
from classroom.live.learners import needs_of
from classroom.live.lesson import sessions, stretches
from classroom.live.lesson.decks_played import child_deck
from classroom.live.models import Game, Session
from classroom.rosters.models import SchoolClass, Student, lock_classes
from games.learner.level_games import setup_at
from games.learner.levels import Level
from games.options import HIGHEST_CARD
from games.presets import preset
from games.setups import Setup

PRACTICE_SEATS = 3


def practise(student: Student, game: str, tablet: str, together: bool = False) -> Session:
    """Go on with the child's unfinished practice of this game and these numbers, or start one.

    A client that does not ask for `together` may not know its tasks, so is never given it.
    """
    level = needs_of([student])[student.pk].level
    if level and Setup(game).takes_deck and goes_by_level(level, child_deck(student)):
        return _go_on(student, setup_at(level, game, PRACTICE_SEATS, together), "", tablet)
    return _go_on(student, *_as_in_lessons(student, game, together), tablet)


def goes_by_level(level: Level, deck: str) -> bool:
    """Levels end at 10,000. Past that, a child practises with their class's deck, if harder."""
    return level is not Level.BEYOND or deck in ("", "thousand")


def work_out(
    student: Student, setup: Setup, tablet: str, set_at: datetime | None = None
) -> Session:
    """Go on with the child's unfinished workout of this aim, or start one.

    Homework is never the end of a workout that was begun before it was `set_at`.
    """
    return _go_on(student, setup, "", tablet, set_at)


@transaction.atomic
def _go_on(
    student: Student, setup: Setup, preset_name: str, tablet: str, since: datetime | None = None
) -> Session:
    # A double tap must go on with the practice that its first half starts.
    lock_classes(student.school_class_id)
    if not Student.objects.filter(pk=student.pk, school_class=student.school_class_id).exists():
        raise CannotDo(gettext_noop("That name is not on the list now. Tap your name again."))
    sessions.end_forgotten()
    unfinished = Session.objects.filter(
        kind=Session.Kind.PRACTICE, ended_at=None, players__student=student, players__removed=False
    )
    for session in unfinished:
        if _kind_of(session.setup) != _kind_of(setup):
            continue
        games = Game.objects.filter(table__session=session, current=True, side=False)
        games = games.filter(started_at__gte=since) if since else games
        if setup.rules.alone and not games.filter(finished=False).exists():
            # Its tile promises questions, not the last time's result.
            sessions.end(session)
            continue
        with sessions.running(session.pk):
            stretches.go_on_as(session.players.get(removed=False), student, None, tablet)
        return session
    session = sessions.open_session(
        student.school_class,
        setup,
        preset=preset_name,
        kind=Session.Kind.PRACTICE,
        table_size=PRACTICE_SEATS,
    )
    admission.join(session, student, tablet)
    sessions.start(session)
    return session


def _kind_of(setup: Setup) -> tuple[object, ...]:
    options = setup.options
    return setup.game, options.together, setup.deck, options.highest or HIGHEST_CARD, options.aim


@transaction.atomic
def try_out(teacher: Teacher, setup: Setup, tablet: str, **fields: Any) -> Session:
    """A teacher keeps only their latest try-out."""
    teacher.classes.filter(quick=True, sessions__kind=Session.Kind.TRIAL).delete()
    stand_in_class = quick_class(teacher, _("Try-out"))
    session = sessions.open_session(stand_in_class, setup, kind=Session.Kind.TRIAL, **fields)
    admission.join(session, None, tablet)
    sessions.start(session)
    return session


def quick_class(teacher: Teacher, name: str) -> SchoolClass:
    return teacher.classes.create(name=name, quick=True, language=translation.get_language())


def _as_in_lessons(student: Student, game: str, together: bool) -> tuple[Setup, str]:
    deck = child_deck(student)
    lessons = student.school_class.sessions.filter(kind=Session.Kind.LESSON, setup_data__game=game)
    latest = lessons.filter(table_size__gte=PRACTICE_SEATS, groups=[]).first()
    if latest is None:
        return preset(game, "starter", PRACTICE_SEATS, together, deck), "starter"
    if latest.preset:
        return preset(game, latest.preset, latest.table_size, together, deck), latest.preset
    return latest.setup.with_together(together).with_deck(deck), ""
