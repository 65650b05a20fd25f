"""The class list changes while a game is on."""

import pytest
from django.urls import reverse

from classroom.live.archive import record_of
from classroom.live.models import Game, Move, Player
from games.records import replay
from tests.factories import make_class
from tests.live.lesson import Lesson


@pytest.fixture
def lesson(school_class):
    lesson = Lesson(school_class, options={"hand_size": 5, "highest": 40}).start()
    for _ in range(6):
        lesson.asked()[0].move()
    return lesson


@pytest.mark.parametrize("change", ["delete_student", "merge", "move"])
def test_the_others_finish_a_whole_game(teacher, teacher_client, lesson, change):
    ada, ben, *_ = (tablet.student for tablet in lesson.tablets)
    moves = Move.objects.count()
    data = {"gone": ben.pk, "to": make_class(teacher, name="Wrens").pk}
    done = teacher_client.post(reverse(f"rosters:{change}", args=[ada.pk]), data, follow=True)
    assert done.status_code == 200
    assert lesson.session.school_class.students.count() == 3
    assert Move.objects.count() >= moves
    assert Player.objects.filter(student=ada).exists() == (change != "delete_student")

    lesson.play_out()
    assert None not in replay(record_of(lesson.games.get())).ranks


def test_deleting_the_class_takes_its_games(teacher_client, school_class, lesson):
    teacher_client.post(reverse("rosters:delete_class", args=[school_class.pk]))
    assert [model.objects.count() for model in (Player, Game, Move)] == [0, 0, 0]
