import re

import pytest
from django.urls import reverse

from classroom.learning.models import Digest
from classroom.learning.selection import Selection
from classroom.live.models import Attempt, Game, Session
from classroom.reports.children import children
from classroom.reports.demo import make_demo
from classroom.reports.demo.cast import CAST, WEEKS
from classroom.rosters.models import SchoolClass, Student
from tests.factories import make_teacher
from tests.reports.reading import read, sheet


@pytest.mark.slow
def test_the_demo_from_start_to_end(transactional_db, client, teacher, school_class):
    """One test, because making the demo takes seconds.

    It commits, or PostgreSQL could plan its joins for tables that it takes to be empty.
    """
    make_demo()
    client.get(make_demo())
    demo, older = SchoolClass.objects.filter(simulated=True)
    assert set(teacher.classes.all()) == {demo, older, school_class}
    assert list(make_teacher("later").classes.all()) == [demo, older]

    everyone = children(list(demo.students.all()), Selection())
    assert len(everyone) == 24
    assert len({week.monday for child in everyone for week in child.history.weeks}) == WEEKS
    told = {
        (child.student.name, found.pattern, found.status)
        for child in everyone
        for found in child.history.patterns
    }
    cast = {
        (role.name, role.pattern, "named" if role.until_week == WEEKS else "gone")
        for role in CAST
        if role.pattern
    }
    assert len(told & cast) >= len(cast) - 2
    assert len(told - cast) <= 2
    assert any("hints" in " ".join(child.worries) for child in everyone)

    links = client.get(f"/classes/{demo.pk}/").text.partition('id="demo-loop"')[2]
    check_up, taught = re.findall(r"/sessions/\d+/report/", links)[:2]
    assert "Working on numbers to 1,000" in client.get(check_up).text
    results = client.get(taught).context["did_it_work"].by_title.values()
    outcomes = {each.student.name: each.outcome for listed in results for each in listed}
    assert "gone" in {outcomes["Amara"], outcomes["Chloe"]}
    assert "gone" not in {outcomes[name] for name in ("Hassan", "Mateo", "Rafael")}
    assert 0 < client.get(f"/classes/{demo.pk}/homework/").context["done"] < 24

    child, lesson = demo.students.first(), demo.sessions.first()
    for name, owner in (("class", demo), ("student", child), ("session", lesson), ("note", child)):
        assert "Simulated:" in read(client, name, owner).text
    assert {row["Class"] for row in sheet(client, demo, "ranges")} == {"Demo class (simulated)"}

    for _click in range(2):
        response = client.post(reverse("reports:watch_demo", args=[demo.pk]))
    live = demo.sessions.get(stage="playing")
    assert response.url == reverse("live:dashboard", args=[live.pk])
    assert live.players.filter(table__isnull=False).count() == 24

    assert live.setup.deck.key == ""
    client.post(reverse("reports:watch_demo", args=[older.pk]))
    playing = Game.objects.filter(table__session__school_class=older, current=True)
    assert [game.deck for game in playing] == ["decimals"] * 4

    client.post(reverse("reports:remove_demo", args=[demo.pk]))
    assert list(SchoolClass.objects.all()) == [school_class]
    assert Student.objects.count() == 4
    assert not any(model.objects.exists() for model in (Session, Game, Attempt, Digest))


def test_a_real_class_is_not_removed_as_a_demo(teacher_client, school_class):
    response = teacher_client.post(reverse("reports:remove_demo", args=[school_class.pk]))
    assert response.status_code == 404
    assert SchoolClass.objects.exists()
