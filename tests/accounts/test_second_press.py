"""A second press ends as the first did, and a link stays one-time for anyone else."""

from copy import deepcopy

import pytest
from django.contrib.auth import get_user
from django.test import Client

from classroom.accounts import invitations
from classroom.accounts.forms import NewTeacherForm
from classroom.accounts.models import Link, Teacher
from tests.accounts.test_accounts import PASSWORD, quick_hashing, sign_up  # noqa: F401
from tests.factories import make_teacher

pytestmark = pytest.mark.django_db


def opened(path, password=PASSWORD, username="oak"):
    """A browser at the page, and its filled-in form."""
    browser = Client(enforce_csrf_checks=True)
    browser.get(path)
    fields = ("password", "password1", "password2", "new_password1", "new_password2")
    form = {"username": username, "csrfmiddlewaretoken": browser.cookies["csrftoken"].value}
    return browser, form | dict.fromkeys(fields, password)


def before_the_answer(browser):
    same = Client(enforce_csrf_checks=True)
    same.cookies = deepcopy(browser.cookies)
    return same


@pytest.fixture(params=["first teacher", "colleague", "new password"])
def path(request):
    if request.param == "first teacher":
        return invitations.first_teacher_path()
    if request.param == "colleague":
        return invitations.colleague_path(make_teacher())
    return invitations.new_password_path(make_teacher("oak"))


@pytest.mark.parametrize("first_answer_arrived", [False, True])
def test_a_second_press_signs_in(path, first_answer_arrived):
    browser, form = opened(path)
    second = browser if first_answer_arrived else before_the_answer(browser)
    assert [one.post(path, form).get("Location") for one in (browser, second)] == ["/classes/"] * 2
    assert get_user(second).username == "oak"


def test_nobody_else_gets_in_and_nothing_else_is_saved(path):
    (browser, form), (other, others_form) = opened(path), opened(path)
    same = before_the_answer(browser)
    browser.post(path, form)
    before = list(Teacher.objects.values())
    guess = dict.fromkeys(
        ["password1", "password2", "new_password1", "new_password2"], "blue box 7"
    )
    tries = [(other, others_form), (same, form | guess), (same, form | {"username": "elm"})]
    for client, data in tries:
        assert client.post(path, data).status_code == 404
        assert not get_user(client).is_authenticated
    assert same.get(f"{path[:-1]} {form['csrfmiddlewaretoken']}/").status_code == 404
    Link.objects.update(expires_at="2020-01-01 00:00Z")
    assert same.post(path, form).status_code == 404
    assert list(Teacher.objects.values()) == before


def test_going_back_to_a_used_link_leads_on(path):
    browser, form = opened(path)
    browser.post(path, form)
    assert "You are signed in as oak" in browser.get(path).text


def test_the_forms_still_need_their_token(path):
    for page in (path, "/sign-in/"):
        browser, form = opened(page)
        assert browser.post(page, form | {"csrfmiddlewaretoken": ""}).status_code == 403


def test_a_second_press_on_sign_in():
    Teacher.objects.create_user("oak", password=PASSWORD)
    browser, form = opened("/sign-in/")
    assert [browser.post("/sign-in/", form).get("Location") for _ in range(2)] == ["/classes/"] * 2


def test_a_user_name_taken_at_the_same_moment_keeps_the_link(teacher, monkeypatch):
    path, save = invitations.colleague_path(teacher), NewTeacherForm.save

    def save_too_late(form, commit):
        make_teacher("OAK")
        return save(form, commit)

    with monkeypatch.context() as patch:
        patch.setattr(NewTeacherForm, "save", save_too_late)
        assert "Another teacher has that user name" in sign_up(path).text
    assert sign_up(path, "elm").status_code == 302
