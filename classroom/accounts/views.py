from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.views import LoginView, PasswordChangeView
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from classroom.accounts import invitations, lockouts
from classroom.accounts.forms import NewTeacherForm, SignInForm
from classroom.accounts.models import Link, Teacher
from classroom.addresses import origins_for_tablets


def teacher_of(request: HttpRequest) -> Teacher:
    if not isinstance(request.user, Teacher):
        raise PermissionDenied
    return request.user


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"
    form_class = SignInForm
    redirect_authenticated_user = True
    extra_context = {"teachers": Teacher.objects.real}


class ChangePassword(SuccessMessageMixin, PasswordChangeView):  # type: ignore[type-arg]
    template_name = "accounts/change_password.html"
    success_url = reverse_lazy(settings.LOGIN_REDIRECT_URL)
    success_message = gettext_lazy("Your password is changed.")


@never_cache
def invite(request: HttpRequest) -> HttpResponse:
    teacher = teacher_of(request)
    if teacher.demo:
        raise PermissionDenied(_("The demo's teacher cannot invite anyone."))
    url = None
    if request.method == "POST":
        path = invitations.colleague_path(teacher)
        origins = origins_for_tablets(request)
        url = origins[0] + path if origins else request.build_absolute_uri(path)
    days = invitations.LIFETIMES[Link.Purpose.COLLEAGUE].days
    return render(request, "accounts/invite.html", {"url": url, "days": days})


@login_not_required
@never_cache
@sensitive_post_parameters()
def follow_link(request: HttpRequest, token: str) -> HttpResponse:
    try:
        link = invitations.find(token)
        if link.teacher and link.purpose == Link.Purpose.SIGN_IN:
            return _enter(request, link.teacher)
        if link.teacher and link.purpose == Link.Purpose.NEW_PASSWORD:
            return _fill_in(request, link, SetPasswordForm(link.teacher, request.POST or None))
        return _fill_in(request, link, NewTeacherForm(request.POST or None))
    except invitations.LinkGone:
        return render(request, "accounts/link_gone.html", status=404)


def _fill_in(
    request: HttpRequest, link: Link, form: "NewTeacherForm | SetPasswordForm[Teacher]"
) -> HttpResponse:
    if not form.is_valid():
        return render(request, "accounts/link.html", {"form": form, "link": link})
    # Hashing the password is slow, so it is done before the database is locked.
    teacher = form.save(commit=False)
    with transaction.atomic():
        invitations.use_up(link)
        teacher.save()
    lockouts.lift(teacher)
    if link.purpose == Link.Purpose.NEW_PASSWORD:
        messages.success(request, ChangePassword.success_message)
    return _enter(request, teacher)


def _enter(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    login(request, teacher, backend="django.contrib.auth.backends.ModelBackend")
    return redirect(settings.LOGIN_REDIRECT_URL)
