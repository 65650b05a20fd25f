"""A live page is a set of named parts, so that a change costs only the parts that it touches.

A part is a template and everything that its look depends on. It holds another by an empty element
whose last attribute is `data-part="name"`. The part called "page" holds all the rest.
"""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from django.template import Context, Engine
from django.utils import timezone
from django.utils.safestring import SafeString

# A child's name cannot pass for one, since its quotation marks are escaped.
_PLACE = re.compile(r'data-part="([^"]+)">')


class Part(NamedTuple):
    template: str
    values: dict[str, Any]
    """Compared by value. A model equals any other with its id, so `session` needs its `number`."""

    def draw(self) -> str:
        template = Engine.get_default().get_template(f"live/{self.template}.html")
        return template.render(Context(self.values, use_l10n=False)).strip()


Parts = dict[str, Part]


class Wait(NamedTuple):
    """The page counts on by itself."""

    since: int

    @property
    def seconds(self) -> int:
        return int(timezone.now().timestamp()) - self.since


def differences(old: Parts, new: Parts) -> tuple[Parts, set[str]]:
    """The parts that must be drawn, and the names of those that are gone."""
    changed = {name: part for name, part in new.items() if old.get(name) != part}
    return changed, old.keys() - new.keys()


def put_together(drawn: Mapping[str, str], name: str = "page") -> SafeString:
    return SafeString(_PLACE.sub(lambda it: it[0] + put_together(drawn, it[1]), drawn[name]))


def whole_page(parts: Parts) -> SafeString:
    return put_together({name: part.draw() for name, part in parts.items()})
