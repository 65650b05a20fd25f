"""Making two presses of one button count once, where the work itself cannot tell a repeat."""

import hashlib
from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone

from classroom.accounts.views import teacher_of
from classroom.live.models import LastPress

SAME_PAGE_WITHIN = timedelta(seconds=5)
ARRIVED = "arrived_at"
"""In a request's ASGI scope: when the server received it."""


def once(request: HttpRequest, act: Callable[[], HttpResponse], *, from_page: bool) -> HttpResponse:
    """Do `act` in a transaction, or for a repeat, lead to where the first press led.

    A program may well mean the same thing twice in a row. So unless it comes `from_page`, the same
    request is a repeat only if it arrived before the first was done.
    """
    fields = dict(request.POST.lists())
    # Django masks the token afresh for each page that it draws.
    token = fields.pop("csrfmiddlewaretoken", None)
    page = _digest(token) if token and from_page else ""
    digest = _digest((request.path, sorted(fields.items())))
    arrived = getattr(request, "scope", {}).get(ARRIVED) or timezone.now()
    with transaction.atomic():
        presses = LastPress.objects.select_for_update()
        last, _new = presses.get_or_create(teacher=teacher_of(request))
        since = arrived - SAME_PAGE_WITHIN if page and page == last.page else arrived
        if last.digest == digest and last.done_at and since < last.done_at <= timezone.now():
            return HttpResponseRedirect(last.led_to)
        response = act()
        if isinstance(response, HttpResponseRedirect):
            last.digest, last.page = digest, page
            last.done_at, last.led_to = timezone.now(), response.url
            last.save()
        return response


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()
