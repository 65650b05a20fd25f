"""The workout of a child who has no level yet."""

from statistics import median_low

from classroom.live.learners import needs_of
from classroom.live.lesson.plans import usual_plan
from classroom.rosters.models import SchoolClass
from games.learner.level_games import workout_within
from games.learner.levels import Level
from games.learner.topics import OTHER_DECKS
from games.learner.workouts import workout_setup
from games.setups import Setup


def with_no_level(school_class: SchoolClass) -> Setup:
    """That of the class's middle level, once half have one, and until then that of its numbers."""
    usual = usual_plan(school_class).setup
    if usual.deck.key not in OTHER_DECKS:
        needs = needs_of(list(school_class.students.all())).values()
        steps = [one.level.step for one in needs if one.level]
        if steps and 2 * len(steps) >= len(needs):
            return workout_setup(list(Level)[median_low(steps)])
    return workout_within(usual)
