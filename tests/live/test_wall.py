"""A mistake on the wall gives away neither a hand nor its answer."""

import re

import msgspec
import pytest

from classroom.live.lesson import sessions
from classroom.live.models import Attempt
from games.moves import Claim
from games.tasks import ClaimAnswer, SayAnswer, SortAnswer
from tests.factories import make_class
from tests.live.lesson import Lesson
from tests.live.test_dashboard import sort_backwards, words


@pytest.fixture
def lesson(school_class):
    lesson = Lesson(school_class).start()
    sort_backwards(lesson.tablets[0])
    return lesson


@pytest.fixture
def wall(lesson, teacher_client):
    """Shows an answer as if it were the lesson's one mistake, and reads the wall."""
    path = f"/sessions/{lesson.session.pk}/"

    def show(answer, *actions):
        Attempt.objects.update(answer_data=msgspec.to_builtins(answer))
        teacher_client.post(f"{path}show/mistake/{Attempt.objects.get().pk}/")
        for action in actions:
            teacher_client.post(f"{path}do/{action}/")
        return teacher_client.get(path).text

    return show


def faces(page):
    return [int(face) for face in re.findall(r'class="face[^"]*">(\d+)<', page)]


def test_a_claim_of_every_card_shows_only_one_of_them(wall):
    assert faces(wall(ClaimAnswer((12, 50, 93), 40, 60, (12, 50, 93)), "show-answer")) == [12]


def test_a_missed_card_shows_only_with_the_answer_and_the_next_mistake_hides_it_again(wall):
    missed = ClaimAnswer((12, 50, 93), 80, 99, ())
    assert faces(wall(missed, "show-answer")) == [93]
    assert faces(wall(missed)) == faces(wall(missed, "show-answer", "hide-answer")) == []


def test_cards_that_are_now_the_whole_hand_wait_for_the_end_of_the_game(teacher, teacher_client):
    lesson = Lesson(make_class(teacher, ["Ada", "Ben"]), "between", {"hand_size": 3}).start()
    child = lesson.tablets[0]
    sort_backwards(child)
    mistake, path = Attempt.objects.get(), f"/sessions/{lesson.session.pk}/"
    while child.view.board.loose or len(child.view.board.hand) == 3:
        asked = lesson.asked()[0]
        asked.move(Claim(()) if asked.view.asked == "claim" else None)
    held = child.view.board.hand[::-1]
    mistake.answer_data = msgspec.to_builtins(SortAnswer((), (101, *held), (*held, 101)))
    mistake.save()

    teacher_client.post(f"{path}show/mistake/{mistake.pk}/")
    assert faces(teacher_client.get(path).text) == []
    sessions.end(lesson.session)
    teacher_client.post(f"{path}show/mistake/{mistake.pk}/")
    assert faces(teacher_client.get(path).text)[:2] == list(held)


def test_a_question_does_not_tell_the_total(wall):
    assert "47 becomes ?" in words(wall(SayAnswer(47, "10H", None, 57)))


def test_the_code_stays_beside_a_mistake(lesson, wall):
    assert f'id="code">{lesson.session.code}' in wall(SortAnswer((), (9, 2, 5), (9, 2, 5)))


def test_the_latest_mistakes_can_be_shown(lesson, teacher_client):
    page = teacher_client.get(f"/sessions/{lesson.session.pk}/dashboard/").text
    latest = page.partition('id="latest"')[2].partition("</section>")[0]
    assert f"/show/mistake/{Attempt.objects.get().pk}/" in latest


def test_a_new_code_has_a_new_picture(lesson, teacher_client):
    page = teacher_client.get(f"/sessions/{lesson.session.pk}/").text
    assert lesson.session.code in re.search(r'class="qr" src="([^"]+)"', page)[1]
