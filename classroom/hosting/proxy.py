"""Believing a proxy only when told to, and naming the cause when one is wrongly set up."""

import logging
from ipaddress import IPv6Address, ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext_noop

logger = logging.getLogger(__name__)

HOST_NOT_ALLOWED = gettext_noop(
    "This server was asked for the host “%(host)s”, which is not in HUNDREDFOLD_URL or "
    "ALLOWED_HOSTS. If that is not what you typed, the proxy must pass on the Host header."
)
PORT_LOST = gettext_noop(
    "The Host header says “%(host)s”, but HUNDREDFOLD_URL is %(url)s. The proxy must pass on the "
    "Host header unchanged, with its port."
)
NO_URL = gettext_noop(
    "This request came through an HTTPS proxy, but HUNDREDFOLD_URL does not begin with https://. "
    "Set it to the address that people type."
)
NOT_A_PROXY = gettext_noop(
    "This request came from %(peer)s, which is not in HUNDREDFOLD_PROXIES. Open %(url)s instead, "
    "or add that address if it is the proxy’s."
)
NO_SCHEME = gettext_noop(
    "This request has no X-Forwarded-Proto header, so it may not have come over HTTPS. "
    "Open %(url)s, and make the proxy send that header."
)
NO_ADDRESS = gettext_noop(
    "This request has no address in an X-Forwarded-For header, so one stranger’s wrong guesses "
    "would count against everyone. Open %(url)s, and make the proxy send that header."
)
NO_UPGRADE = gettext_noop(
    "This address is for a WebSocket, but the request did not ask for one. The proxy must use "
    "HTTP/1.1, and pass on the Upgrade and Connection headers."
)

_logged: set[str] = set()


class ProxyMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        peer = request.META.get("REMOTE_ADDR", "")
        if mistake := _wrong_host(request) or _wrong_forwarding(request, peer):
            return _explain(request, mistake, 400)
        if request.path.startswith("/ws/"):
            return _explain(request, NO_UPGRADE, 426)
        if settings.PUBLIC_URL and _is_proxy(peer):
            request.META["REMOTE_ADDR"] = _client(request)
        return None


def _wrong_host(request: HttpRequest) -> str | None:
    try:
        domain, port = split_domain_port(request.get_host())
    except DisallowedHost:
        return HOST_NOT_ALLOWED
    public_domain, public_port = split_domain_port(urlsplit(settings.PUBLIC_URL).netloc)
    # A request over plain HTTP has a port of its own, and is about to be redirected.
    redirected = settings.SECURE_SSL_REDIRECT and not request.is_secure()
    if domain == public_domain and public_port and port != public_port and not redirected:
        return PORT_LOST
    return None


def _wrong_forwarding(request: HttpRequest, peer: str) -> str | None:
    scheme = request.headers.get("X-Forwarded-Proto")
    if not settings.SECURE_SSL_REDIRECT:
        if scheme == "https":
            return NO_URL
    elif not _is_proxy(peer):
        return NOT_A_PROXY
    elif scheme is None:
        return NO_SCHEME
    if settings.PUBLIC_URL and _is_proxy(peer) and not _client(request):
        return NO_ADDRESS
    return None


def _client(request: HttpRequest) -> str:
    """The nearest sender that is no proxy of ours. Whatever stands before it may be forged."""
    for sender in reversed(request.headers.get("X-Forwarded-For", "").split(",")):
        try:
            address = str(ip_address(sender.strip()))
        except ValueError:
            return ""
        if not _is_proxy(address):
            break
    return address


def _is_proxy(sender: str) -> bool:
    try:
        address = ip_address(sender)
    except ValueError:
        return False
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        address = address.ipv4_mapped
    return any(address in network for network in settings.PROXIES)


def _explain(request: HttpRequest, mistake: str, status: int) -> HttpResponse:
    facts = {
        "host": request.META.get("HTTP_HOST", "")[:100],
        "peer": request.META.get("REMOTE_ADDR"),
        "url": settings.PUBLIC_URL,
    }
    # Once for each kind, since a stranger can make any of them as often as they like.
    if mistake not in _logged:
        _logged.add(mistake)
        logger.warning("%s", mistake % facts)
    with translation.override(translation.get_language_from_request(request)):
        page = render_to_string("set_up.html", {"cause": translation.gettext(mistake) % facts})
    # The middleware that adds the policy comes later, and the styles would be refused too.
    headers = {"Content-Security-Policy": "default-src 'none'", "Cache-Control": "no-store"}
    return HttpResponse(page, status=status, headers=headers)
