import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from classroom.live.archive import record_of
from classroom.live.models import Attempt, Game, Move
from classroom.live.players import actions
from classroom.rosters import students
from games.options import Options
from games.records import replay
from games.setups import Setup
from tests.factories import make_class, make_teacher
from tests.live.clients import PATIENCE, SocketChild, open_socket


def sort_of(child, reverse=False):
    loose = child.screen["table"]["view"]["board"]["loose"]
    return {"move": "sort", "cards": sorted(loose, reverse=reverse)}


def test_thirty_children_play_at_once_to_the_end(seated, teacher):
    _, children = seated(make_class(teacher, [f"Child {n}" for n in range(30)]))
    with ThreadPoolExecutor(30) as pool:
        endings = list(pool.map(SocketChild.play_to_the_end, children))

    assert sorted(game.seats.count() for game in Game.objects.all()) == [3, 3, 4, 4, 4, 4, 4, 4]
    for child, ending in zip(children, endings, strict=True):
        result = replay(record_of(Game.objects.get(pk=child.screen["table"]["id"])))
        assert result.finished
        assert ending["ranks"] == list(result.ranks)
        assert [one for one in child.received if one["type"] != "view"] == []
        numbers = [one["number"] for one in child.received]
        assert numbers == sorted(numbers)


def test_a_move_sent_twice_counts_once(seated, school_class):
    _, (child, *_) = seated(school_class)
    message = {"task": child.screen["table"]["task"], "move": sort_of(child, reverse=True)}
    child.send(type="move", **message)
    child.send(type="move", **message)

    assert child.next("refused")["cause"] == "stale"
    assert child.next("view")["table"]["view"]["feedback"]["final"] is False
    assert Move.objects.count() == 1


def test_bad_messages_get_a_reason_change_nothing_and_disturb_nobody(seated, school_class):
    _, (child, other, *_) = seated(school_class)
    other.catch_up()
    task, heard = child.screen["table"]["task"], len(other.received)

    def move(task=task, **fields):
        return json.dumps({"type": "move", "task": task, "move": fields})

    for frame, cause, words in [
        ("{", "malformed", "truncated"),
        (b"\x00", "malformed", "must be text"),
        ("[" * 3000, "malformed", "not a message"),
        (" " * 5000, "malformed", "4096"),
        ('{"type": "dance"}', "malformed", "dance"),
        (move(move="sort"), "malformed", "cards"),
        (move(move="sort", cards=["1"]), "malformed", "int"),
        (move(task="x", move="discard"), "malformed", "task"),
        (move(move="sort", cards=[101]), "illegal", "do not hold the card 101"),
        (move(move="claim", cards=[]), "illegal", "claim"),
        (move(task="999999-0", move="discard"), "stale", "not on your table"),
        (json.dumps({"type": "again", "game": child.screen["table"]["id"]}), "illegal", "not over"),
    ]:
        child.socket.send(frame)
        refusal = child.next("refused")
        assert (refusal["cause"], words in refusal["reason"]) == (cause, True), refusal
        assert child.next("view")["table"]["task"] == task

    other.catch_up()
    assert [one["type"] for one in other.received[heard:]] == ["pong"]
    assert not Move.objects.exists()
    child.move()


def test_a_child_moves_only_as_themselves(seated, school_class, teacher):
    _, (child, other, *_) = seated(school_class)
    _, (outsider, *_) = seated(make_class(teacher))
    theirs = {**sort_of(other), "seat": other.screen["table"]["view"]["seat"], "by": "bot"}

    child.send(type="move", task=other.screen["table"]["task"], move=theirs)
    assert child.next("refused")["cause"] == "illegal"
    outsider.send(type="move", task=other.screen["table"]["task"], move=theirs)
    assert outsider.next("refused")["cause"] == "stale"

    child.move({**theirs, **sort_of(child)})
    seat = child.screen["table"]["view"]["seat"]
    assert [(move.data["seat"], "by" in move.data) for move in Move.objects.all()] == [
        (seat, False)
    ]


