"""What the class pages show of sessions, which they cannot import."""

from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.template import Library
from django.urls import reverse

from classroom.addresses import origins_for_tablets
from classroom.live import sessions
from classroom.live.models import Session
from classroom.rosters.access import classes_of
from classroom.rosters.models import SchoolClass

register = Library()
register.simple_tag(sessions.open_lesson)


@register.simple_tag
def sessions_of(school_class: SchoolClass, kind: str) -> QuerySet[Session]:
    found = _listed(school_class.sessions.filter(kind=kind))
    return found.prefetch_related("players__student") if kind == Session.Kind.PRACTICE else found


@register.simple_tag
def quick_sessions(request: HttpRequest) -> QuerySet[Session]:
    classes = classes_of(request.user).filter(quick=True)
    return _listed(Session.objects.filter(school_class__in=classes, kind=Session.Kind.LESSON))


@register.simple_tag
def lasting_link(request: HttpRequest, school_class: SchoolClass) -> str:
    path = reverse("live:class_link", args=[school_class.link])
    origins = origins_for_tablets(request)
    return origins[0] + path if origins else request.build_absolute_uri(path)


def _listed(found: QuerySet[Session]) -> QuerySet[Session]:
    joined = Count("players", filter=Q(players__removed=False))
    return found.annotate(joined=joined).order_by("-opened_at", "-pk")
