"""The form on which a teacher puts children in groups, and gives each group its work."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from django import forms
from django.utils.translation import gettext

from classroom.live.lesson.plans import Plan
from classroom.live.lesson.setup_basis import whole
from classroom.live.lesson.setup_form import FIRST_GAME, SetupForm
from classroom.live.lesson.work_form import GameForm, GroupForm, Tables
from classroom.live.models import SavedPreset
from classroom.rosters.models import Student
from games.registry import GAMES

MOST_GROUPS = 30
EVERYONE_ELSE = "else"
"""The prefix of their fields. A group's is `group` and its number, which counts from 1."""


@dataclass(frozen=True)
class GroupPart:
    number: int
    form: GroupForm
    students: list[Student]

    @property
    def needs_bots(self) -> bool:
        rules = GAMES.get(self.form["game"].value())
        return rules is not None and 0 < len(self.students) < rules.players[0]


class PlanForm(forms.Form):
    """Beside its own fields it reads `groups`, which counts them, and `child-ID`, a number."""

    table_size = SetupForm.base_fields["table_size"]
    together = SetupForm.base_fields["together"]

    def __init__(
        self, data: Mapping[str, Any], students: Sequence[Student], saved: Sequence[SavedPreset]
    ) -> None:
        super().__init__(dict(data.items()))
        self._students, self._saved = students, saved
        size = whole(data.get("table_size")) or 0
        tables = Tables(size if size in range(2, 11) else 4, self["together"].value(), saved)
        numbers = range(1, min(whole(data.get("groups")) or 0, MOST_GROUPS) + 1)
        chosen = ((one, whole(data.get(f"child-{one.pk}")) or 0) for one in students)
        self.places = [(one, number if number in numbers else 0) for one, number in chosen]
        """Each child, and the number of their group, or 0."""
        self.everyone_else = GameForm(data, EVERYONE_ELSE, tables)
        self.groups = [
            GroupPart(number, GroupForm(data, f"group{number}", tables), self._members(number))
            for number in numbers
        ]

    @classmethod
    def showing(
        cls, plan: Plan, students: Sequence[Student], saved: Sequence[SavedPreset]
    ) -> "PlanForm":
        tables = Tables(plan.table_size, plan.setup.options.together, saved)
        data = {"table_size": tables.size, "together": tables.together, "groups": len(plan.groups)}
        data |= _prefixed(EVERYONE_ELSE, GameForm.fields_for(plan.setup, tables))
        for number, group in enumerate(plan.groups, start=1):
            data |= _prefixed(f"group{number}", GroupForm.fields_of(group, tables))
            data |= {f"child-{pk}": number for pk in group.students}
        return cls(data, students, saved)

    def with_another_group(self) -> "PlanForm":
        """It begins with everyone else's game."""
        number, taken = len(self.groups) + 1, {it.form["name"].value() for it in self.groups}
        names = (gettext("Group %(number)s") % {"number": free} for free in count(number))
        fields = {"game": FIRST_GAME} | _values(self.everyone_else)
        fields["name"] = next(name for name in names if name not in taken)
        data = {**self.data, **_prefixed(f"group{number}", fields), "groups": number}
        return PlanForm(data, self._students, self._saved)

    def without_group(self, number: int | None) -> "PlanForm":
        """Its children go to everyone else."""
        staying = [part for part in self.groups if part.number != number]
        data = {key: it for key, it in self.data.items() if not key.startswith(("group", "child"))}
        for new, part in enumerate(staying, start=1):
            data |= _prefixed(f"group{new}", _values(part.form))
            data |= {f"child-{one.pk}": new for one in part.students}
        return PlanForm(data | {"groups": len(staying)}, self._students, self._saved)

    @property
    def ungrouped(self) -> list[Student]:
        return self._members(0)

    @property
    def has_room(self) -> bool:
        return len(self.groups) < MOST_GROUPS

    def _members(self, number: int) -> list[Student]:
        return [student for student, place in self.places if place == number]

    def clean(self) -> None:
        names = set()
        for form in (part.form for part in self.groups if part.form.is_valid()):
            name = form.cleaned_data["name"].casefold()
            if name in names:
                form.add_error("name", gettext("Another group has this name."))
            names.add(name)

    def is_valid(self) -> bool:
        parts = (self.everyone_else, *(part.form for part in self.groups))
        return super().is_valid() and all(part.is_valid() for part in parts)

    @property
    def plan(self) -> Plan:
        groups = (part.form.group([one.pk for one in part.students]) for part in self.groups)
        usual, size = self.everyone_else, self.cleaned_data["table_size"]
        return Plan(usual.setup, usual.preset, tuple(groups), size)


def _values(form: forms.Form) -> dict[str, Any]:
    return {field.name: field.value() for field in form}


def _prefixed(prefix: str, fields: Mapping[str, Any]) -> dict[str, Any]:
    return {f"{prefix}-{name}": value for name, value in fields.items()}
