"""Dates are shown in the time zone of the teacher's browser, which a cookie reports."""

from typing import Any
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin


class TimeZoneMiddleware(MiddlewareMixin):
    async_capable = False

    def __call__(self, request: HttpRequest) -> Any:
        try:
            zone = ZoneInfo(request.COOKIES["time_zone"])
        except (KeyError, ValueError, OSError):
            return self.get_response(request)
        with timezone.override(zone):
            return self.get_response(request)
