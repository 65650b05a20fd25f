"""Choosing a game: for a new session, a quick one, a try-out, or one that is running."""

from collections.abc import Callable
from typing import Any

import msgspec
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from classroom.accounts.views import teacher_of
from classroom.live import sessions, solo
from classroom.live.access import session_for
from classroom.live.models import Session
from classroom.live.setup_form import SetupForm
from classroom.live.tablets import tablet_of
from classroom.refusals import translated
from classroom.rosters.access import class_for
from games.errors import Refusal
from games.registry import GAMES


def new_session(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)

    def open_it(form: SetupForm) -> HttpResponse:
        session = sessions.open_session(school_class, form.setup, **form.session_fields)
        return redirect("live:session", session.pk)

    latest = school_class.sessions.filter(kind=Session.Kind.LESSON).first()
    context = {"school_class": school_class, "open_lesson": sessions.open_lesson(school_class)}
    return _setup_page(request, latest, open_it, purpose="lesson", **context)


def quick_session(request: HttpRequest) -> HttpResponse:
    def open_it(form: SetupForm) -> HttpResponse:
        school_class = solo.quick_class(teacher_of(request), _("Quick session"))
        fields: dict[str, Any] = {**form.session_fields, "picture_passwords": False}
        return redirect(
            "live:session", sessions.open_session(school_class, form.setup, **fields).pk
        )

    return _setup_page(request, None, open_it, purpose="quick")


def try_game(request: HttpRequest) -> HttpResponse:
    def play_it(form: SetupForm) -> HttpResponse:
        tablet = tablet_of(request)
        session = solo.try_out(teacher_of(request), form.setup, tablet, **form.session_fields)
        return redirect("live:play", session.pk)

    return _setup_page(request, None, play_it, purpose="trial")


def change_game(request: HttpRequest, session_id: int) -> HttpResponse:
    session = session_for(request, session_id)

    def change_it(form: SetupForm) -> HttpResponse:
        now = request.POST.get("when") != "later"
        fields = form.session_fields
        fields["picture_passwords"] &= not session.school_class.quick
        sessions.change_rules(session, form.setup, now=now, **fields)
        return redirect("live:session", session.pk)

    context = {"school_class": session.school_class, "session": session}
    return _setup_page(request, session, change_it, purpose="change", **context)


def _setup_page(
    request: HttpRequest,
    like: Session | None,
    use: Callable[[SetupForm], HttpResponse],
    **context: Any,
) -> HttpResponse:
    presets = teacher_of(request).presets
    forget = request.POST.get("forget", "")
    if forget.isdecimal():
        presets.filter(pk=int(forget)).delete()
    saved = list(presets.all())
    form = SetupForm(request.POST, saved) if request.POST else SetupForm.like(like, saved)
    previewing = "preview" in request.POST
    if request.POST and not previewing and not forget and form.is_valid():
        try:
            with transaction.atomic():
                if name := form.cleaned_data["save_as"]:
                    setup_data = msgspec.to_builtins(form.setup)
                    presets.update_or_create(name=name, defaults={"setup_data": setup_data})
                return use(form)
        except Refusal as refusal:
            form.add_error(None, translated(refusal))
    template = "live/setup_fields.html" if previewing else "live/setup.html"
    return render(request, template, {"form": form, "games": GAMES.values(), **context})
