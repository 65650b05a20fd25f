"""What a teacher does to a whole session."""

import secrets
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import Max
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext_noop

from classroom.live.changes import CannotDo, SessionGone, changing
from classroom.live.learners import read_ahead
from classroom.live.lesson import seating
from classroom.live.lesson.groups import Group, groups_of
from classroom.live.lesson.seating import PlannedTable
from classroom.live.models import Attempt, Comeback, Game, Move, RangeChoice, Session
from classroom.live.play import lost_time
from classroom.live.play.dealing import clear_away, deal_again, setup_for
from classroom.live.play.sql import lock_table
from classroom.live.rewards import class_picture
from classroom.rosters.models import SchoolClass
from games.setups import Setup

CODE_LETTERS = "CFHKMNPRTWXY3479"
"""None looks like another letter or digit, and with no vowels a code spells no word."""
CODE_LENGTH = 5
LONGEST = timedelta(hours=12)
IN_USE = timedelta(minutes=15)
"""An old practice or try-out stays open while its player is here and has acted within this."""

ARCHIVED = gettext_noop("Bring this class back from the archive before you open a session.")

ended = Signal()
"""Sent with `session`, once its end is safely stored."""


@transaction.atomic
def open_session(
    school_class: SchoolClass,
    setup: Setup,
    *,
    preset: str = "",
    groups: Sequence[Group] = (),
    **fields: Any,
) -> Session:
    """Open a session. A class has one lesson at a time, so a new one ends the last."""
    session = Session(
        school_class=school_class,
        setup_data=msgspec.to_builtins(setup),
        preset=preset,
        groups=msgspec.to_builtins(list(groups)),
        **fields,
    )
    setup_for(PlannedTable([]).unsaved(session), 1 if setup.rules.alone else session.table_size)
    hold_class(school_class)
    if session.kind == Session.Kind.LESSON:
        if earlier := open_lesson(school_class):
            end(earlier)
        session.code = unused_code()
        latest = school_class.sessions.filter(kind=Session.Kind.LESSON).first()
        session.right_before = right_answers(latest) if latest else 0
        session.picture_pieces = class_picture.sizes_for(session, latest)
        session.silent = bool(latest and latest.silent)
    session.save()
    return session


def hold_class(school_class: SchoolClass) -> None:
    """Until the transaction ends, nobody else opens a session in this class or archives it."""
    held = SchoolClass.objects.select_for_update(no_key=True).filter(pk=school_class.pk).first()
    if held is None:
        raise CannotDo(gettext_noop("This class has been deleted."))
    if held.archived:
        raise CannotDo(ARCHIVED)


def check_lesson_seen(school_class: SchoolClass, seen: str | None) -> None:
    """Refuse to end a lesson that the page did not warn of. A program, which sends None, may."""
    lesson = open_lesson(school_class)
    if lesson and seen not in (None, str(lesson.pk)):
        raise CannotDo(
            gettext_noop("A session was opened meanwhile. Press the button again to end it.")
        )


def open_lesson(school_class: SchoolClass) -> Session | None:
    end_forgotten()
    lessons = school_class.sessions.filter(kind=Session.Kind.LESSON)
    return lessons.exclude(stage=Session.Stage.ENDED).first()


def with_code(code: str) -> Session | None:
    end_forgotten()
    sessions = Session.objects.exclude(stage=Session.Stage.ENDED).exclude(code="")
    return sessions.filter(code=code).select_related("school_class").first()


def end_forgotten() -> None:
    """A session that nobody ended must not keep its code working overnight."""
    still_open = Session.objects.filter(ended_at=None, opened_at__lt=timezone.now() - LONGEST)
    for session in still_open.exclude(stage=Session.Stage.ENDED):
        moves = Move.objects.filter(game__table__session=session)
        last_move = moves.aggregate(at=Max("at"))["at"] or session.opened_at
        if session.kind == Session.Kind.LESSON or not _in_use(session, last_move):
            with suppress(SessionGone):
                end(session, at=last_move)


def _in_use(session: Session, last_move: datetime) -> bool:
    lately = timezone.now() - IN_USE
    here = session.players.filter(removed=False, heard_at__gt=lately)
    return any(max(player.since, last_move) > lately for player in here)


def right_answers(session: Session) -> int:
    """What the class has put on its hundred square, up to and with this lesson."""
    answers = (Attempt.objects.filter(right=True), Comeback.objects.all())
    return session.right_before + sum(
        one.filter(player__session=session, game__side=False).count() for one in answers
    )


@contextmanager
def running(session_id: int) -> Iterator[Session]:
    """Change a session that has not ended, and save it."""
    with changing(session_id) as session:
        if session.ended:
            raise CannotDo(gettext_noop("This session has ended."))
        yield session
        session.save()


@contextmanager
def _reseating(session: Session) -> Iterator[Session]:
    """As `running`. Levels are read first, since on SQLite every class waits for the lock."""
    with read_ahead(seating.dealt_by_level(session)), running(session.pk) as session:
        yield session


def start(session: Session) -> None:
    with _reseating(session) as session:
        # A second tap on Start must not take away the cards that the first one dealt.
        if session.stage == Session.Stage.LOBBY:
            _seat(session, seating.by_chance(session))


def seat_anew(session: Session, planner: Callable[[Session], Sequence[PlannedTable]]) -> None:
    with _reseating(session) as session:
        _seat(session, planner(session))


def seat_changed(session: Session, planner: Callable[[Session], Sequence[PlannedTable]]) -> None:
    """Deal again only where the children, the rules or the deck differ. The others play on."""
    with _reseating(session) as session:
        plan = planner(session)
        if plan and len(seating.unchanged(session, plan)) == len(plan):
            raise CannotDo(gettext_noop("No table was changed."))
        _seat(session, plan, seating.undisturbed_by(session, plan))


