"""Choosing a game: for a new session, a quick one, a try-out, or one that is running.

Only the page sends `seen`, the open lesson that it warned of. A request without it is a program's,
which cannot be asked anything.
"""

from collections.abc import Callable
from typing import Any

import msgspec
from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from classroom.accounts.views import teacher_of
from classroom.i18n.refusals import translated
from classroom.live.access import session_for
from classroom.live.changes import CannotDo
from classroom.live.joining import solo
from classroom.live.joining.tablets import tablet_of
from classroom.live.lesson import seating, sessions
from classroom.live.lesson.double_presses import once
from classroom.live.lesson.setup_form import LESSON_FIELDS, SetupForm, deck_chosen_for
from classroom.live.models import Session
from classroom.rosters.access import class_for
from classroom.rosters.models import SchoolClass
from games.alone import Checkup
from games.decks import EVERY_DECK, deck_named
from games.errors import Refusal
from games.presets import PRESETS
from games.registry import GAMES


def new_session(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    if school_class.archived:
        messages.error(request, _(sessions.ARCHIVED))
        return redirect("rosters:class", class_id)

    def open_it(form: SetupForm) -> HttpResponse:
        sessions.hold_class(school_class)
        sessions.check_lesson_seen(school_class, request.POST.get("seen"))
        kept = {name: getattr(latest, name) for name in LESSON_FIELDS} if latest else {}
        session = sessions.open_session(school_class, form.setup, **kept | form.session_fields)
        return redirect("live:session", session.pk)

    def context() -> dict[str, Any]:
        return {
            "school_class": school_class,
            "open_lesson": sessions.open_lesson(school_class),
            "first_lesson": latest is None,
        }

    latest = school_class.sessions.filter(kind=Session.Kind.LESSON).first()
    own_choice = _last_card_lesson(school_class)
    return _setup_page(request, "lesson", open_it, context, latest, own_choice, latest is None)


def _last_card_lesson(school_class: SchoolClass) -> Session | None:
    # A game that a report set up was for that day, and was not the teacher's choice.
    lessons = school_class.sessions.filter(kind=Session.Kind.LESSON, groups=[])
    return lessons.filter(Q(setup_data__game__in=GAMES) | Q(kept_setup_data__isnull=False)).first()


def quick_session(request: HttpRequest) -> HttpResponse:
    def open_it(form: SetupForm) -> HttpResponse:
        school_class = solo.quick_class(teacher_of(request), _("Quick session"))
        fields: dict[str, Any] = {**form.session_fields, "picture_passwords": False}
        return redirect(
            "live:session", sessions.open_session(school_class, form.setup, **fields).pk
        )

    return _setup_page(request, "quick", open_it)


def try_game(request: HttpRequest) -> HttpResponse:
    def play_it(form: SetupForm) -> HttpResponse:
        tablet = tablet_of(request)
        session = solo.try_out(teacher_of(request), form.setup, tablet, **form.session_fields)
        return redirect("live:play", session.pk)

    return _setup_page(request, "trial", play_it)


def change_game(request: HttpRequest, session_id: int) -> HttpResponse:
    session = session_for(request, session_id)
    if session.ended:
        messages.error(request, _("This session has ended."))
        return redirect("live:session", session.pk)

    def change_it(form: SetupForm) -> HttpResponse:
        now = request.POST.get("when") != "later"
        fields = form.session_fields
        fields["picture_passwords"] &= not session.school_class.quick
        groups_too = "groups_too" in request.POST
        if sessions.change_rules(session, form.setup, now=now, groups_too=groups_too, **fields):
            messages.info(request, _("Some children have changed tables, to fit the new game."))
        return redirect("live:session", session.pk)

    def context() -> dict[str, Any]:
        seated = seating.as_seated(session)
        return {
            "school_class": session.school_class,
            "session": session,
            "named_groups": any(group.apart for group in seating.groups_of(session)),
            "presets": [(it.number, PRESETS[it.preset]) for it in seated if it.preset],
            "table_decks": [
                (it.number, deck_named(it.deck).name) for it in seated if it.deck is not None
            ],
        }

    rules_of = None if session.card_setup else _last_card_lesson(session.school_class)
    # Once a check-up is under way, the teacher has come here to go on from it.
    checkup = session.setup.game == Checkup.key and session.stage == Session.Stage.LOBBY
    return _setup_page(request, "change", change_it, context, session, rules_of, checkup)


def _setup_page(
    request: HttpRequest,
    purpose: str,
    use: Callable[[SetupForm], HttpResponse],
    context: Callable[[], dict[str, Any]] = dict,
    like: Session | None = None,
    rules_of: Session | None = None,
    checkup: bool = False,
) -> HttpResponse:
    presets = teacher_of(request).presets
    forget = request.POST.get("forget", "")
    if forget.isdecimal():
        presets.filter(pk=int(forget)).delete()
    saved = list(presets.all())
    running = like if purpose == "change" else None
    if request.POST:
        form = SetupForm(request.POST, saved, deck_chosen_for(running) if running else "")
    else:
        form = SetupForm.like(like, saved, rules_of, running=bool(running))
        form.checkup = checkup
    previewing = "preview" in request.POST
    pressed = request.POST and not (previewing or forget or "stay" in request.POST)
    if pressed and form.is_valid():

        def save_and_use() -> HttpResponse:
            _save_preset(request, form)
            return use(form)

        try:
            return once(request, save_and_use, from_page="seen" in request.POST)
        except Refusal as refusal:
            form.add_error(None, translated(refusal))
    template = "live/setup_fields.html" if previewing else "live/setup.html"
    offered = {"games": GAMES.values(), "checkup": Checkup, "decks": EVERY_DECK}
    if running and running.stage == Session.Stage.PLAYING:
        cards = not (form.checkup or running.setup.rules.alone)
        offered["can_wait"] = cards or (form.is_valid() and sessions.can_wait(running, form.setup))
    return render(request, template, {"form": form, "purpose": purpose, **offered, **context()})


def _save_preset(request: HttpRequest, form: SetupForm) -> None:
    name = form.cleaned_data["save_as"]
    if form.replaces and "seen" in request.POST and form.cleaned_data["replace"] != name:
        raise CannotDo(
            gettext_noop(
                "You have a preset called “%(name)s” for this game. "
                "Choose another name, or tick the box to replace it."
            ),
            name=name,
        )
    if name:
        teacher_of(request).presets.update_or_create(
            name=name,
            game=form.setup.game,
            defaults={"setup_data": msgspec.to_builtins(form.setup)},
        )
