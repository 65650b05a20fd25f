from collections.abc import Sequence
from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.learning.selection import Selection
from classroom.reports.coverage import KINDS, filters_in_words
from classroom.reports.models import LINE_LENGTH, NoteLine
from classroom.rosters.models import Student
from games.registry import RULES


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
    return [("", gettext("All games"))] + [(key, gettext(r.name)) for key, r in RULES.items()]


class FilterForm(forms.Form):
    since = _day(_("From"))
    until = _day(_("To"))
    game = forms.ChoiceField(label=_("Game"), required=False, choices=_games)
    kind = forms.ChoiceField(
        label=_("Lessons or practice"),
        required=False,
        choices=[("", _("Lessons and practice")), *KINDS.items()],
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
        """What the report is narrowed to, in words."""
        return filters_in_words(self.selection)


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
            text = saved.get(student.pk, "")
            # With the hidden first value, saving one line cannot undo a colleague's newer one.
            self.fields[f"line-{student.pk}"] = _LineField(
                label=gettext("Your own line for %(name)s") % {"name": student.name},
                required=False,
                # Merging two children joins their lines, which must then still be editable.
                max_length=max(LINE_LENGTH, len(text)),
                help_text=_("This line is long, so the note may not fit on one page.")
                if len(text) > LINE_LENGTH
                else "",
                initial=text,
                show_hidden_initial=True,
                widget=forms.Textarea({"rows": 2}),
            )

    def line(self, student: Student) -> forms.BoundField:
        return self[f"line-{student.pk}"]

    def clean(self) -> None:
        for name in self.errors.keys() - set(self.changed_data):
            del self.errors[name]

    @transaction.atomic
    def save(self) -> None:
        """The changed lines that are not at fault."""
        changed = set(self.changed_data) - self.errors.keys()
        for student in self._students:
            if (name := self.line(student).name) in changed:
                text = self.cleaned_data[name]
                NoteLine.objects.update_or_create(student=student, defaults={"text": text})
