"""No two cards in a class are the same, and none changes without the teacher being told."""

import re
from types import SimpleNamespace

import pytest
from django.urls import reverse

from classroom.rosters import pictures, students
from classroom.rosters.emblems import EMBLEMS
from classroom.rosters.models import Student
from classroom.rosters.nicknames import add_nicknamed
from tests.factories import make_class
from tests.rosters.test_pages import post

WARNING = "one can get in as another"
MAKERS = {
    "list": lambda to, names: students.add_students(to, names),
    "nicknames": lambda to, names: [add_nicknamed(to) for _ in names],
    "create": lambda to, names: [to.students.create(name=name) for name in names],
    "bulk": lambda to, names: Student.objects.bulk_create(
        Student(school_class=to, name=name) for name in names
    ),
}


@pytest.fixture(autouse=True)
def worst_luck(monkeypatch):
    monkeypatch.setattr(pictures, "secrets", SimpleNamespace(choice=lambda options: options[0]))


def passwords(school_class):
    return dict(school_class.students.values_list("name", "picture_password"))


def all_differ(school_class):
    found = list(school_class.students.values_list("picture_password", flat=True))
    return len(set(found)) == len(found)


@pytest.fixture
def twins(school_class):
    """Ada and Cem, as the first release could store them."""
    ada = school_class.students.get(name="Ada")
    school_class.students.filter(name="Cem").update(picture_password=ada.picture_password)
    return list(school_class.students.filter(name__in=["Ada", "Cem"]))


@pytest.mark.parametrize("maker", MAKERS)
def test_cards_differ_however_the_children_are_made(school_class, maker):
    before = passwords(school_class)
    MAKERS[maker](school_class, [f"Child {n}" for n in range(30)])
    assert school_class.students.count() == 34
    assert all_differ(school_class)
    assert before.items() <= passwords(school_class).items()


def test_new_pictures_are_nobodys(teacher_client, school_class):
    for student in school_class.students.all():
        before = passwords(school_class)
        post(teacher_client, "renew_password", student)
        assert passwords(school_class)[student.name] not in before.values()


def test_a_moved_child_gives_way_and_the_teacher_is_told(teacher, teacher_client, school_class):
    ada, wrens = school_class.students.get(name="Ada"), make_class(teacher, ["Eli"], name="Wrens")
    eli = wrens.students.get()
    assert (eli.picture_password, eli.emblem) == (ada.picture_password, ada.emblem)
    page = post(teacher_client, "move", ada, to=wrens.pk).text
    assert all_differ(wrens)
    assert len({student.emblem for student in wrens.students.all()}) == 2
    assert wrens.students.values_list("picture_password", "emblem").get(name="Eli") == (
        eli.picture_password,
        eli.emblem,
    )
    for words in ("they have new pictures", "animal was taken", f"/students/{ada.pk}/card/"):
        assert words in page
    assert "Ada" not in page


def test_a_moved_child_otherwise_keeps_both_but_needs_the_new_link(teacher, teacher_client):
    ada = make_class(teacher, ["Ada"], practice_allowed=True).students.get()
    wrens = make_class(teacher, [], name="<i>Wrens</i>")
    page = post(teacher_client, "move", ada, to=wrens.pk).text
    assert "leads to the old class" in page
    assert "<i>" not in page
    again = post(teacher_client, "move", ada, to=wrens.pk).text
    assert "Print their new card" in again
    moved = wrens.students.get()
    assert (moved.picture_password, moved.emblem) == (ada.picture_password, ada.emblem)


def test_a_child_keeps_their_animal_where_all_are_taken_once(teacher, school_class):
    wrens = make_class(teacher, [], name="Wrens")
    students.add_students(wrens, [f"Child {n}" for n in range(len(EMBLEMS))])
    ada = school_class.students.get(name="Ada")
    ada.school_class = wrens
    students.save_student(ada)
    assert wrens.students.get(name="Ada").emblem == "🦊"


def test_stored_twins_are_pointed_out_and_left_as_printed(teacher_client, school_class, twins):
    before = passwords(school_class)
    post(teacher_client, "student", twins[0], name="Ada", emblem="🐼")
    for page, row in [("class", school_class), ("cards", school_class), ("student", twins[1])]:
        assert WARNING in teacher_client.get(reverse(f"rosters:{page}", args=[row.pk])).text
    assert "Some password cards are the same" in teacher_client.get("/classes/").text
    assert passwords(school_class) == before


def test_one_press_parts_twins_and_a_second_shows_the_same(teacher_client, school_class, twins):
    before, seen = passwords(school_class), []
    for _ in range(2):
        page = post(
            teacher_client, "make_cards_differ", school_class, student=[t.pk for t in twins]
        )
        assert re.findall(r"<span>(\w+)</span></h2>", page.text) == ["Ada", "Cem"]
        assert WARNING not in page.text
        seen.append(passwords(school_class))
    assert seen[0] == seen[1]
    assert all_differ(school_class)
    assert [name for name in before if before[name] in seen[0].values()] == ["Ben", "Dora"]


def test_renewing_one_twin_says_that_the_old_card_still_fits(teacher_client, twins):
    assert "it fits a classmate" in post(teacher_client, "renew_password", twins[0]).text


def test_a_child_who_has_just_been_deleted_has_no_right_pictures(school_class):
    ada = school_class.students.first()
    students.delete(ada)
    assert pictures.check(ada, ada.picture_password.split()) is pictures.Verdict.WRONG
