"""A tablet taking a name in a session."""

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_noop

from classroom.live.changes import CannotDo
from classroom.live.models import Player, Session
from classroom.live.seating import seat_latecomer
from classroom.live.sessions import running
from classroom.rosters.models import Student
from classroom.rosters.nicknames import add_nicknamed

MOST_PLAYERS = 200


def player_at(session_id: int, tablet: str) -> Player | None:
    players = Player.objects.filter(session=session_id, tablet=tablet).exclude(tablet="")
    return players.select_related("student", "partner").first()


def join(
    session: Session, student: Student | None, tablet: str, partner: Student | None = None
) -> Player:
    """Play as `student`, or as a guest. If another tablet has the name, ask the teacher for it.

    The caller can tell which happened from the player's `tablet`.
    """
    with running(session.pk) as session:
        return _join(session, student, tablet, partner)


def join_nicknamed(session: Session, tablet: str) -> Player:
    with running(session.pk) as session:
        return player_at(session.pk, tablet) or _join(
            session, add_nicknamed(session.school_class), tablet, None
        )


def hand_to_tablet(player: Player, tablet: str) -> None:
    """Give the player to a tablet, or to none. A tablet plays as one player in a session."""
    if tablet:
        for other in player.session.players.filter(tablet=tablet).exclude(pk=player.pk):
            _give_up(other)
    if player.tablet != tablet:
        player.online, player.since = False, timezone.now()
    player.tablet, player.rival_tablet, player.stand_in = tablet, "", False
    player.save()


def _join(
    session: Session, student: Student | None, tablet: str, partner: Student | None
) -> Player:
    here = session.players.filter(removed=False)
    own = player_at(session.pk, tablet)
    session.players.filter(rival_tablet=tablet).exclude(rival_tablet="").update(rival_tablet="")
    if student is None:
        existing = own if own and own.student is None else None
    else:
        existing = here.filter(Q(student=student) | Q(partner=student)).first()

    if existing and existing != own:
        if existing.tablet:
            existing.rival_tablet = tablet
            existing.save()
        else:
            hand_to_tablet(existing, tablet)
        return existing
    if own and existing and {own.student, own.partner} == {student, partner}:
        return own

    if session.locked:
        raise CannotDo(gettext_noop("The session is locked. Ask your teacher to let you in."))
    if partner and (
        partner == student
        or here.filter(Q(student=partner) | Q(partner=partner))
        .exclude(pk=own.pk if own else 0)
        .exists()
    ):
        raise CannotDo(gettext_noop("Your partner is playing on another tablet."))
    if own and _has_played(own):
        # What was played under the old name stays there, for the teacher to give to its child.
        own.removed = existing is not None
        hand_to_tablet(own, "")
        own = None
    if own is None and here.count() >= MOST_PLAYERS:
        raise CannotDo(gettext_noop("This session is full."))

    player = own or Player(session=session)
    player.student, player.partner, player.paired = student, partner, partner is not None
    hand_to_tablet(player, tablet)
    if session.stage == Session.Stage.PLAYING and player.table_id is None:
        seat_latecomer(session, player)
    return player


def _has_played(player: Player) -> bool:
    return player.attempts.exists() or player.ranges.exists() or player.signs.exists()


def _give_up(player: Player) -> None:
    if player.table_id is None and not _has_played(player):
        player.delete()
    else:
        player.removed = not _has_played(player)
        hand_to_tablet(player, "")
