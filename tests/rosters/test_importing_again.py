"""A list that spells a child otherwise, or has an old name, still means that child."""

import re

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from classroom.rosters import students
from classroom.rosters.matching import matches
from tests.factories import make_class
from tests.rosters.test_importing import as_previewed, look_and_save, saved_names, send
from tests.rosters.test_pages import post

SAME = [
    ("Sean O’Brien", "Sean O'Brien"),
    ("Sean O’Brien", "Sean OBrien"),
    ("Sean OʼBrien", "SEAN O BRIEN"),
    ("Zoë", "Zoe"),
    ("Zoe", "Zoë"),
    ("Anne-Marie", "Anne Marie"),
    ("Anne Marie", "Anne–Marie"),
    ("Sam B.", "Sam B"),
    ("Çağla Işık", "Cagla Isik"),
    ("Søren Łuk", "Soren Luk"),
    ("김민준", "김 민 준"),
]
DIFFERENT = [
    ("Ann A.", "Anna"),
    ("Sam B", "Sam C"),
    ("Ana", "Anna"),
    ("김민준", "김민주"),
    ("?", "!"),
]


def add_page(school_class):
    return reverse("rosters:add", args=[school_class.pk])


def added(school_class, *names):
    return [student.name for student in students.import_names(school_class, list(names))]


def rename(client, school_class, old, new):
    student = school_class.students.get(name=old)
    post(client, "student", student, name=new, emblem=student.emblem)


def merge(client, school_class, keep, gone):
    keep, gone = (school_class.students.get(name=name) for name in (keep, gone))
    post(client, "merge", keep, gone=gone.pk)


@pytest.fixture
def command(tmp_path, capsys):
    def command(text, *options):
        (file := tmp_path / "list.txt").write_text(text, encoding="utf-8")
        call_command("import_roster", file, "--teacher=teacher", "--class=Robins", *options)
        return capsys.readouterr().err

    return command


@pytest.mark.parametrize(("stored", "listed"), SAME)
def test_another_spelling_is_the_same_child(teacher, stored, listed):
    assert added(make_class(teacher, [stored]), listed) == []


@pytest.mark.parametrize(("stored", "listed"), DIFFERENT)
def test_another_name_is_not(teacher, stored, listed):
    assert added(make_class(teacher, [stored]), listed) == [listed]


def test_exact_names_choose_first(teacher):
    school_class = make_class(teacher, ["Zoë"])
    assert added(school_class, "Zoe", "Zoë") == ["Zoe"]
    found = matches(["Zoë", "Zoe"], school_class.students.all())
    assert [match.student.name for match in found] == ["Zoë", "Zoe"]


def test_every_former_name_finds_the_child_but_only_once(teacher_client, school_class):
    rename(teacher_client, school_class, "Ada", "Adá L")
    rename(teacher_client, school_class, "Adá L", "Addie")
    assert added(school_class, "Ada") == added(school_class, "ada l.") == []
    assert added(school_class, "Ada", "Addie") == ["Ada"]


def test_a_list_that_has_both_merged_entries_adds_neither(teacher_client, school_class):
    rename(teacher_client, school_class, "Ben", "Benny")
    merge(teacher_client, school_class, "Cem", "Benny")
    merge(teacher_client, school_class, "Ada", "Cem")
    assert added(school_class, "Ada", "Ben", "Cem", "Dora") == []


def test_former_names_go_with_the_child(teacher, teacher_client, school_class):
    rename(teacher_client, school_class, "Ada", "Addie")
    addie, wrens = school_class.students.get(name="Addie"), make_class(teacher, [], name="Wrens")
    post(teacher_client, "move", addie, to=wrens.pk)
    assert added(wrens, "Ada") == []
    assert added(school_class, "Ada") == ["Ada"]


def test_the_teacher_sees_former_names_and_can_erase_them(teacher_client, school_class):
    rename(teacher_client, school_class, "Ada", "Addie")
    merge(teacher_client, school_class, "Addie", "Ben")
    addie = school_class.students.get(name="Addie")
    assert "Ada, Ben" in teacher_client.get(reverse("rosters:student", args=[addie.pk])).text
    assert "Former names" not in post(teacher_client, "forget_names", addie).text
    assert not re.search("Ada|Ben", str(list(school_class.students.values())))


def test_the_preview_shows_its_guesses_and_who_is_not_listed(teacher, teacher_client):
    url = add_page(make_class(teacher, ["Zoë", "Ben", "Cem", "Dora"]))
    page = send(teacher_client, url, text="Zoe\nBen\nEli").text
    assert "already in the class as Zoë" in page
    assert re.search(r"not in this list</h3>\s*<p[^>]*>Cem, Dora</p>", page)
    look_and_save(teacher_client, url, text="Zoe\nBen\nEli")
    assert saved_names() == ["Zoë", "Ben", "Cem", "Dora", "Eli"]


def test_the_teacher_can_overrule_a_guess_and_twice_adds_once(teacher, teacher_client):
    url, text = add_page(make_class(teacher, ["Zoë"])), "Oops\nZoe"
    seen = as_previewed(send(teacher_client, url, text=text)) | {"keep": [], "another": ["1"]}
    for _ in range(2):
        send(teacher_client, url, text=text, **seen)
        assert saved_names() == ["Zoë", "Zoe"]


def test_the_command_says_what_it_guessed_and_can_be_overruled(teacher, command):
    make_class(teacher, ["Zoë", "Ben"])
    said = command("Zoe")
    assert "Took “Zoe” for “Zoë”" in said
    assert "not in the list: Ben" in said
    with pytest.raises(CommandError, match="“Zed”, who is not in the list"):
        command("Zoe", "--new=Zed")
    assert saved_names() == ["Zoë", "Ben"]
    command("Zoe", "--new=Zoe")
    assert saved_names() == ["Zoë", "Ben", "Zoe"]
