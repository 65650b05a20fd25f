"""What a workout can aim at: a pattern, or a level."""

from games.courses import Course
from games.errors import BadSetup, gettext_noop
from games.learner.levels import Level
from games.learner.workouts.level_courses import COURSES, TITLES
from games.options import Options
from games.patterns import Pattern
from games.setups import Setup

Aim = Pattern | Level
AIMS: dict[str, Aim] = {aim.value: aim for aim in (*Pattern, *Level)}


def aim_named(key: str) -> Aim:
    if key not in AIMS:
        raise BadSetup(
            gettext_noop("There is no workout “%(aim)s”. The workouts are: %(aims)s."),
            aim=key,
            aims=", ".join(AIMS),
        )
    return AIMS[key]


def course_of(aim: Aim) -> Course:
    return COURSES[aim] if isinstance(aim, Level) else aim.thinking.workout


def deck_for(aim: Aim, deck: str | None) -> str:
    """The key of this deck if the aim can be taught with it, or else of the aim's usual one."""
    decks = course_of(aim).materials
    return deck if deck is not None and deck in decks else next(iter(decks))


def workout_setup(aim: Aim | None, deck: str | None = None) -> Setup:
    """`deck` is the one with which a pattern was seen. With no aim, it is the child's level."""
    if aim is None:
        return Setup("workout")
    return Setup("workout", Options(aim=aim.value, deck=deck_for(aim, deck) or None))


def title(aim: Aim) -> str:
    """Untranslated, for a teacher. A child sees the course's title."""
    return TITLES[aim] if isinstance(aim, Level) else aim.thinking.advice.title
