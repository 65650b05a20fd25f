"""Compressing pages as they are sent."""

from typing import Any

from django.http import HttpRequest
from django.middleware.gzip import GZipMiddleware


class CompressionMiddleware(GZipMiddleware):
    """Django pads each response by a random length, and masks the CSRF token, against BREACH."""

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        # Django makes a gzip file of each chunk of a stream, and browsers may stop after the first.
        return response if response.streaming else super().process_response(request, response)
