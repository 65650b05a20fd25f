import pytest
from django.test import Client
from django.utils import translation
from hypothesis import HealthCheck, settings

from tests.factories import make_class, make_teacher
from tests.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def teacher(db):
    return make_teacher()


@pytest.fixture
def school_class(teacher):
    return make_class(teacher)


@pytest.fixture
def teacher_client(teacher):
    client = Client()
    client.force_login(teacher, backend="django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def server(transactional_db, tmp_path):
    """A real server on loopback, sharing this test's database."""
    running = Server(tmp_path / "server.log")
    running.start()
    yield running
    running.stop()
    assert "Traceback" not in running.log.read_text(), running.log.read_text()


@pytest.fixture(autouse=True)
def english():
    """A request leaves its class's language active, which must not reach the next test."""
    with translation.override("en"):
        yield
