"""What a browser may keep after a teacher has signed out."""

import re

import pytest

from tests.operations.web import fetch
from tests.test_access import fill, lesson, routes, values  # noqa: F401


def test_no_route_but_the_translations_may_be_stored(values, teacher_client):  # noqa: F811
    named = 0
    for route in routes():
        if not route.startswith("words/"):
            answer = teacher_client.get(fill(route, values))
            assert "no-store" in answer["Cache-Control"], route
            named += b"Secretname" in answer.getvalue()
    assert named > 10


@pytest.mark.parametrize("path", ["/words/ko.js", "/static/css/teacher.css"])
def test_files_and_translations_are_kept_and_not_sent_twice(server, path):
    headers = {"Accept-Encoding": "gzip"}
    first = fetch(server, path, headers)
    assert set(first.getheader("Cache-Control").split(", ")) == {"public", "max-age=0"}
    assert first.getheader("X-Content-Type-Options") == "nosniff"
    assert fetch(server, path, {**headers, "If-None-Match": first.getheader("ETag")}).status == 304


def test_a_page_names_files_that_are_kept_for_ever_and_no_other_release_has_them(server):
    (path, digest) = re.search(r"/static/(\w+)/css/join.css", fetch(server, "/join/").text).group(
        0, 1
    )
    assert "immutable" in fetch(server, path).getheader("Cache-Control")
    older = fetch(server, path.replace(digest, "0" * len(digest)))
    assert (older.status, "no-store" in older.getheader("Cache-Control")) == (404, True)
