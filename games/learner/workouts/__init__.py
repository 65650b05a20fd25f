"""Choosing a workout's questions. See docs/workouts.md."""

from games.learner.workouts.aims import (
    AIMS,
    Aim,
    aim_named,
    course_of,
    deck_for,
    title,
    workout_setup,
)
from games.learner.workouts.sequence import next_question, sheet_questions

__all__ = [
    "AIMS",
    "Aim",
    "aim_named",
    "course_of",
    "deck_for",
    "next_question",
    "sheet_questions",
    "title",
    "workout_setup",
]
