"""Keeping the reports' own rows right when teachers and students change."""

from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from classroom.accounts.models import Teacher
from classroom.reports.models import Dismissal, NoteLine, Overrule
from classroom.rosters.models import SchoolClass, Student
from classroom.rosters.signals import merging


@receiver(merging)
def keep_the_teachers_word(keep: Student, gone: Student, **_: Any) -> None:
    already = Dismissal.objects.filter(student=keep).values("pattern")
    Dismissal.objects.filter(student=gone).exclude(pattern__in=already).update(student=keep)
    if latest := Overrule.objects.filter(student__in=(keep, gone)).order_by("set_at").last():
        latest.student = keep
        latest.save()
    lines = NoteLine.objects.in_bulk([keep.pk, gone.pk])
    if gone.pk in lines:
        texts = dict.fromkeys(lines[pk].text for pk in (keep.pk, gone.pk) if pk in lines)
        NoteLine.objects.update_or_create(student=keep, defaults={"text": " ".join(texts).strip()})


@receiver(post_save, sender=Teacher)
def share_the_demo(instance: Teacher, created: bool, **_: Any) -> None:
    """On a laptop the demo is made before the first real teacher is."""
    if created:
        instance.classes.add(*SchoolClass.objects.filter(simulated=True, teachers__demo=True))