def _seat(session: Session, plan: Sequence[PlannedTable], playing_on: Collection[int] = ()) -> None:
    if not plan:
        raise CannotDo(gettext_noop("Nobody has joined yet."))
    seating.seat(session, plan, playing_on)
    session.stage, session.finishing = Session.Stage.PLAYING, False


def end(session: Session, at: datetime | None = None) -> None:
    with changing(session.pk) as session:
        if session.ended:
            return
        clear_away(Game.objects.filter(table__session=session))
        session.players.update(online=False, wants_teacher=False)
        session.stage, session.ended_at = Session.Stage.ENDED, at or timezone.now()
        session.paused_at = session.shown_attempt = session.shown_range = None
        session.save()
        transaction.on_commit(lambda: ended.send_robust(None, session=session))


def pause(session: Session) -> None:
    with running(session.pk) as session:
        session.paused_at = session.paused_at or timezone.now()


def resume(session: Session) -> None:
    with running(session.pk) as session:
        if session.paused_at:
            lost_time.skip(session, timezone.now() - session.paused_at)
            session.paused_at = None


def set_finishing(session: Session, finishing: bool) -> None:
    with running(session.pk) as session:
        session.finishing = finishing


def set_locked(session: Session, locked: bool) -> None:
    with running(session.pk) as session:
        session.locked = locked


def set_silent(session: Session, silent: bool) -> None:
    with running(session.pk) as session:
        session.silent = silent


def show_on_projector(session: Session, finding: Attempt | RangeChoice | None) -> None:
    with changing(session.pk) as session:
        session.shown_attempt = finding if isinstance(finding, Attempt) else None
        session.shown_range = finding if isinstance(finding, RangeChoice) else None
        session.answer_shown = False
        session.save()


def show_answer(session: Session, shown: bool) -> None:
    with changing(session.pk) as session:
        session.answer_shown = shown
        session.save()


def play_again(game: Game) -> None:
    with running(game.table.session_id) as session:
        table = lock_table(game.pk)
        if table and table.finished:
            deal_again(session, table)


def change_rules(
    session: Session, setup: Setup, *, now: bool, groups_too: bool = False, **fields: Any
) -> bool:
    """Change the game or its settings: at once, or from each table's next game.

    Named groups keep their own, unless it is for the `groups_too`.
    Returns whether any child had to change tables.
    """
    with running(session.pk) as session:
        size_before, was_alone = session.table_size, session.setup.rules.alone
        ungroup = groups_too or _ends_groups(session, setup)
        leave_workouts = ungroup and any(it.setup.rules.alone for it in groups_of(session))
        if not (
            now
            or (
                can_wait(session, setup)
                and not (leave_workouts and session.tables.exclude(number=None).exists())
            )
        ):
            raise CannotDo(
                gettext_noop("This change moves the children, so it cannot wait. Make it now.")
            )
        _set_rules(session, setup, fields)
        if ungroup:
            _ungroup(session, now)
        if session.stage == Session.Stage.LOBBY:
            return False
        plan = seated = seating.as_seated(session)
        # The form raises the size by itself to the fewest that the game takes.
        resize = session.table_size not in (size_before, max(size_before, setup.rules.players[0]))
        if resize or ((was_alone or leave_workouts) and not setup.rules.alone):
            plan = seating.resized(session)
        if now:
            plan = seating.made_to_fit(session, plan)
            _seat(session, plan, _groups_playing_on(session, plan))
            return plan != seated
        seating.check(session, seating.numbered(seated))
        if plan != seated:
            raise CannotDo(
                gettext_noop(
                    "Tables finish at different times, so their size cannot change after these "
                    "games. Put it back to %(size)s, or press “Deal it now”."
                ),
                size=size_before,
            )
        return False


def can_wait(session: Session, setup: Setup) -> bool:
    """Whether a change to `setup` can be left to each table's next deal."""
    alone = setup.rules.alone or session.setup.rules.alone
    return not alone or setup == session.setup or session.stage == Session.Stage.LOBBY


def _ends_groups(session: Session, setup: Setup) -> bool:
    """A follow-up's rules are those of one game, and a check-up is for the whole class."""
    named = any(group.apart for group in groups_of(session))
    return setup.game != session.setup.game and (setup.rules.alone or not named)


def _ungroup(session: Session, now: bool) -> None:
    session.former_groups, session.groups = session.groups or session.former_groups, []
    # A table's preset suits any game, so it stays.
    session.tables.update(setup_data=None, group=None, **({"workout_data": None} if now else {}))


def _groups_playing_on(session: Session, plan: Sequence[PlannedTable]) -> set[int]:
    apart = {place for place, group in enumerate(groups_of(session)) if group.apart}
    theirs = {number for number, it in seating.numbered(plan).items() if it.group in apart}
    return theirs and theirs & seating.unchanged(session, plan)


def _set_rules(session: Session, setup: Setup, fields: Mapping[str, Any]) -> None:
    if setup.rules.alone and not session.setup.rules.alone and not session.groups:
        session.kept_setup_data = session.setup_data
    if (setup, fields.get("preset", session.preset)) != (session.setup, session.preset):
        session.players.update(turns=0)
    if fields.get("time_limit", session.time_limit) != session.time_limit:
        session.limit_set_at = timezone.now()
    session.setup_data = msgspec.to_builtins(setup)
    for name, value in fields.items():
        setattr(session, name, value)


def unused_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if with_code(code) is None:
            return code
