"""What the templates about levels are given."""

from collections.abc import Sequence

from django import template

from classroom.reports import levels
from classroom.reports.children import ChildReport
from games.learner.levels import Level

register = template.Library()
register.filter(levels.range_findings)
register.filter(levels.deck_findings)


@register.filter
def spread(children: Sequence[ChildReport]) -> levels.Spread:
    return levels.Spread(children)


@register.simple_tag
def every_level() -> list[Level]:
    return list(Level)
