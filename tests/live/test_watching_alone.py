"""The teacher's pages for a check-up, and for workouts."""

import re
from html import unescape
from random import Random

import pytest
from django.urls import reverse

from classroom.learning.histories import histories_now
from classroom.live.dashboard.alone_parts import checkup_so_far
from classroom.live.dashboard.board import Board
from classroom.live.dashboard.dashboard_page import dashboard_parts
from classroom.live.dashboard.page_parts import put_together
from classroom.live.lesson import sessions
from classroom.live.lesson.groups import Group
from classroom.live.models import Attempt
from classroom.rosters import students as roster
from games.learner.levels import Level
from games.learner.workouts import title, workout_setup
from games.options import Options
from games.patterns import ADVICE, Pattern
from games.records import read_record, replay
from games.setups import Setup
from games.simulated import Child
from tests.live.lesson import Lesson
from tests.live.test_pushed_pages import Follower

ONES_FIRST = Child(patterns=(Pattern.ONES_FIRST,), habit=1, slip=0, level=Level.TO_1000)
GUESSER = Child(slip=0.7)


def answer(tablet, child, questions=60):
    random = Random(0)
    for _ in range(questions):
        table = tablet.table
        if not table.view.asked:
            break
        moved = tablet.move(child.move(table.game, table.view, random))
    return moved


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def followed(lesson):
    follower = Follower(lesson.session)
    follower.check()
    return follower


def test_an_answer_given_while_levels_are_worked_out_waits_for_the_next_update(school_class):
    lesson = Lesson(school_class, "checkup").start()
    tablet = lesson.tablets[0]
    answer(tablet, ONES_FIRST, 3)
    board = Board.read(lesson.session.pk)
    so_far = checkup_so_far(board)
    assert board.take_move(answer(tablet, ONES_FIRST, 1))

    dashboard_parts(board, so_far)
    [(_child, latest)] = checkup_so_far(board).children
    assert (len(latest.answered), latest.to_work_out) == (4, ["standing", "patterns"])
    dashboard_parts(board)
    assert latest.to_work_out == []


def test_the_dashboard_and_the_report_tell_the_same_of_a_check_up(school_class, teacher_client):
    lesson = Lesson(school_class, "checkup").start()
    done, guessing, *_ = lesson.tablets
    answer(done, ONES_FIRST)
    answer(guessing, GUESSER, 7)
    level = histories_now([done.student])[done.student.pk].standing.level
    pattern, name = ADVICE[Pattern.ONES_FIRST].title, done.student.name

    page = followed(lesson).dashboard.html
    assert re.search(f"{level.label} 1 . {name} ", words(page["checkup-levels"]))
    assert re.search(f"{pattern} 1 . {name}$", words(page["checkup-patterns"]))
    assert "Answered: 7" in page[f"checkup-{guessing.player.pk}"]
    whole = put_together(page)
    assert "Finished: 1 of 4" in whole
    for untrue in ("Needs help", "Table 1", "Numbers to 100", "Let a bot", "Show the class"):
        assert untrue not in whole

    sessions.end(lesson.session)
    assert "Stopped after 7" in put_together(followed(lesson).dashboard.html)
    html = teacher_client.get(reverse("reports:session", args=[lesson.session.pk])).text
    assert re.search(f"{level.label} 1 child . {name} [^.]* May be: {pattern}", words(html))
    assert "Not finished. Answered: 7" in html
    assert f"/games/{lesson.games.get(finished=True).pk}/?move=" in html
    assert f"{reverse('reports:class', args=[school_class.pk])}#next-lesson" in html
    for untrue in ("Who found it hard", "Nothing to report", "games finished"):
        assert untrue not in html


def test_an_answer_reads_nothing_and_changes_nothing_on_the_wall(
    school_class, django_assert_num_queries
):
    lesson = Lesson(school_class, "checkup").start()
    follower, tablet = followed(lesson), lesson.tablets[0]
    while tablet.view.asked:
        table = tablet.move()
        with django_assert_num_queries(0):
            assert follower.board.take_move(table)
            assert f"checkup-{tablet.player.pk}" in follower.dashboard.update(follower.board)
            assert follower.wall.update(follower.board) == (
                {"finished"} if table.finished else set()
            )
    wall = put_together(follower.wall.html)
    assert "Finished: 1 of 4" in wall
    assert tablet.student.name not in wall
    assert "right answer" not in wall


def test_a_pair_counts_as_two_and_the_second_waits(school_class):
    lesson = Lesson(school_class, "checkup", {"deck": "decimals"}, join=False)
    first, second = school_class.students.order_by("pk")[:2]
    tablet = lesson.join(first, partner=second)
    lesson.start()
    answer(tablet, Child(slip=0))
    follower = followed(lesson)
    page = words(put_together(follower.dashboard.html))
    assert "Finished: 1 of 2" in follower.wall.html["finished"]
    assert f"{second.name} 👥 Next at this tablet" in page
    assert re.search(f"Decimals: secure 1 . {first.name}", page)
    assert "Working on numbers" not in page


