"""Kept for programs written against 0.1.0."""

from classroom.learning.digests import VERSION

__all__ = ["VERSION"]
