from django import template

from classroom.hosting.not_saving import NOTICES
from classroom.storage.trouble import watch

register = template.Library()


@register.simple_tag(takes_context=True)
def not_saving_notice(context: template.Context) -> str:
    """For a signed-in teacher, why nothing can be saved. Empty while all is well."""
    user = context.get("user")
    trouble = watch.current() if user and user.is_authenticated else None
    return str(NOTICES[trouble]) if trouble else ""
