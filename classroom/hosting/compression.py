"""Compressing pages and static files as they are sent, so that there is no step to build them."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from servestatic.middleware import ServeStaticMiddleware


class CompressionMiddleware(GZipMiddleware):
    """Django pads each response by a random length, and masks the CSRF token, against BREACH."""

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        # Django makes a gzip file of each chunk of a stream, and browsers may stop after the first.
        if response.streaming or response.status_code == 206:
            return response
        return super().process_response(request, response)


class StaticMiddleware(ServeStaticMiddleware):  # type: ignore[misc]
    """Hands each file on whole, to be compressed. They are all small."""

    @staticmethod
    async def aserve(static_file: Any, request: HttpRequest) -> HttpResponseBase:
        if tag := request.META.get("HTTP_IF_NONE_MATCH"):
            # Compression marks a tag as weak, and ServeStatic would not know it again.
            request.META["HTTP_IF_NONE_MATCH"] = tag.removeprefix("W/")
        streamed = await ServeStaticMiddleware.aserve(static_file, request)
        whole = HttpResponse(b"".join([chunk async for chunk in streamed]))
        whole.status_code, whole.headers = streamed.status_code, streamed.headers
        return whole
