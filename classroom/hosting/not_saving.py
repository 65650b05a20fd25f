"""What pages do while the database cannot save: say so, and open if they only need to read."""

import sys
from urllib.parse import quote

from django.contrib.sessions.backends.db import SessionStore
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.template.response import SimpleTemplateResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext, gettext_lazy
from django.views import defaults

from classroom.storage import full_disk
from classroom.storage.trouble import Trouble, watch

HEADER = "X-Not-Saving"
"""Carries the notice to a page that is open already."""
NOTICES = {
    Trouble.FULL: gettext_lazy(
        "The disk is full, so games will stop and changes cannot be saved. Make room on the "
        "computer that holds Hundredfold’s data. Games then carry on by themselves."
    ),
    Trouble.FAILING: gettext_lazy(
        "The database cannot save, so games have to wait. It may have stopped, or its disk may be "
        "full or faulty. Once that is put right, games carry on by themselves."
    ),
}


class NotSavingMiddleware(MiddlewareMixin):
    def process_exception(
        self, request: HttpRequest, exception: Exception
    ) -> HttpResponseBase | None:
        trouble = watch.note(exception)
        if trouble is None:
            return None
        if request.resolver_match and request.resolver_match.view_name == "accounts:sign_out":
            # The stored session cannot be deleted, but an empty one takes the browser's cookie.
            request.session = SessionStore()
            return redirect("accounts:sign_in")
        return _without_saving(request) or _explanation(request, trouble)

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        asks = _is_in_place(request) and response.status_code < 500
        if asks and request.user.is_authenticated and (trouble := watch.current()):
            response[HEADER] = quote(str(NOTICES[trouble]))
        return response


def server_error(request: HttpRequest) -> HttpResponse:
    """Also for errors outside a view, as when a teacher's session is read or saved."""
    if trouble := watch.note(sys.exception()):
        return _explanation(request, trouble)
    return defaults.server_error(request)


def _without_saving(request: HttpRequest) -> HttpResponseBase | None:
    """A teacher's page again. All that one saves on opening, such as a report's sums, can wait."""
    match = request.resolver_match
    # A child's page may save on opening what it then relies on, such as a place in a session.
    for_teachers = match and getattr(match.func, "login_required", True)
    reads = request.method in ("GET", "HEAD")
    if not (match and for_teachers and reads and connection.vendor == "sqlite"):
        return None
    try:
        with full_disk.writing_to_memory():
            response: HttpResponseBase = match.func(request, *match.args, **match.kwargs)
            return response.render() if isinstance(response, SimpleTemplateResponse) else response
    except Error:
        return None


def _explanation(request: HttpRequest, trouble: Trouble) -> HttpResponse:
    notice = str(NOTICES[trouble])
    headers = {HEADER: quote(notice)}
    if _is_in_place(request):
        text = gettext("That was not saved.")
        if trouble is Trouble.FULL:
            text = gettext("That was not saved, because the disk is full.")
        return HttpResponse(text, "text/plain; charset=utf-8", status=503, headers=headers)
    page = render_to_string("503.html", {"notice": notice, "saving": request.method == "POST"})
    return HttpResponse(page, status=503, headers=headers)


def _is_in_place(request: HttpRequest) -> bool:
    return "X-Live" in request.headers or "HX-Request" in request.headers
