from django.dispatch import Signal

merging = Signal()
"""Two students are one child. Sent with `keep` and `gone`, inside the transaction that then
deletes `gone`, so that the apps built on this one can move their rows to `keep`."""

deleting = Signal()
"""Sent by `Student` or `SchoolClass`, with `row`, before it is deleted and outside any transaction,
so that the apps built on this one can keep what is another child's, and clear the rest in steps."""

unsharing = Signal()
"""A teacher no longer has a class. Sent with `school_class`, inside the transaction that holds it,
so that the apps built on this one can close any other way in that the teacher knows."""
