"""The steps over HTTP that docs/protocol.md describes."""

import re

from django.test import Client

from classroom.live.joining import admission
from classroom.live.models import Game
from games.records import read_record


def test_a_program_can_follow_the_teachers_steps(teacher, school_class, client, monkeypatch):
    teacher.set_password("a long password")
    teacher.save()
    client.post("/sign-in/", {"username": teacher.username, "password": "a long password"})
    class_path = re.search(r"/classes/\d+/", client.get("/classes/").text)[0]
    form = {"game": "cento", "preset": "short", "table_size": 4}
    session_path = client.post(f"{class_path}sessions/new/", form)["Location"]
    code = re.search(r'id="code">(\w+)', client.get(session_path).text)[1]

    refused = client.post(f"{session_path}do/start/", headers={"X-Live": "yes"})
    assert (refused.status_code, refused.text) == (409, "Nobody has joined yet.")
    monkeypatch.setattr(admission, "MOST_PLAYERS", 2)
    *joined, late = (
        Client().post(f"/join/{code}/", {"student": student.pk})
        for student in school_class.students.all()[:3]
    )
    assert [answer.status_code for answer in (*joined, late)] == [302, 302, 200]
    assert "This session is full." in late.text

    assert client.post(f"{session_path}do/start/")["Location"] == session_path
    record = client.get(f"/games/{Game.objects.get().pk}/record.json").content
    assert read_record(record).game == "cento"
