"""What a browser may keep after a teacher has signed out."""

import pytest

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
def test_files_and_translations_are_kept_and_not_sent_twice(client, path):
    headers = {"Accept-Encoding": "gzip"}
    first = client.get(path, headers=headers)
    assert "public" in first["Cache-Control"]
    assert client.get(path, headers={**headers, "If-None-Match": first["ETag"]}).status_code == 304
