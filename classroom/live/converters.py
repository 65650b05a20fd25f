from django.urls.converters import IntConverter


class IdConverter(IntConverter):
    """Like `int`, but a number too large for the database is simply not an address."""

    regex = "[0-9]{1,15}"
