"""Kept for programs written against 0.1.0."""

from games.patterns.evidence import explain as explain_total  # noqa: F401
