"""Kept for programs written against 0.1.0."""

from classroom.live.play.deadlines import *  # noqa: F403
