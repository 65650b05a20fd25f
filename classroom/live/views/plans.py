"""The groups page, and opening the lesson that was prepared on it."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_POST

from classroom.accounts.views import teacher_of
from classroom.i18n.refusals import translated
from classroom.live.changes import CannotDo
from classroom.live.lesson import plans, sessions
from classroom.live.lesson.double_presses import once
from classroom.live.lesson.plan_form import PlanForm
from classroom.live.lesson.plans import Plan
from classroom.live.lesson.setup_basis import whole
from classroom.live.models import SavedPlan
from classroom.rosters.access import class_for, holding_class
from classroom.rosters.models import SchoolClass
from classroom.rosters.students import register
from games.errors import Refusal

GONE = gettext_noop("That lesson has been opened or put away meanwhile.")


def groups(request: HttpRequest, class_id: int, suggested: bool = False) -> HttpResponse:
    """The teacher's own groups, or the report's suggestion that they have saved."""
    school_class = class_for(request, class_id)
    if school_class.quick:
        raise Http404
    if request.method == "POST":
        return _posted(request, school_class, suggested)
    if saved := _saved(school_class, suggested):
        return _showing(request, school_class, plans.plan_in(saved), suggested)
    if suggested:
        messages.error(request, _(GONE))
        return redirect("rosters:class", class_id)
    return _showing(request, school_class, plans.first_plan(school_class), suggested)


def suggestion_page(request: HttpRequest, school_class: SchoolClass, plan: Plan) -> HttpResponse:
    """The groups page, filled in with a report's plan. Nothing is stored until it is saved."""
    return _showing(request, school_class, plan, suggested=True, fresh=True)


@require_POST
def open_prepared(request: HttpRequest, class_id: int, suggested: bool = False) -> HttpResponse:
    school_class = class_for(request, class_id)

    def open_it() -> HttpResponse:
        sessions.hold_class(school_class)
        saved = _saved(school_class, suggested)
        if saved is None or not saved.prepared:
            raise CannotDo(GONE)
        plans.put_away(saved)
        return _open(request, school_class, plans.plan_in(saved))

    try:
        return once(request, open_it, from_page=True)
    except Refusal as refusal:
        messages.error(request, translated(refusal))
        return redirect("rosters:class", class_id)


@require_POST
def put_away(request: HttpRequest, class_id: int, suggested: bool = False) -> HttpResponse:
    with holding_class(request, class_id) as school_class:
        if saved := _saved(school_class, suggested):
            plans.put_away(saved)
    return redirect("rosters:class", class_id)


def _showing(
    request: HttpRequest,
    school_class: SchoolClass,
    plan: Plan,
    suggested: bool,
    fresh: bool = False,
) -> HttpResponse:
    if school_class.archived:
        messages.error(request, _(sessions.ARCHIVED))
        return redirect("rosters:class", school_class.pk)
    form = PlanForm.showing(plan, register(school_class), list(teacher_of(request).presets.all()))
    version = _version(_saved(school_class, suggested))
    return _page(request, school_class, form, suggested, fresh, version)


def _posted(request: HttpRequest, school_class: SchoolClass, suggested: bool) -> HttpResponse:
    posted, fresh = request.POST, "fresh" in request.POST
    form = PlanForm(posted, register(school_class), list(teacher_of(request).presets.all()))
    version = posted.get("version", "")

    def save_or_open() -> HttpResponse:
        nonlocal version
        sessions.hold_class(school_class)
        if fresh and "open" in posted:
            return _open(request, school_class, form.plan)
        latest = _saved(school_class, suggested)
        if latest and _version(latest) != version:
            version = _version(latest)
            raise CannotDo(
                gettext_noop(
                    "These groups were saved from another window meanwhile, perhaps by a "
                    "colleague. Press the button again to replace that with yours."
                )
            )
        saved = plans.prepare(school_class, form.plan, suggested=suggested)
        if "open" in posted:
            plans.put_away(saved)
            return _open(request, school_class, form.plan)
        return redirect("rosters:class", school_class.pk)

    if "add" in posted:
        form = form.with_another_group()
    elif "remove" in posted:
        form = form.without_group(whole(posted["remove"]))
    elif ("save" in posted or "open" in posted) and form.is_valid():
        try:
            return once(request, save_or_open, from_page=True)
        except Refusal as refusal:
            form.add_error(None, translated(refusal))
    elif "save" in posted or "open" in posted:
        form.add_error(None, _("Nothing was saved. Put right what is marked in red."))
    return _page(request, school_class, form, suggested, fresh, version)


def _page(
    request: HttpRequest,
    school_class: SchoolClass,
    form: PlanForm,
    suggested: bool,
    fresh: bool,
    version: str,
) -> HttpResponse:
    # Two groups with one name are found only by the whole form.
    form.is_valid()
    if "add" in request.POST:
        form.groups[-1].form.fields["name"].widget.attrs["autofocus"] = True
    context = {
        "school_class": school_class,
        "form": form,
        "suggested": suggested,
        "fresh": fresh,
        "version": version,
        "replaces": fresh and _saved(school_class, suggested),
        "open_lesson": sessions.open_lesson(school_class),
    }
    template = "fields" if "preview" in request.POST else "page"
    return render(request, f"live/groups/{template}.html", context)


def _open(request: HttpRequest, school_class: SchoolClass, plan: Plan) -> HttpResponse:
    sessions.check_lesson_seen(school_class, request.POST.get("seen"))
    return redirect("live:session", plans.open_plan(school_class, plan).pk)


def _saved(school_class: SchoolClass, suggested: bool) -> SavedPlan | None:
    return school_class.plans.filter(suggested=suggested).first()


def _version(saved: SavedPlan | None) -> str:
    return saved.saved_at.isoformat() if saved else ""
