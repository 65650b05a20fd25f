"""The settings that HUNDREDFOLD_URL makes, and whose word is taken for a client's address."""

import pytest
from axes.models import AccessAttempt

from classroom.hosting import environment

URL = "https://maths.school.example"
PROXIED = {
    "Host": "maths.school.example",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-For": "198.51.100.7",
}


@pytest.fixture
def behind_proxy(settings):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = URL, ["maths.school.example"]
    settings.SECURE_SSL_REDIRECT = True
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")


def address_counted(client, headers):
    client.post("/sign-in/", {"username": "ada", "password": "wrong"}, headers=headers)
    return AccessAttempt.objects.get().ip_address


def test_check_deploy_is_clean_with_one_variable(new_site):
    done = new_site(HUNDREDFOLD_URL=URL).run("check", "--deploy", "--fail-level", "WARNING")
    assert "no issues (0 silenced)" in done


def test_a_laptop_believes_no_forwarded_address(db, client):
    assert address_counted(client, {"X-Forwarded-For": "198.51.100.7"}) == "127.0.0.1"


@pytest.mark.parametrize(
    "chain", ["198.51.100.7", "203.0.113.9, 198.51.100.7", "forged, 198.51.100.7, 127.0.0.1"]
)
def test_the_address_is_the_one_that_our_proxy_saw(db, client, behind_proxy, chain):
    assert address_counted(client, PROXIED | {"X-Forwarded-For": chain}) == "198.51.100.7"


def test_only_a_proxy_is_believed(client, behind_proxy):
    answer = client.get("/sign-in/", headers=PROXIED, REMOTE_ADDR="203.0.113.9")
    assert answer.status_code == 400
    assert "203.0.113.9, which is not in HUNDREDFOLD_PROXIES" in answer.text


def test_plain_http_is_redirected(client, behind_proxy):
    answer = client.get("/sign-in/", headers=PROXIED | {"X-Forwarded-Proto": "http"})
    assert answer["Location"] == f"{URL}/sign-in/"


def test_another_host_is_named_as_text(client, behind_proxy):
    answer = client.get("/", headers=PROXIED | {"Host": "<b>other"})
    assert answer.status_code == 400
    assert "&lt;b&gt;other”, which is not in HUNDREDFOLD_URL" in answer.text


def test_a_port_lost_from_the_host_is_named(client, behind_proxy, settings):
    settings.PUBLIC_URL = f"{URL}:8443"
    assert "with its port" in client.get("/", headers=PROXIED).text


def test_an_https_proxy_that_we_were_not_told_of_is_named(client):
    assert "HUNDREDFOLD_URL does not begin" in client.get("/", headers=PROXIED).text


def test_the_health_check_needs_no_proxy(db, client, behind_proxy):
    assert client.get("/health/").json()["database"] is True


@pytest.mark.parametrize(
    ("read", "name", "value"),
    [
        (environment.public_url, "HUNDREDFOLD_URL", "maths.school.example"),
        (environment.public_url, "HUNDREDFOLD_URL", "https://school.example/maths"),
        (environment.public_url, "HUNDREDFOLD_URL", "https://school.example:port"),
        (environment.proxies, "HUNDREDFOLD_PROXIES", "nginx"),
        (environment.redis_url, "REDIS_URL", "localhost:6379"),
        (lambda: environment.database(None), "DATABASE_URL", "mysql://host/name"),
        (lambda: environment.database(None), "DATABASE_URL", "postgresql://ada:secret@host"),
    ],
)
def test_a_mistyped_variable_is_named(monkeypatch, read, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SystemExit, match=f"{name} must look like") as stopped:
        read()
    assert "secret" not in str(stopped.value)


def test_a_database_that_is_not_there_is_named(new_site, postgresql):
    line = new_site(DATABASE_URL=postgresql.url("nowhere")).refusal("migrate")
    assert 'database "nowhere" does not exist' in line
