"""What was derived and stored stays right, whatever happens to the play after a report opened."""

from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classroom.learning import digests
from classroom.learning.models import Digest
from classroom.live.archive import rebuild_findings
from classroom.live.lesson.sessions import end
from classroom.live.models import Attempt, Game, Player
from classroom.live.players.attribution import give_play_to
from classroom.reports.models import Dismissal, NoteLine
from classroom.rosters.students import add_students, merge
from games.patterns import Pattern
from tests.factories import make_class, make_teacher
from tests.live.lesson import Lesson
from tests.reports.reading import read, sheet
from tests.reports.script import cento, simulated, store, week


def reported(client, school_class):
    rows = sheet(client, school_class, "summaries")
    columns = ("Hands to order", "Hands ordered rightly", "Wrong cards picked")
    return {row["Student"]: tuple(int(row[column]) for column in columns) for row in rows}


def recounted(school_class):
    found = {student.name: (0, 0, 0) for student in school_class.students.all()}
    for attempt in Attempt.objects.select_related("player__student"):
        player = attempt.player
        if player.student and not player.left_out:
            sorts, right, wrong = found[player.student.name]
            sort = attempt.task == "sort"
            found[player.student.name] = (
                sorts + sort,
                right + (sort and attempt.right),
                wrong + attempt.wrong_cards,
            )
    return found


@pytest.mark.parametrize("seed", range(3))
def test_figures_follow_any_run_of_changes(teacher_client, school_class, seed):
    random = Random(seed)
    for step in range(25):
        one, other = random.sample(list(school_class.students.all()), 2)
        players = list(Player.objects.all())
        match random.randrange(8) if players else 0:
            case 0 | 1 | 2:
                store([one, other], [cento(careful=random.random() < 0.5)], week(step))
            case 3:
                player = random.choice(players)
                Player.objects.filter(pk=player.pk).update(left_out=not player.left_out)
            case 4:
                give_play_to(random.choice(players), one)
            case 5:
                merge(keep=one, gone=other)
                add_students(school_class, [f"New {step}"])
            case 6:
                other.delete()
                add_students(school_class, [f"New {step}"])
            case 7:
                random.choice(players).session.delete()
        assert reported(teacher_client, school_class) == recounted(school_class)


def test_a_live_game_is_counted_move_by_move_until_it_is_abandoned(teacher_client, school_class):
    lesson = Lesson(school_class).start()
    for _ in range(14):
        lesson.asked()[0].move()
        assert reported(teacher_client, school_class) == recounted(school_class)
    assert "still going on" in read(teacher_client, "session", lesson.session).text
    lesson.asked()[0].move()
    end(lesson.session)
    live = sheet(teacher_client, school_class, "attempts")
    assert len(live) == Attempt.objects.count() >= 8
    assert reported(teacher_client, school_class) == recounted(school_class)
    Attempt.objects.first().delete()
    rebuild_findings(Game.objects.get())
    assert sheet(teacher_client, school_class, "attempts") == live


def test_a_new_version_makes_the_digests_again(teacher_client, school_class, ada, monkeypatch):
    store([ada], [cento()])
    reported(teacher_client, school_class)
    Digest.objects.update(figures=b"unreadable")
    monkeypatch.setattr(digests, "VERSION", "next")
    assert reported(teacher_client, school_class)["Ada"] == (1, 0, 1)


def test_a_child_deleted_while_a_report_opens(teacher_client, school_class, ada, ben, monkeypatch):
    store([ada, ben], [cento()])
    save = digests._save
    monkeypatch.setattr(digests, "_save", lambda *made: (ada.delete(), save(*made)))
    assert reported(teacher_client, school_class)["Ben"] == (1, 1, 0)
    connection.check_constraints()


def test_merging_keeps_the_teachers_word(teacher_client, ada, ben):
    session = store([ada, ben], [cento()])
    for student, patterns in ((ada, ["no-carry"]), (ben, ["no-carry", "one-bound"])):
        NoteLine.objects.create(student=student, text=f"Well done, {student.name}.")
        Dismissal.objects.bulk_create(Dismissal(student=student, pattern=p) for p in patterns)
    merge(keep=ada, gone=ben)
    assert sorted(ada.dismissals.values_list("pattern", flat=True)) == ["no-carry", "one-bound"]
    assert NoteLine.objects.get().text == "Well done, Ada. Well done, Ben."
    row, _total = read(teacher_client, "session", session)["skills"].rows
    assert row[:2] == ["Ada", "not enough yet 1 of 2 about 3 cards"]


def test_a_childs_play_follows_them_with_no_link_into_the_other_class(
    client, teacher_client, school_class, ada, ben
):
    session = store([ada, ben], simulated(Pattern.DESCENDING))
    read(teacher_client, "class", school_class)
    next_teacher = make_teacher("next")
    ada.school_class = wrens = make_class(next_teacher, [], name="Wrens")
    ada.save()
    client.force_login(next_teacher, backend="django.contrib.auth.backends.ModelBackend")

    for page in (read(client, "student", ada), read(client, "class", wrens)):
        assert "6 of 6 tasks" in page["descending"].text
        assert "in another class" in page["descending"].text
        assert "Ben" not in page.text
        assert not [link for link in page.links if link.startswith(("/games/", "/sessions/"))]
    assert "Ada" not in read(teacher_client, "class", school_class).text
    lesson = read(teacher_client, "session", session)
    assert lesson["skills"].rows[0][:2] == ["Ada has moved class", "▼ 0% 0 of 6 about 6 cards"]
    assert reverse("reports:student", args=[ada.pk]) not in lesson.links


@pytest.mark.parametrize("name", ["class", "notes", "session"])
def test_queries_do_not_grow_with_the_class(teacher, teacher_client, name):
    records = simulated(Pattern.DESCENDING, games=4)

    def queries(size):
        school_class = make_class(teacher, [f"Child {number}" for number in range(size)])
        students = list(school_class.students.all())
        sessions = [store(students[i : i + 2], records) for i in range(0, size, 2)]
        Player.objects.filter(session__in=sessions).update(session=sessions[0])
        for session in sessions:
            session.tables.update(session=sessions[0])
        counts = []
        for _opening in ("first", "second"):
            with CaptureQueriesContext(connection) as captured:
                read(teacher_client, name, sessions[0] if name == "session" else school_class)
            counts.append(len(captured))
        return counts

    assert queries(2) == queries(24)
