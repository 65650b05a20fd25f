"""Kept for programs written against 0.1.0."""

from games.patterns.comparing import PLACING_PULL as PULL  # noqa: F401
from games.patterns.evidence import explain as explain_placing  # noqa: F401
