"""What a page, a note or a file covers, and what it does not."""

from collections.abc import Sequence

from django.db.models import Q, QuerySet
from django.utils.formats import date_format
from django.utils.translation import gettext, gettext_lazy, ngettext

from classroom.learning.digests import unread_games
from classroom.learning.selection import Selection, evidence_players
from classroom.live.lesson.stretches import HAS_FINDINGS
from classroom.live.models import Player, Session
from classroom.rosters.models import Student
from games.registry import RULES

KINDS = {
    Session.Kind.LESSON.value: gettext_lazy("Lessons only"),
    Session.Kind.PRACTICE.value: gettext_lazy("Practice only"),
}


def filters_in_words(selection: Selection) -> list[str]:
    game = selection.game and gettext(RULES[selection.game].name)
    return [str(words) for words in (_days(selection), game, KINDS.get(selection.kind)) if words]


def _days(selection: Selection) -> str:
    since, until = (day and date_format(day) for day in (selection.since, selection.until))
    if since and until:
        return gettext("From %(first)s to %(last)s") % {"first": since, "last": until}
    if since:
        return gettext("From %(first)s on") % {"first": since}
    return gettext("Up to %(last)s") % {"last": until} if until else ""


def unread_in_words(players: QuerySet[Player]) -> list[str]:
    games = unread_games(players)
    words = ngettext(
        "Without %(games)s game in a newer format",
        "Without %(games)s games in a newer format",
        games,
    )
    return [words % {"games": games}] if games else []


def with_uncounted_play(students: Sequence[Student]) -> set[int | None]:
    """The ids of those who have played more than their figures show: in a session left out, say."""
    theirs = Player.objects.filter(Q(student__in=students) | Q(partner__in=students))
    counted = evidence_players().filter(student__in=students)
    uncounted = theirs.exclude(session__kind=Session.Kind.TRIAL).exclude(pk__in=counted)
    played = uncounted.filter(HAS_FINDINGS).values_list("student", "partner")
    return {pk for pair in played for pk in pair}
