import segno
from django import template
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.simple_tag
def qr_code(url: str) -> SafeString:
    """An SVG of paths alone, with nothing of the address in it as text."""
    return mark_safe(segno.make_qr(url).svg_inline(omitsize=True, border=2))