def test_a_wrong_try_shows_the_others_nothing(seated, school_class):
    _, (child, other, *_) = seated(school_class)
    other.catch_up()
    before = other.screen
    child.move(sort_of(child, reverse=True))
    other.catch_up()

    assert other.screen["table"] == before["table"]
    assert child.screen["table"]["view"]["feedback"]["solution"] is None


def test_play_goes_on_after_the_server_is_killed(seated, school_class, server):
    _, children = seated(school_class, Setup("cento", Options(hand_size=3)))
    children[0].move(sort_of(children[0], reverse=True))
    before = children[0].screen["table"]
    server.restart()
    for child in children:
        child.connect()

    assert children[0].screen["table"]["view"] == before["view"]
    assert children[0].screen["table"]["task"] == before["task"]
    with ThreadPoolExecutor(4) as pool:
        assert all(view["finished"] for view in pool.map(SocketChild.play_to_the_end, children))


def test_a_ping_that_is_behind_brings_the_view(seated, school_class):
    _, (child, *_) = seated(school_class)
    child.send(type="ping", number=1)
    assert child.next("pong")["number"] == child.next("view")["number"]


def test_a_flood_is_refused_and_the_socket_lives(seated, school_class):
    _, (child, *_) = seated(school_class)
    for _ in range(1000):
        child.send(type="ping", number=child.screen["number"])
    assert child.next("refused")["cause"] == "busy"


def test_a_move_that_comes_too_fast_is_refused_by_its_task(seated, school_class):
    _, (child, *_) = seated(school_class)
    for _ in range(1000):
        child.send(type="move", task="1-0", move=sort_of(child))
    while (refusal := child.next("refused"))["cause"] != "busy":
        pass
    assert refusal["task"] == "1-0"


def test_a_tablet_whose_name_is_freed_is_told_and_closed(seated, school_class):
    session, (child, *_) = seated(school_class)
    actions.free_name(session.players.first())
    assert set(child.until(lambda it: it["screen"] == "gone")) == {"type", "number", "screen"}
    with pytest.raises(ConnectionClosed):
        child.receive()


@pytest.mark.parametrize("cookie", ["", "tablet=", "tablet=made-up"])
def test_a_stranger_sees_nothing(seated, school_class, server, cookie):
    session, _ = seated(school_class)
    actions.free_name(session.players.first())
    socket = open_socket(server, f"/ws/play/{session.pk}/", cookie)
    assert json.loads(socket.recv(PATIENCE))["screen"] == "gone"


def test_a_page_of_another_site_is_refused_and_the_log_says_why(seated, school_class, server):
    _, (child, *_) = seated(school_class)
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(server, child.path, child.cookie, origin="http://elsewhere.test")
    assert "elsewhere.test" in server.log.read_text()


def test_only_the_classs_teachers_hear_of_changes(
    seated, school_class, server, teacher_client, client
):
    session, (child, *_) = seated(school_class)
    path = f"/ws/sessions/{session.pk}/"
    client.force_login(make_teacher("other"), "django.contrib.auth.backends.ModelBackend")
    for cookie in ("", child.cookie, f"sessionid={client.cookies['sessionid'].value}"):
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(server, path, cookie)

    socket = open_socket(server, path, f"sessionid={teacher_client.cookies['sessionid'].value}")
    assert json.loads(socket.recv(PATIENCE)) == {"type": "changed"}
    child.move()
    assert json.loads(socket.recv(PATIENCE)) == {"type": "changed"}
    socket.close()


def test_children_can_be_deleted_while_they_play(seated, teacher):
    school_class = make_class(teacher, [f"Child {n}" for n in range(12)])
    _, children = seated(school_class)
    for child, student in zip(children, school_class.students.all(), strict=True):
        child.send(type="move", task=child.screen["table"]["task"], move=sort_of(child))
        students.delete(student)
        child.until(lambda screen: screen["screen"] == "gone")
    assert not Attempt.objects.exists()
