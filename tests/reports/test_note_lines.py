"""One line at fault never costs the teacher the others."""

import pytest
from django.urls import reverse

from classroom.reports.models import NoteLine
from classroom.rosters.students import merge


@pytest.fixture
def post(teacher_client, school_class):
    def post(lines, **options):
        """Each line is what the page began with, and what it holds now."""
        data = {}
        for student, (before, now) in lines.items():
            data |= {f"initial-line-{student.pk}": before, f"line-{student.pk}": now}
        return teacher_client.post(
            reverse("reports:notes", args=[school_class.pk]), data, **options
        )

    return post


def saved():
    return dict(NoteLine.objects.values_list("student__name", "text"))


def test_a_merged_line_blocks_nothing_and_can_be_shortened(post, school_class, ada, ben):
    twin = school_class.students.get(name="Dora")
    for student, letter in ((ada, "a"), (twin, "b")):
        NoteLine.objects.create(student=student, text=letter * 400)
    merge(keep=ada, gone=twin)
    joined = saved()["Ada"]
    assert post({ada: (joined, joined), ben: ("", "Keen.")}).status_code == 302
    assert saved() == {"Ada": joined, "Ben": "Keen."}
    assert post({ada: (joined, joined[:600])}).status_code == 302
    # A colleague's page still has the whole line, untouched.
    assert post({ada: (joined, joined), ben: ("Keen.", "Kind.")}).status_code == 302
    assert saved() == {"Ada": joined[:600], "Ben": "Kind."}


def test_the_other_lines_are_saved_beside_one_that_is_too_long(post, ada, ben):
    response = post({ada: ("", "x" * 401), ben: ("", "Keen.")})
    assert "All the others are." in response.text
    assert "x" * 401 in response.text
    assert saved() == {"Ben": "Keen."}


def test_a_page_that_saves_as_it_goes_learns_each_lines_fault(post, ada, ben):
    lines = {ada: ("", "x" * 401), ben: ("", "Keen.")}
    faults = post(lines, headers={"Accept": "application/json"}).json()
    assert "at most 400 characters" in faults[f"line-{ada.pk}"]
    assert faults[f"line-{ben.pk}"] == ""
    assert saved() == {"Ben": "Keen."}
