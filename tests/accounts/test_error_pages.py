import pytest
from django.test import Client, RequestFactory
from django.views.defaults import server_error

pytestmark = pytest.mark.django_db


def test_an_unknown_address(client):
    assert "We cannot find that page" in client.get("/nowhere/").text


def test_a_form_without_its_cookie_names_the_cause():
    assert "sent no cookie" in Client(enforce_csrf_checks=True).post("/sign-in/").text


def test_a_form_from_another_address_points_to_the_proxy():
    client = Client(enforce_csrf_checks=True, headers={"Origin": "https://testserver"})
    assert "Behind a proxy" in client.post("/sign-in/").text


def test_an_address_that_is_not_allowed(client, settings):
    settings.ALLOWED_HOSTS = ["school.test"]
    assert "ALLOWED_HOSTS" in client.get("/sign-in/").text


def test_the_page_for_a_crash_needs_no_database(django_assert_num_queries):
    with django_assert_num_queries(0):
        assert "not your fault" in server_error(RequestFactory().get("/")).text
