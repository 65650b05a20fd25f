"""A table of children who, like the real page, reconnect and send again until a move shows."""

import json
import socket
import time
from contextlib import suppress
from random import Random

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from classroom.live.joining import tablets
from games.options import Options
from games.setups import Setup
from tests.live.clients import right_move
from tests.live.lesson import Lesson
from tests.operations.services import PATIENCE, eventually

AGAIN_SECONDS = 1


def deal(school_class):
    """Start a game in the tests' database, on tablets whose cookies are known."""
    lesson = Lesson(school_class, setup=Setup("cento", Options(hand_size=6)), join=False)
    for n, student in enumerate(school_class.students.all()):
        key = tablets.from_cookies({tablets.COOKIE: f"tablet-{n}"})
        lesson.tablets.append(lesson.join(student, key=key))
    return lesson.start()


def open_socket(door, path, cookie, **options):
    """`door` is a server, or nginx."""
    tls = getattr(door, "tls", None)
    return connect(
        f"{'wss' if tls else 'ws'}://localhost:{door.port}{path}",
        sock=socket.create_connection(("127.0.0.1", door.port)),
        ssl=tls,
        additional_headers={"Cookie": cookie},
        open_timeout=PATIENCE,
        close_timeout=0.1,
        **{"max_queue": None, **options},
    ).__enter__()


class Child:
    def __init__(self, door, session_id, n):
        self.door, self.path = door, f"/ws/play/{session_id}/"
        self.cookie, self.random = f"{tablets.COOKIE}=tablet-{n}", Random(n)
        self.socket, self.screen, self.connections = None, None, 0
        self.sent, self.refusals, self.spoke_at = {}, [], 0

    @property
    def table(self):
        return self.screen["table"]

    def listen(self):
        """Read what has come, on a new socket if need be. Says whether there is a view."""
        try:
            if self.socket is None:
                self.socket = open_socket(self.door, self.path, self.cookie)
                self.connections += 1
            with suppress(TimeoutError):
                while True:
                    self._note(json.loads(self.socket.recv(0.005)))
        except (OSError, WebSocketException):
            self.socket = None
            time.sleep(0.05)
        return self.screen is not None

    def _note(self, message):
        if message["type"] == "view":
            assert message["number"] >= (self.screen or message)["number"], "a view went back"
            self.screen = message
        elif message["type"] == "refused":
            self.refusals.append(message["cause"])

    def answer(self):
        """Send the move that is asked for, or else a heartbeat."""
        task = self.table["task"]
        if task and task not in self.sent:
            self.sent[task] = json.loads(json.dumps(right_move(self.table, self.random)))
        elif time.monotonic() < self.spoke_at + AGAIN_SECONDS:
            return
        self.spoke_at = time.monotonic()
        message = {"type": "ping", "number": self.screen["number"]}
        if task:
            message = {"type": "move", "task": task, "move": self.sent[task]}
        if self.socket:
            with suppress(OSError, WebSocketException):
                self.socket.send(json.dumps(message))


class Table:
    def __init__(self, doors, session_id, size=3):
        self.children = [Child(doors[n % len(doors)], session_id, n) for n in range(size)]
        for child in self.children:
            eventually(child.listen, "a first view")

    @property
    def moves(self):
        return sum(len(child.sent) for child in self.children)

    def play_until(self, happened):
        """Returns with the last move sent, but not yet seen."""
        deadline = time.monotonic() + PATIENCE
        while True:
            for child in self.children:
                child.listen()
                child.answer()
                if happened():
                    return
            assert time.monotonic() < deadline, "the game is stuck"

    def play(self, moves):
        wanted = self.moves + moves
        self.play_until(lambda: self.moves >= wanted)

    def finish(self, site):
        """Play to the end, and check that each move that was sent is stored exactly once."""
        self.play_until(lambda: all(child.table["view"]["finished"] for child in self.children))
        game = self.children[0].table["id"]
        rows = site.sql(
            f"SELECT number, CAST(data AS text) FROM live_move WHERE game_id = {game} ORDER BY 1"
        )
        assert [number for number, _ in rows] == list(range(1, len(rows) + 1))
        stored = [json.loads(data) for _, data in rows]
        for child in self.children:
            seat = child.table["view"]["seat"]
            own = [move for move in stored if move["seat"] == seat]
            places = {int(task.split("-")[1]): move for task, move in child.sent.items()}
            assert max(places) < len(own)
            for place, move in list(enumerate(own))[min(places) :]:
                # On a slow enough machine, a bot stands in for a child who is cut off.
                if "by" not in move:
                    assert move == {"seat": seat, **places[place]}, (move, places[place])
            assert set(child.refusals) <= {"stale", "busy"}
        self.close()

    def close(self):
        for child in self.children:
            if child.socket:
                child.socket.close()
