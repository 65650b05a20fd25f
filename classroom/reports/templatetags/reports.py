"""How the reports put a figure and a name into words."""

from collections.abc import Iterator
from datetime import date

from django import template
from django.utils import translation
from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe
from django.utils.translation import gettext, ngettext

from classroom.learning.selection import Selection
from classroom.learning.shares import Share
from classroom.live.lesson.labels import numbers_label
from classroom.live.models import Session
from classroom.reports import charts, decks
from classroom.reports.trends import Line, Trend
from classroom.rosters.models import SchoolClass, Student
from games.alone import Checkup
from games.counts import SKILLS, Counts
from games.decks import Deck
from games.needing_help import concerns
from games.patterns import Pattern, advice_for
from games.tasks.base import Skill

register = template.Library()
register.filter(charts.line_chart)
register.filter(charts.range_bars)
register.filter(decks.key_in_a_link)


@register.simple_tag(takes_context=True)
def deck_query(context: template.Context, deck: Deck | None) -> str:
    """To put on the end of a link to a report: this page's filters, and a deck if it names any."""
    selection = context["filters"].selection if "filters" in context else Selection()
    return decks.query_for(deck, selection) if deck and context["names_decks"] else selection.query


@register.simple_tag(takes_context=True)
def deck_tag(context: template.Context, deck: Deck, highest: int | None = None) -> str:
    if not context["names_decks"]:
        return ""
    return format_html('<span class="tag deck">{}</span>', numbers_label(deck, highest))


@register.simple_tag
def pattern_title(pattern: Pattern, deck: Deck) -> str:
    return gettext(advice_for(pattern, deck.key).title)


@register.filter
def for_parents(counts: Counts, skill: Skill) -> str:
    wrong = counts.named(skill.picking.wrong_cards) if skill.picking else 0
    return mark_safe(
        gettext(skill.for_parents) % {"share": Share.of(counts, skill), "wrong": wrong}
    )


@register.filter
def skills_tried(counts: Counts) -> list[Skill]:
    return [skill for skill in SKILLS if counts.tried(skill)]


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
    value = Share.of(counts, skill)
    if value.enough:
        low = marked and value.low and bool(skill.weak)
        lead = format_html("<b>{}</b>", _mark(percent(value.percent), low))
    else:
        lead = format_html("<i>{}</i>", gettext("not enough yet"))
    figure = format_html('{} <span class="count">{}</span>', lead, value)
    if not skill.note:
        return figure
    # A trouble with a sentence of its own is one that the note shows, and the share does not.
    troubled = any(it.sentence and skill in it.skills for it in concerns(counts).troubles)
    note = _mark(skill.note(counts, translation), marked and troubled)
    return format_html("{} <small>{}</small>", figure, note)


@register.simple_tag
def signs_figure(counts: Counts) -> str:
    signs = (
        (counts.hints, ngettext("%(times)s hint", "%(times)s hints", counts.hints)),
        (counts.timeouts, ngettext("%(times)s time-out", "%(times)s time-outs", counts.timeouts)),
        (counts.discards, ngettext("%(times)s discard", "%(times)s discards", counts.discards)),
    )
    words = [(text % {"times": times},) for times, text in signs if times]
    return _mark(format_html_join(", ", "{}", words), concerns(counts).signs) if words else "–"


def _mark(figure: str, low: bool) -> str:
    return format_html("<mark>▼&nbsp;{}</mark>", figure) if low else figure


@register.filter
def with_emblem(student: Student) -> str:
    """The emblem tells two children of one name apart."""
    return format_html('<span class="emblem">{}</span>{}', student.emblem, student.name)


@register.filter
def unbroken(html: str) -> str:
    return format_html('<span class="unbroken">{}</span>', html)


@register.simple_tag
def demo_loop(school_class: SchoolClass) -> dict[str, int] | None:
    """The ids of a class's first check-up, and of the lesson with groups that followed it."""
    lessons = school_class.sessions.filter(kind=Session.Kind.LESSON).reverse()
    check_up = lessons.filter(setup_data__game=Checkup.key).first()
    taught = (
        check_up and lessons.filter(opened_at__gt=check_up.opened_at).exclude(groups=[]).first()
    )
    return {"check_up": check_up.pk, "taught": taught.pk} if check_up and taught else None
