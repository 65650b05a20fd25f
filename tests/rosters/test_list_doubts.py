"""A guess about a list is stated wherever the list can be given, and can be overruled."""

import io

import pytest
from django.core.management import call_command

from classroom.rosters.models import SchoolClass, Student
from tests.rosters.lists import reading_of
from tests.rosters.test_importing import NEW, look_and_save, send

DOUBT = "We read “Smith, John” as two children. If it is one child, write “John Smith” instead."


def saved():
    return sorted(Student.objects.values_list("name", flat=True))


@pytest.mark.parametrize(
    ("line", "one_child"),
    [("Ada, Ben", "Ben Ada"), ("De Luca, Ana Maria", "Ana Maria De Luca"), ("김, 하늘", "김하늘")],
)
def test_a_lone_line_with_one_comma_is_two_children_with_a_doubt(line, one_child):
    reading = reading_of(line)
    assert reading.names == line.split(", ")
    assert f"write “{one_child}” instead" in reading.doubts[0]
    assert (reading_of(one_child).names, reading_of(one_child).doubts) == ([one_child], [])


@pytest.mark.parametrize("line", ["Ada, Ben, Cem", "Ada, Ben and Cem", "하늘, 바다"])
def test_a_line_that_cannot_be_one_child_has_no_doubt(line):
    assert len(reading_of(line).names) > 1
    assert reading_of(line).doubts == []


@pytest.mark.parametrize("left_over", [{}, {"column": -1}])
def test_no_class_is_made_before_the_doubt_is_shown(teacher_client, left_over):
    assert DOUBT in send(teacher_client, NEW, text="Smith, John", save="1", **left_over).text
    assert not SchoolClass.objects.exists()
    look_and_save(teacher_client, NEW, text="Smith, John")
    assert saved() == ["John", "Smith"]


def test_choosing_the_columns_makes_the_line_one_child(teacher_client):
    look_and_save(teacher_client, NEW, text="Smith, John", column=1, surname_column=0)
    assert saved() == ["John Smith"]


def test_the_command_states_the_doubt_until_the_columns_are_chosen(tmp_path):
    def run(*options):
        out, err = io.StringIO(), io.StringIO()
        call_command("import_roster", file, "--dry-run", *options, stdout=out, stderr=err)
        return out.getvalue(), err.getvalue()

    file = tmp_path / "list.txt"
    file.write_text("Smith, John\n")
    assert run()[0] == '{"name": "Smith"}\n{"name": "John"}\n'
    assert DOUBT in run()[1]
    assert run("--columns", "B,A") == ('{"name": "John Smith"}\n', "")


@pytest.mark.parametrize(
    ("typed", "doubt"),
    [
        ("Smith, John", f"In the typed names: {DOUBT}"),
        ("Eli Stone (leaving in June)", "Untick anyone who has left the class"),
        ("Eli Stone\tFay Brook\nGus Hill\tHana Kim", "We could not read the typed names."),
    ],
)
def test_names_typed_beside_a_file_keep_their_doubts(teacher_client, typed, doubt):
    assert doubt in send(teacher_client, NEW, b"Ada Moss\nBen Okafor\n", text=typed).text
