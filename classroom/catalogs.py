"""Kept for programs written against 0.1.0."""

from classroom.i18n.catalogs import *  # noqa: F403
