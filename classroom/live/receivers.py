"""Keeping sessions true when the class list changes under them."""

from typing import Any

from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from classroom.live.changes import changing, mark_changed
from classroom.live.models import Player, Session
from classroom.live.players import retire
from classroom.live.sessions import end, ended
from classroom.rosters.models import SchoolClass, Student
from classroom.rosters.signals import merging


@receiver(merging)
def move_play(keep: Student, gone: Student, **_: Any) -> None:
    for player in gone.players.all():
        with changing(player.session_id) as session:
            other = session.players.filter(student=keep, removed=False).first()
            if other and player.tablet and not other.tablet:
                retire(other)
                other.save()
            elif other:
                retire(player)
            player.student = keep
            player.save()
    Player.objects.filter(partner=gone).update(partner=keep)
    Player.objects.filter(student=keep, partner=keep).update(partner=None, paired=False)


@receiver(ended)
def drop_requests(session: Session, **_: Any) -> None:
    session.players.update(rival_tablet="")


@receiver([post_save, pre_delete], sender=Student)
def refresh_students_sessions(instance: Student, **_: Any) -> None:
    _refresh(instance.school_class_id)


@receiver([post_save, pre_delete], sender=SchoolClass)
def refresh_class_sessions(instance: SchoolClass, **_: Any) -> None:
    _refresh(instance.pk)


@receiver(post_save, sender=SchoolClass)
def end_archived_sessions(instance: SchoolClass, **_: Any) -> None:
    if instance.archived:
        for session in instance.sessions.filter(ended_at=None):
            end(session)


def _refresh(class_id: int) -> None:
    sessions = Session.objects.filter(school_class=class_id).exclude(stage=Session.Stage.ENDED)
    for session_id in sessions.values_list("pk", flat=True):
        mark_changed(session_id)
