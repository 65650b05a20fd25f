import io
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.auth import get_user
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classroom.accounts import invitations
from classroom.accounts.models import Link, Teacher

PASSWORD = "green pencil case"
pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def quick_hashing(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


def sign_up(path, username="oak", password=PASSWORD, client=None):
    data = {"username": username, "password1": password, "password2": password}
    return (client or Client()).post(path, data)


def sign_in(username, password=PASSWORD):
    return Client().post(reverse("accounts:sign_in"), {"username": username, "password": password})


def lock_out(username):
    for _ in range(settings.AXES_FAILURE_LIMIT):
        sign_in(username, "wrong")


def reset_path(username):
    out = io.StringIO()
    call_command("reset_password", username, stdout=out)
    return re.search(r"/welcome/\w+/", out.getvalue())[0]


def test_the_first_link_makes_one_teacher_and_signs_them_in(client):
    earlier, path = invitations.first_teacher_path(), invitations.first_teacher_path()
    assert client.get(path).status_code == 200
    assert sign_up(path, client=client).url == "/classes/"
    assert get_user(client).username == "oak"
    assert [sign_up(used, "elm").status_code for used in (path, earlier)] == [404, 404]
    assert invitations.first_teacher_path() is None


def test_a_link_is_stored_only_as_a_hash():
    token = invitations.first_teacher_path().split("/")[-2]
    assert token not in str(list(Link.objects.values()))
    assert (
        Client().get(reverse("accounts:link", args=[Link.objects.get().digest])).status_code == 404
    )


@pytest.mark.django_db(transaction=True)
def test_a_race_for_the_first_links_has_one_winner(monkeypatch):
    paths = [invitations.first_teacher_path() for _ in range(2)] * 2
    together, find = threading.Barrier(len(paths)), invitations.find

    def find_together(token):
        link = find(token)
        together.wait(30)
        return link

    def race(number):
        try:
            return sign_up(paths[number], f"teacher{number}").status_code
        finally:
            connection.close()

    monkeypatch.setattr(invitations, "find", find_together)
    with ThreadPoolExecutor(len(paths)) as pool:
        assert sorted(pool.map(race, range(len(paths)))) == [302, 404, 404, 404]
    assert Teacher.objects.count() == 1


@pytest.mark.parametrize(
    ("username", "password", "cause"),
    [("elm", "short", "too short"), ("TEACHER", PASSWORD, "Another"), ("a b", PASSWORD, "letters")],
)
def test_a_refused_form_does_not_use_the_link_up(teacher, username, password, cause):
    path = invitations.colleague_path(teacher)
    assert cause in sign_up(path, username, password).text
    assert sign_up(path).status_code == 302


def test_an_invitation_works_once_and_shares_nothing(teacher_client, school_class, client):
    path = re.search(r"/welcome/\w+/", teacher_client.post(reverse("accounts:invite")).text)[0]
    assert sign_up(path, client=client).status_code == 302
    assert sign_up(path, "elm").status_code == 404
    assert client.get(reverse("rosters:class", args=[school_class.pk])).status_code == 404


def test_links_expire(teacher, client):
    path = invitations.sign_in_path(teacher)
    Link.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert "no longer works" in client.get(path).text
    assert not get_user(client).is_authenticated


def test_the_demo_teacher_is_not_the_first_and_invites_nobody(client):
    demo = Teacher.objects.create_user("demo", demo=True)
    client.get(invitations.sign_in_path(demo))
    assert get_user(client) == demo
    assert invitations.first_teacher_path() is not None
    refusal = client.post(reverse("accounts:invite"))
    assert refusal.status_code == 403
    assert "cannot invite" in refusal.text


@pytest.mark.parametrize("typed", ["IŞIK", "ışık", "İŞİK", " Işık "])
def test_user_names_ignore_letter_case(typed):
    Teacher.objects.create_user("Işık", password=PASSWORD)
    assert sign_in(typed).url == "/classes/"


def test_guessing_locks_one_name_however_it_is_typed_and_not_the_school():
    for username in ("oak", "elm"):
        Teacher.objects.create_user(username, password=PASSWORD)
    lock_out("OAK")
    assert "Too many wrong passwords" in sign_in("oak").text
    assert sign_in("elm").status_code == 302


def test_a_reset_lifts_the_lock_and_its_link_works_once(teacher_client):
    lock_out("teacher")
    earlier, path = reset_path("Teacher"), reset_path("Teacher")
    data = {"new_password1": PASSWORD, "new_password2": PASSWORD}
    assert [Client().post(p, data).status_code for p in (earlier, path, path)] == [404, 302, 404]
    assert sign_in("teacher").status_code == 302
    assert not get_user(teacher_client).is_authenticated


@pytest.mark.parametrize("arguments", [[], ["nobody"]])
def test_a_reset_without_a_known_name_lists_the_teachers(teacher, arguments):
    with pytest.raises(CommandError, match="user names:\n  teacher"):
        call_command("reset_password", *arguments)


def test_changing_the_password_and_signing_out(client):
    sign_up(invitations.first_teacher_path(), client=client)
    new = "blue lunch box"
    data = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    client.post(reverse("accounts:change_password"), data)
    assert (sign_in("oak").status_code, sign_in("oak", new).status_code) == (200, 302)
    assert get_user(client).is_authenticated
    client.post(reverse("accounts:sign_out"))
    assert not get_user(client).is_authenticated


def test_the_front_page_sends_each_their_way(client, teacher_client):
    assert client.get("/").url == reverse("live:join")
    assert teacher_client.get("/").url == "/classes/"
