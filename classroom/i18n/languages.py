"""Serving the translation catalogs."""

from collections.abc import Callable

from django.conf import settings
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.utils import translation

View = Callable[..., HttpResponseBase]


def in_language(view: View) -> View:
    """Run `view` in the language that its address names, whatever the browser prefers."""

    def translated(request: HttpRequest, language: str) -> HttpResponseBase:
        if language not in dict(settings.LANGUAGES):
            raise Http404
        with translation.override(language):
            return view(request)

    return translated
