from collections.abc import Sequence
from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.live.models import Session
from classroom.reports.models import LINE_LENGTH, NoteLine
from classroom.reports.selection import Selection
from classroom.rosters.models import Student
from games.registry import GAMES


def _day(label: Any) -> forms.DateField:
    message = _("Choose a date between the years 2000 and 2999.")
    return forms.DateField(
        label=label,
        required=False,
        widget=forms.DateInput({"type": "date"}),
        validators=[
            MinValueValidator(date(2000, 1, 1), message),
            MaxValueValidator(date(2999, 12, 31), message),
        ],
    )


def _games() -> list[tuple[str, str]]:
    return [("", gettext("All games"))] + [(key, gettext(r.name)) for key, r in GAMES.items()]


class FilterForm(forms.Form):
    since = _day(_("From"))
    until = _day(_("To"))
    game = forms.ChoiceField(label=_("Game"), required=False, choices=_games)
    kind = forms.ChoiceField(
        label=_("Lessons or practice"),
        required=False,
        choices=[
            ("", _("Lessons and practice")),
            (Session.Kind.LESSON.value, _("Lessons only")),
            (Session.Kind.PRACTICE.value, _("Practice only")),
        ],
    )

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", gettext("The last day cannot be before the first."))

    @property
    def selection(self) -> Selection:
        """A filter that is at fault is not applied, and the page says why."""
        self.is_valid()
        return Selection(**self.cleaned_data)

    @property
    def chosen(self) -> list[str]:
        """The game and the kind of session that the report is narrowed to, in words."""
        selection = self.selection
        pairs = ((self["game"], selection.game), (self["kind"], selection.kind))
        return [str(dict(field.field.widget.choices)[value]) for field, value in pairs if value]


class _LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """One paragraph, so that the note stays on one page."""
        return " ".join((super().to_python(value) or "").split())


class LinesForm(forms.Form):
    """The teacher's line on each of these children's notes."""

    def __init__(self, students: Sequence[Student], data: Any = None) -> None:
        super().__init__(data)
        self._students = students
        saved = dict(NoteLine.objects.filter(student__in=students).values_list("student", "text"))
        for student in students:
            # With the hidden first value, saving one line cannot undo a colleague's newer one.
            self.fields[f"line-{student.pk}"] = _LineField(
                label=gettext("Your own line for %(name)s") % {"name": student.name},
                required=False,
                max_length=LINE_LENGTH,
                initial=saved.get(student.pk, ""),
                show_hidden_initial=True,
                widget=forms.Textarea({"rows": 2}),
            )

    def line(self, student: Student) -> forms.BoundField:
        return self[f"line-{student.pk}"]

    @transaction.atomic
    def save(self) -> None:
        for student in self._students:
            name = self.line(student).name
            if name in self.changed_data:
                text = self.cleaned_data[name]
                NoteLine.objects.update_or_create(student=student, defaults={"text": text})
