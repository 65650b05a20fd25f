"""Patterns on the pages: their evidence, their going, and the teacher's last word."""

import msgspec
import pytest
from django.urls import reverse

from classroom.live.joining.admission import join
from classroom.live.lesson.sessions import open_session, start
from classroom.live.models import Attempt, Session
from games.patterns import Pattern, practice_setup
from games.setups import Setup
from tests.factories import NAMES, make_class
from tests.reports.reading import read, sheet
from tests.reports.script import hundred, simulated, store, week

FOR_PARENTS = "Ada may be starting with the biggest number"


@pytest.fixture
def session(ada, ben):
    return store([ada, ben], simulated(Pattern.DESCENDING))


def test_evidence_links_to_each_mistake_latest_first(teacher_client, session, ada):
    case = read(teacher_client, "student", ada)["descending"]
    assert "Ada may be sorting from largest to smallest." in case.text
    assert case.links == [
        f"{reverse('live:game', args=[wrong.game_id])}?move={wrong.move_number}"
        for wrong in Attempt.objects.filter(right=False).order_by("-at")
    ]


def test_a_pattern_that_has_gone_is_shown_as_gone(teacher_client, school_class, session, ada, ben):
    store([ada, ben], simulated(games=12), week(1))
    case = read(teacher_client, "student", ada)["descending"]
    assert "Gone" in case.text
    assert "it showed in 6 of 6 tasks where it could. Since then: 0 of 12." in case.text
    assert "Now gone Ada (Sorting from" in read(teacher_client, "class", school_class).text
    assert FOR_PARENTS not in read(teacher_client, "note", ada).text
    assert FOR_PARENTS in read(teacher_client, "note", ada, until="2026-03-02").text


def test_other_games_cannot_show_that_it_has_gone(teacher_client, session, ada):
    store([ada], [hundred()] * 30, week(1))
    case = read(teacher_client, "student", ada)["descending"]
    assert "Not checked lately" in case.text
    assert "No task since then has tested it." in case.text


def test_dismiss_and_undo(teacher_client, school_class, session, ada):
    def told():
        return [
            "May be:" in read(teacher_client, "class", school_class).text,
            "Ada may be" in read(teacher_client, "student", ada).text,
            FOR_PARENTS in read(teacher_client, "notes", school_class).text,
            bool(sheet(teacher_client, school_class, "summaries")[0]["May be"]),
        ]

    url = reverse("reports:dismiss", args=[ada.pk, "descending"])
    for _click in range(2):
        assert teacher_client.post(url, {"next": "/back/?game=cento"}).url == "/back/?game=cento"
    assert not any(told())
    assert "Undo" in read(teacher_client, "student", ada)["dismissed"].text
    response = teacher_client.post(url, {"undo": "", "next": "//elsewhere.test/"})
    assert response.url == reverse("reports:student", args=[ada.pk])
    assert all(told())


def test_leave_out_and_undo(teacher_client, school_class, session, ada):
    def sorts():
        return [row["Hands to order"] for row in sheet(teacher_client, school_class, "summaries")]

    session.players.create(student=ada, removed=True)
    url = reverse("reports:leave_out", args=[session.players.last().pk])
    teacher_client.post(url)
    assert sorts() == ["0", "6", "0", "0"]
    assert "May be:" not in read(teacher_client, "class", school_class).text
    assert read(teacher_client, "session", session)["skills"].rows[0][-1] == "left out Undo"
    teacher_client.post(url, {"undo": ""})
    assert sorts() == ["6", "6", "0", "0"]


@pytest.mark.parametrize("pattern", Pattern)
def test_one_click_seats_the_group_at_a_fitting_game(teacher_client, teacher, pattern):
    school_class = make_class(teacher, NAMES)
    students = list(school_class.students.all())
    url = reverse("reports:follow_up", args=[school_class.pk, pattern])
    response = teacher_client.post(url, {"student": [student.pk for student in students[:5]]})
    lesson = Session.objects.get()
    assert response.url == reverse("live:session", args=[lesson.pk])
    for student in students:
        join(lesson, student, f"tablet {student.pk}")
    start(lesson)
    fitting = msgspec.to_builtins(practice_setup(pattern, 5))
    seated = lesson.players.filter(table__setup_data=fitting)
    assert {player.student for player in seated} == set(students[:5])


def test_an_open_lesson_is_ended_only_when_the_teacher_says_so(teacher_client, school_class, ada):
    lesson = open_session(school_class, Setup("cento"))
    url = reverse("reports:follow_up", args=[school_class.pk, "no-carry"])
    assert "A lesson is already open" in teacher_client.post(url, {"student": ada.pk}).text
    assert not Session.objects.get().ended
    # The second click was meant for the same lesson, and must not end the new one.
    for _click in range(2):
        teacher_client.post(url, {"student": ada.pk, "end": lesson.pk})
    assert [session.ended for session in Session.objects.order_by("pk")] == [True, False]
