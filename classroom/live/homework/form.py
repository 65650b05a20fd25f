"""The form on which a teacher sets homework."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.rosters.models import Student
from games.learner.levels import Level
from games.learner.workouts import AIMS, title
from games.patterns import Pattern


def _workouts() -> list[Any]:
    return [
        ("", gettext("Each child's own")),
        (gettext("For a level"), [(aim.value, gettext(title(aim))) for aim in Level]),
        (gettext("For a pattern"), [(aim.value, gettext(title(aim))) for aim in Pattern]),
    ]


class HomeworkForm(forms.Form):
    aim = forms.TypedChoiceField(
        label=_("Workout"),
        required=False,
        choices=_workouts,
        coerce=AIMS.__getitem__,
        empty_value=None,
        help_text=_(
            "A child's own is for their pattern, or else for their level. "
            "With neither, it has the numbers that suit the class."
        ),
    )

    def __init__(self, data: Mapping[str, Any] | None, students: Sequence[Student]) -> None:
        super().__init__(data)
        self.fields["student"] = forms.TypedMultipleChoiceField(
            label=_("Children"),
            choices=[(one.pk, f"{one.emblem} {one.name}") for one in students],
            initial=[one.pk for one in students],
            coerce={str(one.pk): one for one in students}.__getitem__,
            widget=forms.CheckboxSelectMultiple,
            error_messages={
                "required": _("Tick at least one child."),
                "invalid_choice": _("One of those children is no longer in this class."),
            },
        )
