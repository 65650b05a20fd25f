"""The content security policy, which must name the page's own socket address."""

from csp.middleware import CSPMiddleware, PolicyParts
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.http.response import HttpResponseBase


class PolicyMiddleware(CSPMiddleware):
    """Safari before 15.4 does not count ws:// and wss:// as 'self'."""

    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        try:
            host = request.get_host()
        except DisallowedHost:
            return parts
        # A policy has no way to write an IPv6 address.
        if not report_only and not host.startswith("["):
            scheme = "wss" if request.is_secure() else "ws"
            parts.update = {"connect-src": [f"{scheme}://{host}"]}
        return parts
