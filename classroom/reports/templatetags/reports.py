"""How the reports put a figure and a name into words."""

from collections.abc import Iterator
from datetime import date

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext, ngettext

from classroom.learning.counts import Counts, Share, Skill
from classroom.reports import charts
from classroom.reports.trends import Line, Trend
from classroom.reports.worries import many_signs, many_wrong_cards
from classroom.rosters.models import Student

register = template.Library()
register.filter(charts.line_chart)
register.filter(charts.range_bars)


@register.filter
def share(counts: Counts, skill: str) -> Share:
    return counts.share(Skill(skill))


@register.filter
def skills_tried(counts: Counts) -> list[Skill]:
    return [skill for skill in Skill if counts.tried(skill)]


@register.filter
def periods_played(line: Line, trend: Trend) -> Iterator[tuple[date, Counts]]:
    periods = zip(trend.periods, line.counts, strict=True)
    return ((period, counts) for period, counts in periods if counts.tried(trend.skill))


@register.filter
def period_name(trend: Trend) -> str:
    weeks = trend.weeks_each
    if weeks == 1:
        return gettext("Week starting")
    return ngettext("%(weeks)s week starting", "%(weeks)s weeks starting", weeks) % {"weeks": weeks}


@register.filter
def measure(skill: Skill) -> str:
    if skill == Skill.FIND:
        return gettext("Cards found")
    return gettext("Closest chosen") if skill == Skill.CLOSEST else gettext("Right first time")


@register.filter
def percent(number: int) -> str:
    return gettext("%(number)s%%") % {"number": number}


@register.filter
def in_words(value: Share) -> str:
    return f"{percent(value.percent)} ({value})"


@register.simple_tag
def skill_figure(counts: Counts, skill: Skill, marked: bool = True) -> str:
    """A share with its count, and what else must be known to read it rightly."""
    if not counts.tried(skill):
        return "–"
    value = counts.share(skill)
    if value.enough:
        low = marked and value.low and skill != Skill.CLOSEST
        lead = format_html("<b>{}</b>", _mark(percent(value.percent), low))
    else:
        lead = format_html("<i>{}</i>", gettext("not enough yet"))
    figure = format_html('{} <span class="count">{}</span>', lead, value)
    if skill == Skill.ORDER:
        cards = counts.cards_a_sort
        note = ngettext("about %(cards)s card", "about %(cards)s cards", cards) % {"cards": cards}
    elif skill == Skill.FIND:
        cards = counts.wrong_cards
        note = ngettext("%(cards)s wrong card", "%(cards)s wrong cards", cards) % {"cards": cards}
        note = _mark(note, marked and many_wrong_cards(counts))
    else:
        return figure
    return format_html("{} <small>{}</small>", figure, note)


@register.simple_tag
def signs_figure(counts: Counts) -> str:
    signs = (
        (counts.hints, ngettext("%(times)s hint", "%(times)s hints", counts.hints)),
        (counts.timeouts, ngettext("%(times)s time-out", "%(times)s time-outs", counts.timeouts)),
        (counts.discards, ngettext("%(times)s discard", "%(times)s discards", counts.discards)),
    )
    words = [(text % {"times": times},) for times, text in signs if times]
    return _mark(format_html_join(", ", "{}", words), many_signs(counts)) if words else "–"


def _mark(figure: str, low: bool) -> str:
    return format_html("<mark>▼&nbsp;{}</mark>", figure) if low else figure


@register.filter
def with_emblem(student: Student) -> str:
    """The emblem tells two children of one name apart."""
    return format_html('<span class="emblem">{}</span>{}', student.emblem, student.name)
