from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.rosters import pictures, students
from classroom.rosters.emblems import EMBLEMS, emblem_name
from classroom.rosters.lists.sheets import ListError
from classroom.rosters.models import Student
from classroom.rosters.nicknames import NICKNAMES, add_nicknamed
from classroom.rosters.pictures import Verdict, check
from classroom.rosters.signals import merging
from tests.factories import make_class


@pytest.fixture
def empty_class(teacher):
    return make_class(teacher, names=[])


def keys(student):
    return [picture.key for picture in pictures.password_of(student)]


def test_emblems_differ_while_there_are_enough(empty_class):
    added = students.add_students(empty_class, [f"Child {n}" for n in range(len(EMBLEMS))])
    assert {student.emblem for student in added} == set(EMBLEMS)


def test_namesakes_differ_even_when_theirs_is_the_least_used(empty_class):
    sam, *others = students.add_students(empty_class, ["Sam"] + ["Ada"] * (len(EMBLEMS) - 1))
    for other in others:
        empty_class.students.create(name="Ben", emblem=other.emblem)
    assert students.add_students(empty_class, ["SAM"])[0].emblem != sam.emblem


def test_a_child_renamed_to_a_namesake_gets_another_emblem(school_class):
    ada, ben, *_ = school_class.students.all()
    assert ada.emblem == ben.emblem
    ben.name = "ada"
    students.save_student(ben)
    assert Student.objects.get(pk=ben.pk).emblem != ada.emblem


def test_importing_again_adds_only_who_is_missing(empty_class):
    students.import_names(empty_class, ["Sam", "Sam", "Işıl"])
    assert students.import_names(empty_class, ["SAM", "sam", "IŞIL"]) == []
    added = students.import_names(empty_class, ["Sam", "Sam", "Sam", "Ada"])
    assert [student.name for student in added] == ["Sam", "Ada"]


def test_a_class_has_a_largest_size(school_class):
    with pytest.raises(ListError, match="500 children at most"):
        students.import_names(school_class, ["Sam"] * (students.MOST_STUDENTS - 3))
    assert school_class.students.count() == 4


def test_the_register_ignores_case_and_accents(teacher):
    school_class = make_class(teacher, ["Zoë", "Öykü", "ada", "Pat"])
    assert [s.name for s in students.register(school_class)] == ["ada", "Öykü", "Pat", "Zoë"]


def test_nicknames_match_their_emblem_and_never_repeat(empty_class, monkeypatch):
    monkeypatch.setattr("classroom.rosters.nicknames.NICKNAMES", NICKNAMES[:1])
    added = [add_nicknamed(empty_class) for _ in range(2 * len(EMBLEMS) + 1)]
    assert len({student.name for student in added}) == len(added)
    assert all(emblem_name(student.emblem) in student.name for student in added)


def test_a_merge_that_a_listener_cannot_finish_deletes_nobody(school_class):
    def refuse(keep, gone, **_):
        raise RuntimeError(f"{keep.name} {gone.name}")

    ada, ben, *_ = school_class.students.all()
    merging.connect(refuse)
    try:
        with pytest.raises(RuntimeError, match="Ada Ben"):
            students.merge(keep=ada, gone=ben)
    finally:
        merging.disconnect(refuse)
    assert school_class.students.count() == 4


def test_a_picture_password_needs_its_order(school_class):
    ada = school_class.students.first()
    assert len(set(keys(ada))) == pictures.LENGTH
    assert check(ada, keys(ada)[::-1]) is Verdict.WRONG
    assert check(ada, []) is Verdict.WRONG
    assert check(ada, keys(ada)) is Verdict.RIGHT


def test_guessing_is_slowed_for_that_child_alone_and_ever_more(school_class):
    ada, ben, *_ = school_class.students.all()
    for _ in range(pictures.FREE_TRIES):
        assert check(Student.objects.get(pk=ada.pk), ["no"]) is Verdict.WRONG
    assert check(ada, keys(ada)) is Verdict.WAIT
    assert check(ben, keys(ben)) is Verdict.RIGHT

    waits = []
    for _ in range(6):
        Student.objects.update(next_guess_at=timezone.now() - timedelta(seconds=1))
        check(ada, ["no"])
        waits.append(round(pictures.seconds_to_wait(ada) / 60))
    assert waits == [1, 2, 4, 8, 16, 16]


def test_a_new_password_ends_the_old_one_and_the_wait(school_class):
    ada = school_class.students.first()
    old = keys(ada)
    for _ in range(pictures.FREE_TRIES):
        check(ada, ["no"])
    pictures.renew(ada)
    assert (check(ada, old), check(ada, keys(ada))) == (Verdict.WRONG, Verdict.RIGHT)
