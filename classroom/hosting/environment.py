"""Reading the environment variables that can be mistyped. A bad one stops with one sentence."""

import os
import secrets
import sys
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ

DEFAULT_PORTS = {"http": 80, "https": 443}


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "hundredfold.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": (
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON;"
                    # Moves wait for a checkpoint, which a school would cause every second.
                    " PRAGMA wal_autocheckpoint=4000;"
                ),
            },
        }
    try:
        is_postgresql = url.startswith(("postgres://", "postgresql://"))
        found: dict[str, Any] = environ.Env.db_url_config(url) if is_postgresql else {}
    except ValueError:
        found = {}
    if not found.get("NAME"):
        sys.exit("DATABASE_URL must look like postgresql://user:password@host:5432/database.")
    options = {
        "pool": {"min_size": 2, "max_size": 10, "timeout": 10, "reconnect_timeout": 3},
        "connect_timeout": 5,
        # A database machine that loses its power closes no connections.
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "keepalives_count": 3,
        "tcp_user_timeout": 30_000,
        **found.get("OPTIONS", {}),
        # By this, `restore` tells the connections of other processes from its own.
        "application_name": f"hundredfold {secrets.token_hex(4)}",
    }
    return {**found, "ENGINE": "classroom.storage.postgresql", "OPTIONS": options}


def redis_url() -> str:
    url = os.environ.get("REDIS_URL", "")
    if url:
        from redis import ConnectionPool

        try:
            ConnectionPool.from_url(url)
        except ValueError:
            sys.exit("REDIS_URL must look like redis://host:6379/0.")
    return url


def public_url() -> str:
    """The site's address behind a proxy, as a browser writes it. Empty on a laptop."""
    url = os.environ.get("HUNDREDFOLD_URL", "").lower().rstrip("/")
    if not url:
        return ""
    try:
        parts = urlsplit(url)
        if parts.scheme in DEFAULT_PORTS and parts.hostname and parts.port != 0 and not parts.path:
            return url.removesuffix(f":{DEFAULT_PORTS[parts.scheme]}")
    except ValueError:
        pass
    sys.exit(f"HUNDREDFOLD_URL must look like https://maths.school.example, with no path: {url}")


def proxies() -> list[IPv4Network | IPv6Network]:
    listed = os.environ.get("HUNDREDFOLD_PROXIES") or "127.0.0.1,::1"
    try:
        return [ip_network(one.strip(), strict=False) for one in listed.split(",")]
    except ValueError:
        sys.exit(f"HUNDREDFOLD_PROXIES must look like 10.0.0.5,10.0.1.0/24: {listed}")
