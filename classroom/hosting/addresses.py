"""The addresses at which tablets can reach this machine. Nothing is contacted to find them."""

import ipaddress
import re
from urllib.parse import urlsplit

import ifaddr
from django.http import HttpRequest

# Adapters that lead to containers, virtual machines and VPNs, not to the classroom.
_VIRTUAL = re.compile(
    r"docker|veth|br-|bridge|virbr|vmnet|vmware|vbox|virtual|hyper-v|wsl|tun|tap|tailscale|wg|vpn|zt",
    re.IGNORECASE,
)


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the school's network first."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not (address := ipaddress.ip_address(ip.ip)).is_loopback:
                virtual = bool(_VIRTUAL.search(adapter.nice_name))
                found.append((address.is_link_local, virtual, not address.is_private, ip.ip))
    return [address for *_, address in sorted(found)]


def is_this_machine(host: str) -> bool:
    """Whether `host` means "whichever device you type it on", and so is no use to a tablet."""
    if host == "localhost" or host.endswith(".localhost"):
        return True
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return False
    return address.is_loopback or address.is_unspecified


class Listening:
    """Where `serve` listens. None under any other server."""

    host: str | None = None

    @classmethod
    def addresses(cls) -> list[str]:
        if cls.host in (None, "0.0.0.0", "::"):
            return network_addresses()
        return [] if is_this_machine(cls.host) else [cls.host]


def origin(host: str, port: int | None, scheme: str = "http") -> str:
    host = f"[{host}]" if ":" in host else host
    return f"{scheme}://{host}:{port}" if port else f"{scheme}://{host}"


def origins_for_tablets(request: HttpRequest) -> list[str]:
    """Where a tablet finds the site, best first. Empty if no tablet can."""
    own = urlsplit(f"//{request.get_host()}")
    scheme = "https" if request.is_secure() else "http"
    hosts = Listening.addresses() if is_this_machine(own.hostname or "") else [own.hostname or ""]
    return [origin(host, own.port, scheme) for host in hosts]
