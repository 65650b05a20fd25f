"""Keeping children's names out of browsers' caches, which outlast signing out."""

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin


class NoStoreMiddleware(MiddlewareMixin):
    """Nothing is stored unless its view says that it may be. Static files never get this far."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if "Cache-Control" not in response:
            add_never_cache_headers(response)
        return response
