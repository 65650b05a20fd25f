"""A backup is sent as fast as it is read, and its draft never stays."""

from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest

from tests.operations.services import PATIENCE, eventually
from tests.operations.teacher import TOKEN
from tests.operations.test_backups import read

SIZE = 60 * 2**20


@pytest.fixture
def site(new_site, restored):
    site = restored(new_site())
    site.sql(
        "CREATE TABLE ballast AS WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n"
        f" WHERE i < {SIZE // 2**16}) SELECT zeroblob({2**16}) FROM n"
    )
    site.serve()
    yield site
    assert "Traceback" not in site.logs()


def asking(server, signed_in):
    connection = HTTPConnection("127.0.0.1", server.port, PATIENCE)
    connection.request("POST", "/backup/", "", {"Cookie": signed_in.cookie, "X-CSRFToken": TOKEN})
    return closing(connection)


def test_a_slow_reader_costs_no_memory(site, signed_in, tmp_path):
    (server,) = site.servers
    signed_in.get(server, "/classes/")
    process = psutil.Process(server.process.pid)
    before = process.memory_info().rss
    with asking(server, signed_in) as connection, (tmp_path / "copy").open("wb") as copy:
        answer, most = connection.getresponse(), 0
        while block := answer.read(2**20):
            copy.write(block)
            # Waiting for another answer gives the server its chance to run ahead.
            signed_in.get(server, "/health/")
            most = max(most, process.memory_info().rss)
    assert most - before < SIZE / 3
    assert read(tmp_path / "copy", "PRAGMA integrity_check") == [("ok",)]
    assert (tmp_path / "copy").stat().st_size > SIZE
    eventually(lambda: not any(site.data.glob(".draft-*")), "the draft to go")


def test_a_download_that_is_given_up_leaves_no_draft(site, signed_in):
    with asking(site.servers[0], signed_in) as connection, connection.getresponse() as answer:
        answer.read(1000)
        assert any(site.data.glob(".draft-*"))
    eventually(lambda: not any(site.data.glob(".draft-*")), "the draft to go")
