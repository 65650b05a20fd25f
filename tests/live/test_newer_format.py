from django.utils import timezone

from classroom.live.play import clockwork
from classroom.live.play.sql import tables_of_games
from tests.live.lesson import Lesson


def test_a_table_in_a_newer_format_is_never_read(school_class, teacher_client):
    lesson = Lesson(school_class).start()
    lesson.games.update(format=2, snapshot="[]", due_at=timezone.now())
    assert tables_of_games([lesson.games.get().pk]) == clockwork.due_games() == []
    assert lesson.tablets[0].table is None
    page = teacher_client.get(f"/sessions/{lesson.session.pk}/dashboard/")
    assert "stored by a newer Hundredfold" in page.text
