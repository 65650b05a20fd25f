"""Dates are shown in the time zone of the teacher's browser, which a cookie reports."""

from collections.abc import Callable
from zoneinfo import ZoneInfo

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

Handler = Callable[[HttpRequest], HttpResponse]


def middleware(get_response: Handler) -> Handler:
    def in_browser_time(request: HttpRequest) -> HttpResponse:
        try:
            zone = ZoneInfo(request.COOKIES["time_zone"])
        except (KeyError, ValueError, OSError):
            zone = timezone.get_default_timezone()
        with timezone.override(zone):
            return get_response(request)

    return in_browser_time