def test_a_check_ups_mistakes_flag_nobody_in_the_game_that_follows(school_class, teacher_client):
    lesson = Lesson(school_class, "checkup").start()
    answer(lesson.tablets[0], GUESSER)
    sessions.change_rules(lesson.session, Setup("cento"), now=True)
    lesson.tablets[0].move()
    page = words(put_together(followed(lesson).dashboard.html))
    report = teacher_client.get(reverse("reports:session", args=[lesson.session.pk])).text
    assert all(it in page for it in ("Nobody stands out", "Table 1", "Levels in this check-up"))
    assert all(it in report for it in ("Nobody stands out", "What the check-up found"))


def test_workouts_are_listed_by_group_and_kept_off_the_wall(school_class):
    students = tuple(school_class.students.values_list("pk", flat=True)[:2])
    group = Group(students, Setup("cento"), "Foxes", workout_setup(Pattern.ONES_FIRST))
    lesson = Lesson(school_class, groups=[group]).start()
    tablet = next(it for it in lesson.tablets if it.student.pk in students)
    answer(tablet, GUESSER, 16)
    sessions.show_on_projector(lesson.session, Attempt.objects.filter(right=False).first())
    assert "What do you notice?" in put_together(followed(lesson).wall.html)
    sessions.show_on_projector(lesson.session, None)
    follower = followed(lesson)
    page = words(put_together(follower.dashboard.html))
    assert f"Workout · Foxes {title(Pattern.ONES_FIRST)}" in page
    assert all(it in page for it in ("then table", "Right without help", "Nobody stands out"))
    assert "Foxes" not in put_together(follower.wall.html)


@pytest.mark.parametrize(
    "setup", [Setup("checkup"), Setup("checkup").with_deck("fractions"), workout_setup(None)]
)
def test_a_teacher_steps_through_every_answer(school_class, teacher_client, setup):
    tablet = Lesson(school_class, setup=setup).start().tablets[0]
    path = reverse("live:game", args=[tablet.table.id])
    assert "No answers yet." in teacher_client.get(path).text
    moves = answer(tablet, Child(slip=0.2)).snapshot.moves
    for move in range(moves + 1):
        page = teacher_client.get(path, {"move": move}).text
        assert '<figure class="evidence' in page
        assert "The table after" not in page
    assert replay(read_record(teacher_client.get(f"{path}record.json").content)).finished


def test_two_merged_childrens_check_ups_stay_two_games(school_class):
    lesson = Lesson(school_class, "checkup").start()
    one, other = lesson.tablets[:2]
    for _ in range(4):
        one.move(), other.move()
    sessions.end(lesson.session)
    roster.merge(keep=one.student, gone=other.student)
    [work] = [row.checkup for row in followed(lesson).board.rows if row.checkup]
    assert [len(game.unaided) for game in work._games()] == [4, 4]


def test_a_lesson_in_groups_is_named_so_and_each_table_by_its_cards(school_class, teacher_client):
    students = tuple(school_class.students.values_list("pk", flat=True)[:2])
    small = Setup("cento", Options(hand_size=3, highest=10))
    setup = Setup("between").with_deck("thousand")
    lesson = Lesson(school_class, setup=setup, groups=[Group(students, small, "Foxes")])
    assert "<h1>Lesson in groups</h1>" in put_together(followed(lesson).wall.html)
    lesson.start()
    lesson.tablets[0].move()
    follower = followed(lesson)
    assert words(put_together(follower.wall.html)).startswith("Lesson in groups")
    page = words(put_together(follower.dashboard.html))
    assert page.startswith("Lesson in groups")
    assert set(re.findall(r"Numbers to [\d,]+", page)) == {"Numbers to 10", "Numbers to 1,000"}
    sessions.end(lesson.session)
    for name in ("rosters:class", "reports:class"):
        html = teacher_client.get(reverse(name, args=[school_class.pk])).text
        assert re.search(r"m\. Lesson in groups(?!,)", words(html))


def test_a_workouts_share_is_apart_and_unmarked_in_the_report(school_class, teacher_client):
    lesson = Lesson(school_class, setup=workout_setup(Pattern.ONES_FIRST)).start()
    answer(lesson.tablets[0], ONES_FIRST)
    html = teacher_client.get(reverse("reports:session", args=[lesson.session.pk])).text
    assert re.search(r"hard on purpose . Ada \d?\d% \d of \d", words(html))
    assert "<mark>" not in html


def test_a_check_ups_larger_numbers_are_in_no_note_and_under_no_tag(school_class, teacher_client):
    tablet = Lesson(school_class, "checkup").start().tablets[0]
    answer(tablet, ONES_FIRST)
    note = words(teacher_client.get(reverse("reports:note", args=[tablet.student.pk])).text)
    assert "picked to be hard" in note
    assert "Numbers to 1,000" not in note
    html = teacher_client.get(reverse("reports:student", args=[tablet.student.pk])).text
    assert "Numbers to 1,000" in html
    assert "Numbers to" not in re.search(r'id="ones-first">.*?</h2>', html, re.S)[0]
    assert "Over the weeks" not in html
