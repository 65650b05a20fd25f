"""The page that a child plays on, and practice."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.live.changes import CannotDo, SessionGone
from classroom.live.joining import admission, code_limits, recognition, solo, sql
from classroom.live.joining.tablets import tablet_of
from classroom.live.lesson import sessions
from classroom.live.lesson.decks_played import child_deck, class_deck
from classroom.live.lesson.presence import player_at
from classroom.live.models import Session
from classroom.live.views.naming import Named, ask_name, tiles_of
from classroom.rosters.access import speak
from classroom.rosters.models import SchoolClass, Student
from games.cards import Card
from games.decks import deck_named
from games.learner.level_games import setup_at
from games.learner.levels import Level
from games.options import HIGHEST_CARD
from games.registry import GAMES
from games.rules import Rules
from games.setups import Setup


class GameTile(NamedTuple):
    key: str
    name: str
    sample: Sequence[Card]
    deck: str


@login_not_required
def play(request: HttpRequest, session_id: int) -> HttpResponse:
    place = sql.place_at(session_id, tablet_of(request))
    if place is None:
        return redirect("live:join")
    if place.waiting:
        admission.stop_waiting(session_id, tablet_of(request))
    session = place.session
    translation.activate(place.language)
    home_url, home_label = _home(session, place.guest)
    lesson = session.kind == Session.Kind.LESSON
    context = {
        "session": session,
        "socket_path": f"/ws/play/{session.pk}/",
        "join_url": code_limits.names_path(session) if lesson else home_url,
        "home_url": home_url,
        "home_label": home_label,
        "known_games": sql.known_games(place.children),
        "leave_url": None if lesson else reverse("live:leave", args=[session.pk]),
    }
    return render(request, "live/play.html", context)


@login_not_required
@require_POST
def leave(request: HttpRequest, session_id: int) -> HttpResponse:
    player = player_at(session_id, tablet_of(request))
    if player is None or player.session.kind == Session.Kind.LESSON:
        raise Http404
    with suppress(SessionGone):
        sessions.end(player.session)
    return redirect(_home(player.session)[0])


@login_not_required
def practice(request: HttpRequest, link: str, game: str | None = None) -> HttpResponse:
    school_class = get_object_or_404(SchoolClass, link=link, archived=False, quick=False)
    if not school_class.practice_allowed or game not in (None, *GAMES):
        return redirect("live:class_link", link)
    speak(school_class)
    if game is None:
        context = {"school_class": school_class, "games": game_tiles(class_deck(school_class))}
        return render(request, "live/join/practice.html", context)
    named = ask_name(request, tiles_of(school_class), password=True, fields={"together": "on"})
    if not isinstance(named, Named):
        return recognition.forget(request, named)
    student = school_class.students.filter(pk=named.student.pk).first()
    return start_practice(request, student, game) if student else redirect("live:class_link", link)


def start_practice(request: HttpRequest, student: Student, game: str) -> HttpResponse:
    """For a child who has given their pictures."""
    together = request.POST.get("together") == "on"
    try:
        session = solo.practise(student, game, tablet_of(request), together)
    except CannotDo:
        # The child has just been moved or deleted, or the class archived.
        return redirect("live:class_link", student.school_class.link)
    return recognition.remember(request, redirect("live:play", session.pk), student)


def game_tiles(deck: str) -> list[GameTile]:
    """The games to practise, each with this deck's cards in place of its own sample's numbers."""
    sample = deck_named(deck).sample
    return [_with_numbers(it, sample if deck else it.sample, deck) for it in GAMES.values()]


def tiles_for(student: Student, level: Level | None) -> list[GameTile]:
    """With cards like those that this child will be dealt."""
    deck = child_deck(student)
    if level is None or not solo.goes_by_level(level, deck):
        return game_tiles(deck)
    if level.highest < HIGHEST_CARD:
        small = {Level.TO_10: ("2", "5", "9"), Level.TO_20: ("4", "12", "17")}[level]
        return [_with_numbers(rules, small, "") for rules in GAMES.values()]
    return game_tiles(setup_at(level, "cento", solo.PRACTICE_SEATS).deck.key)


def _with_numbers(rules: Rules[Any], numbers: Sequence[Card], deck: str) -> GameTile:
    if not Setup(rules.key).takes_deck:
        return GameTile(rules.key, rules.name, rules.sample, "")
    pairs = zip(rules.sample, numbers, strict=True)
    sample = [card if own.isdecimal() else own for own, card in pairs]
    return GameTile(rules.key, rules.name, sample, deck)


def _home(session: Session, guest: bool = False) -> tuple[str, str]:
    if session.kind == Session.Kind.PRACTICE:
        return reverse("live:own_page", args=[session.school_class.link]), _("My stickers")
    if session.kind == Session.Kind.TRIAL:
        return reverse("live:dashboard", args=[session.pk]), _("See what a teacher sees")
    if guest or session.school_class.quick:
        return reverse("live:after_lesson", args=[session.pk]), _("Next lesson")
    return reverse("live:own_page_after_lesson", args=[session.pk]), _("My stickers")
