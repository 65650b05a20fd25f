"""Kept for programs written against 0.1.0."""

from classroom.live.play.moves import *  # noqa: F403
