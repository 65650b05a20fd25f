"""Sending an open page only the parts that it lacks.

A part of a page carries a version in `data-version`, and the page lists the versions that it
holds in the X-Live header. The server leaves those parts empty, and the page keeps its own.
"""

from hashlib import blake2b
from typing import NamedTuple

from django.http import HttpRequest
from django.utils import translation


class Part(NamedTuple):
    version: str
    wanted: bool


class Held:
    def __init__(self, request: HttpRequest | None = None) -> None:
        self.versions = set(request.headers.get("X-Live", "").split() if request else ())
        self._language = translation.get_language()

    def part(self, *content: object) -> Part:
        """`content` is everything that the part's look depends on."""
        text = repr((self._language, content)).encode(errors="replace")
        version = blake2b(text, digest_size=6).hexdigest()
        return Part(version, version not in self.versions)
