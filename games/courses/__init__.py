"""What a workout teaches with: worked examples, and questions that rise in steps.

A pattern's module holds its own course. See docs/workouts.md.
"""

from games.courses.base import STEPS, Course, Maker, Material, Pool
from games.courses.ladders import CLAIMS, COMPARING, SHORT_SORTS, SORTS, climbing, pairs
