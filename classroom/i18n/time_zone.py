"""Dates are shown in the time zone of the teacher's browser, which a cookie reports."""

from collections.abc import Mapping
from datetime import tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin


def browser_zone(cookies: Mapping[str, str]) -> tzinfo:
    try:
        return ZoneInfo(cookies["time_zone"])
    except (KeyError, ValueError, OSError):
        return timezone.get_default_timezone()


class TimeZoneMiddleware(MiddlewareMixin):
    async_capable = False

    def __call__(self, request: HttpRequest) -> Any:
        with timezone.override(browser_zone(request.COOKIES)):
            return self.get_response(request)
