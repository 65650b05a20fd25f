from django import template
from django.utils.safestring import SafeString, mark_safe

from classroom.rosters.qr_codes import qr_svg

register = template.Library()


@register.simple_tag
def qr_code(url: str) -> SafeString:
    return mark_safe(qr_svg(url, small=True))
