"""Serving the JavaScript's translations."""

from functools import cache

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page
from django.views.i18n import JavaScriptCatalog


@login_not_required
# The browser asks each time, and is told if its copy is still good.
@cache_control(public=True, max_age=0)
@conditional_page
def words(request: HttpRequest, language: str) -> HttpResponse:
    """In the language that the address names, whatever the browser prefers."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    return HttpResponse(_catalog(language), 'text/javascript; charset="utf-8"')


@cache
def _catalog(language: str) -> bytes:
    with translation.override(language):
        return JavaScriptCatalog().get(HttpRequest()).content
