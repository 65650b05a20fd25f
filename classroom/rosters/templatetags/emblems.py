from django import template
from django.utils.html import format_html

from classroom.rosters.emblems import emblem_name

register = template.Library()


@register.simple_tag
def emblem(symbol: str) -> str:
    """The animal, with its name for screen readers."""
    return format_html(
        '<span class="emblem" role="img" aria-label="{}">{}</span>', emblem_name(symbol), symbol
    )
