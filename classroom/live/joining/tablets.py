"""A tablet is known by a random cookie, of which only a hash is stored."""

import hashlib
import secrets
from collections.abc import Callable, Mapping
from datetime import timedelta

from django.http import HttpRequest, HttpResponse

COOKIE = "tablet"
Handler = Callable[[HttpRequest], HttpResponse]


def from_cookies(cookies: Mapping[str, str]) -> str:
    token = cookies.get(COOKIE)
    return hashlib.sha256(token.encode(errors="replace")).hexdigest() if token else ""


def tablet_of(request: HttpRequest) -> str:
    """This tablet's hash. One that has no cookie yet gets it with the response."""
    if not request.COOKIES.get(COOKIE):
        request.COOKIES[COOKIE] = secrets.token_urlsafe(24)
    return from_cookies(request.COOKIES)


def middleware(get_response: Handler) -> Handler:
    def keep_new_cookie(request: HttpRequest) -> HttpResponse:
        before = request.COOKIES.get(COOKIE)
        response = get_response(request)
        if (token := request.COOKIES.get(COOKIE)) and token != before:
            response.set_cookie(
                COOKIE,
                token,
                max_age=timedelta(days=365),
                httponly=True,
                samesite="Lax",
                secure=request.is_secure(),
            )
        return response

    return keep_new_cookie
