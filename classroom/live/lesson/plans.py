"""A lesson that is laid out before it opens: each group's work, and everyone else's game."""

from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop
from msgspec import Struct
from msgspec.structs import replace

from classroom.live.lesson.decks_played import class_deck
from classroom.live.lesson.groups import Group, groups_had, groups_of
from classroom.live.lesson.sessions import hold_class, open_session
from classroom.live.lesson.setup_form import FIRST_GAME, FIRST_PRESET, LESSON_FIELDS
from classroom.live.models import SavedPlan, Session
from classroom.rosters.models import SchoolClass
from games.alone import Checkup
from games.errors import BadSetup
from games.presets import preset
from games.setups import Setup

USUAL_TABLE_SIZE = 4


class Plan(Struct, frozen=True, omit_defaults=True):
    setup: Setup
    """The card game of everyone who is in no group. Its `together` goes for the groups too."""
    preset: str = ""
    """The built-in preset that `setup` is, if any."""
    groups: tuple[Group, ...] = ()
    table_size: int = USUAL_TABLE_SIZE

    def check(self) -> None:
        """Raises BadSetup. A group's rules need cover only a small table: it then gets more."""
        self.setup.rules.check(
            max(self.table_size, self.setup.rules.players[0]), self.setup.options
        )
        for group in self.groups:
            try:
                for setup in filter(None, (group.workout, group.setup)):
                    setup.rules.check(setup.rules.players[0], setup.options)
            except BadSetup as cause:
                text = gettext_noop("%(group)s: %(cause)s")
                raise BadSetup(text, group=group.name, cause=cause) from None

    def for_class(self, school_class: SchoolClass) -> "Plan":
        """Without the children who have left it."""
        here = set(school_class.students.values_list("pk", flat=True))
        groups = (
            replace(group, students=tuple(pk for pk in group.students if pk in here))
            for group in self.groups
        )
        return replace(self, groups=tuple(groups))


def usual_table_size(school_class: SchoolClass) -> int:
    size: int = as_last_time(school_class).get("table_size", USUAL_TABLE_SIZE)
    return size


def usual_plan(school_class: SchoolClass) -> Plan:
    return chosen_plan(school_class) or default_plan(school_class)


def default_plan(school_class: SchoolClass) -> Plan:
    """A first game, with the deck of the class's last check-up."""
    checkups = school_class.sessions.filter(kind=Session.Kind.LESSON, setup_data__game=Checkup.key)
    last, size = checkups.first(), usual_table_size(school_class)
    setup = preset(FIRST_GAME, FIRST_PRESET, size, True, last.setup.options.deck if last else None)
    return Plan(setup, FIRST_PRESET, table_size=size)


def chosen_plan(school_class: SchoolClass) -> Plan | None:
    """The last card game that was chosen for the whole class. It has no groups.

    Everyone answers, which shows a pattern much sooner, unless the teacher turned that off.
    """
    for lesson in school_class.sessions.filter(kind=Session.Kind.LESSON).iterator(chunk_size=20):
        groups = groups_of(lesson)
        # A group with no name is a follow-up's, whose game was for that day.
        if (setup := lesson.card_setup) and all(group.name for group in groups):
            together = setup.options.together or not (lesson.together_chosen or groups)
            size = max(lesson.table_size, setup.rules.players[0])
            if lesson.preset:
                setup = preset(setup.game, lesson.preset, size, together, setup.options.deck)
            return Plan(setup.with_together(together), lesson.preset, table_size=size)
    return None


def first_plan(school_class: SchoolClass) -> Plan:
    """For a class with no groups of its own yet: those of its last suggested lesson, if any."""
    lessons = school_class.sessions.exclude(groups=[], former_groups=[])
    named = (groups for groups in map(groups_had, lessons) if groups[0].name)
    return replace(usual_plan(school_class), groups=tuple(next(named, ()))).for_class(school_class)


def open_plan(school_class: SchoolClass, plan: Plan) -> Session:
    """Open it as the class's lesson, which ends any other. Nothing that is saved changes."""
    plan = plan.for_class(school_class)
    plan.check()
    fields = as_last_time(school_class) | {
        "table_size": plan.table_size,
        "kept_deck": "" if plan.setup.takes_deck else class_deck(school_class),
    }
    groups = [group for group in plan.groups if group.students]
    return open_session(school_class, plan.setup, preset=plan.preset, groups=groups, **fields)


@transaction.atomic
def prepare(school_class: SchoolClass, plan: Plan, *, suggested: bool = False) -> SavedPlan:
    """Keep it for another day, in place of the class's own plan or of its last suggested one."""
    plan.check()
    hold_class(school_class)
    data = msgspec.to_builtins(plan.for_class(school_class))
    saved, _new = school_class.plans.update_or_create(
        suggested=suggested, defaults={"data": data, "prepared": True, "saved_at": timezone.now()}
    )
    return saved


def put_away(saved: SavedPlan) -> None:
    """Take it off the class page. The teacher's own groups are kept for next time."""
    if saved.suggested:
        saved.delete()
    else:
        saved.prepared = False
        saved.save(update_fields=["prepared"])


def plan_in(saved: SavedPlan) -> Plan:
    return msgspec.convert(saved.data, Plan).for_class(saved.school_class)


def as_last_time(school_class: SchoolClass) -> dict[str, Any]:
    lessons = school_class.sessions.filter(kind=Session.Kind.LESSON)
    return dict(lessons.values(*LESSON_FIELDS).first() or {})
