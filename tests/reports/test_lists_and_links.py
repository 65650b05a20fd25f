"""The order of names, the ways on from a report, and the files' separators."""

import csv
import io
from random import Random
from unittest import mock

import msgspec
import pytest
from django.test.html import parse_html
from django.urls import reverse

from classroom.live.archive import save_record
from classroom.live.lesson.groups import Group
from classroom.live.models import Session
from classroom.reports import session_lists
from classroom.rosters import students
from classroom.rosters.models import SchoolClass
from classroom.rosters.signals import deleting
from games.options import Options
from games.setups import Setup
from games.simulated import Child, play_game
from tests.factories import make_class
from tests.reports.reading import Part, read, sheet
from tests.reports.script import cento, hundred, store, week

IN_ORDER = ["Ada", "Çağla", "de Vries", "Zed"]


def test_names_are_in_alphabetical_order(teacher, teacher_client):
    school_class = make_class(teacher, IN_ORDER[::-1])
    session = store(list(school_class.students.all())[:2], [cento()])
    for student in school_class.students.filter(players=None):
        session.players.create(student=student)
    for name, owner in (("class", school_class), ("session", session)):
        assert [row[0] for row in read(teacher_client, name, owner)["skills"].rows[:-1]] == IN_ORDER
    titles = read(teacher_client, "notes", school_class).texts("h2")
    assert [title.partition("about ")[2] for title in titles] == IN_ORDER
    assert [row["Student"] for row in sheet(teacher_client, school_class, "summaries")] == IN_ORDER


@pytest.mark.parametrize("table", ["summaries", "attempts", "ranges"])
def test_semicolons_part_the_same_cells(teacher, teacher_client, table):
    school_class = make_class(teacher, ["Işık; Çağrı", "=1+1, Jr"])
    store(list(school_class.students.all()), [cento(), hundred()])
    address = reverse("reports:export_semicolons", args=[school_class.pk, table]) + "?game=cento"
    assert address in read(teacher_client, "class", school_class, game="cento").links
    text = teacher_client.get(address).content.decode()
    assert text.startswith("\ufeffClass;Student;")
    rows = list(csv.DictReader(io.StringIO(text[1:]), delimiter=";"))
    assert rows == sheet(teacher_client, school_class, table, game="cento")


def test_the_class_report_links_to_its_sessions(teacher_client, school_class, history, monkeypatch):
    def listed(**filters):
        return read(teacher_client, "class", school_class, **filters)["sessions"]

    def links(*sessions):
        return [reverse("reports:session", args=[session.pk]) for session in sessions]

    assert listed().links == links(*Session.objects.filter(kind="lesson"), history.practice)
    assert listed(game="hundred").texts("li") == ["4 Mar 2026 10 a.m. One Hundred"]
    monkeypatch.setattr(session_lists, "MOST_SESSIONS", 1)
    assert listed(until="2026-03-08").links == links(history.sums)
    assert "to see earlier ones" in listed().text


def test_a_childs_report_has_delete_and_asks_first(teacher_client, ada):
    form = read(teacher_client, "student", ada)["delete"]
    assert form.attributes["action"] == reverse("rosters:delete_student", args=[ada.pk])
    assert "Delete Ada" in next(form.all("button")).attributes["data-confirm"]


def test_a_childs_report_reads_well_after_their_old_class_is_deleted(
    teacher, teacher_client, school_class, ada, ben
):
    store([ada, ben], [cento()], week(0))
    ada.school_class = make_class(teacher, [], name="Wrens")
    ada.save()
    students.delete(school_class)
    sessions = read(teacher_client, "student", ada)["sessions"]
    assert sessions.texts("li") == ["2 Mar 2026 10 a.m. Cento in another class Leave out"]
    assert not sessions.links


def test_removing_the_demo_asks_first_and_is_a_deletion_like_any_other(teacher, teacher_client):
    demo = make_class(teacher, simulated=True)
    page = Part(parse_html(teacher_client.get(reverse("rosters:class", args=[demo.pk])).text))
    [button] = [one for one in page.all("button") if one.text == "Remove the demo"]
    assert "for every teacher" in button.attributes["data-confirm"]
    with mock.patch.object(deleting, "send", wraps=deleting.send) as told:
        teacher_client.post(reverse("reports:remove_demo", args=[demo.pk]))
    told.assert_called_once_with(SchoolClass, row=demo)
    assert not SchoolClass.objects.exists()


def in_groups(session):
    session.groups = msgspec.to_builtins([Group((), Setup("cento"), "Owls")])
    session.save()
    return session


def test_the_class_page_leads_to_the_results_of_a_check_up_and_of_groups(teacher_client, ada):
    checkup = store([ada], [play_game(Setup("checkup"), {"A": Child()}, Random(0))])
    store([ada], [cento()], week(1))
    taught = in_groups(store([ada], [cento()], week(2)))
    page = Part(
        parse_html(teacher_client.get(reverse("rosters:class", args=[ada.school_class_id])).text)
    )
    results = [it.attributes["href"] for it in page.all("a") if it.text == "See the results"]
    assert results == [reverse("reports:session", args=[it.pk]) for it in (taught, checkup)]
    assert "See the results" in teacher_client.get(reverse("live:dashboard", args=[taught.pk])).text


def test_a_lesson_in_groups_names_each_childs_numbers_and_lists_no_empty_comparison(
    teacher_client, ada, ben
):
    lesson = in_groups(store([ada], [cento()]))
    small = play_game(
        Setup("cento", Options(hand_size=3, highest=20)), {"A": Child(), "B": Child()}, Random(0)
    )
    player = lesson.players.create(student=ben)
    save_record(lesson.tables.create(number=2), [player, None], small, lesson.opened_at)
    page = read(teacher_client, "session", lesson)
    assert page["facts"].text.startswith("Lesson in groups")
    assert [row[0] for row in page["skills"].rows] == [
        "Numbers to 20",
        "Ben",
        "Numbers to 100",
        "Ada",
        "Everyone",
    ]
    assert "Who found it hard" in page.text
    assert "Against earlier lessons" not in page.text
