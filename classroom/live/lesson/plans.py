"""A lesson that is laid out before it opens: each group's work, and everyone else's game."""

from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop
from msgspec import Struct
from msgspec.structs import replace

from classroom.live.lesson.decks_played import class_deck
from classroom.live.lesson.groups import Group
from classroom.live.lesson.sessions import hold_class, open_session
from classroom.live.lesson.setup_form import LESSON_FIELDS
from classroom.live.models import SavedPlan, Session
from classroom.rosters.models import SchoolClass
from games.errors import BadSetup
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
    size: int = _as_last_time(school_class).get("table_size", USUAL_TABLE_SIZE)
    return size


def open_plan(school_class: SchoolClass, plan: Plan) -> Session:
    """Open it as the class's lesson, which ends any other. Nothing that is saved changes."""
    plan = plan.for_class(school_class)
    plan.check()
    fields = _as_last_time(school_class) | {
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


def plan_in(saved: SavedPlan) -> Plan:
    return msgspec.convert(saved.data, Plan).for_class(saved.school_class)


def _as_last_time(school_class: SchoolClass) -> dict[str, Any]:
    lessons = school_class.sessions.filter(kind=Session.Kind.LESSON)
    return dict(lessons.values(*LESSON_FIELDS).first() or {})
