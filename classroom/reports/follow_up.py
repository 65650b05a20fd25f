"""A session that gives the children who share a pattern a game that practises it."""

from collections.abc import Sequence
from typing import Any

from classroom.live.lesson.decks_played import class_decks
from classroom.live.lesson.seating import Group
from classroom.live.lesson.sessions import open_session
from classroom.live.lesson.setup_form import LESSON_FIELDS
from classroom.live.models import Session
from classroom.rosters.models import SchoolClass
from games.patterns import Pattern, practice_setup
from games.presets import preset

TABLE_SIZE = 4
LARGEST_TABLE = 10
OTHERS_PRESET = "short"


def open_follow_up(
    school_class: SchoolClass,
    pattern: Pattern,
    students: Sequence[int],
    together: bool = False,
    deck: str | None = None,
) -> Session:
    """The rest of the class gets the same game, so that nobody is singled out.

    Everyone answers if that is asked for, unless the teacher turned it off in their own last game.
    `deck` is the key of the one with which the pattern was seen.
    """
    lessons = school_class.sessions.filter(kind=Session.Kind.LESSON)
    for own_choice in lessons.filter(groups=[]).iterator(chunk_size=20):
        if chosen := own_choice.card_setup:
            together &= chosen.options.together or not own_choice.together_chosen
            break
    latest = lessons.values(*LESSON_FIELDS).first()
    fields: dict[str, Any] = dict(latest or {"table_size": TABLE_SIZE})
    size = fields["table_size"]
    # Start may seat one more child than usual at a table, to spare a table that is too small.
    setup = practice_setup(pattern, min(size + 1, LARGEST_TABLE), deck).with_together(together)
    # The others get the group's deck only if the whole class has met it.
    met = class_decks(school_class) or [""]
    usual = setup.deck.key if setup.takes_deck and setup.deck.key in met else met[0]
    others = preset(setup.game, OTHERS_PRESET, max(size, setup.rules.players[0]), together, usual)
    fields["kept_deck"] = "" if setup.takes_deck else usual
    groups = [Group(tuple(students), setup)]
    return open_session(school_class, others, preset=OTHERS_PRESET, groups=groups, **fields)
