"""Simulated children at a table, which has one move on its way at a time."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
from random import Random
from time import perf_counter

from msgspec.json import encode

from classroom.loadtest.ledger import Entry, Ledger
from classroom.loadtest.messages import Message, Seated, answer, answer_alone, read_message
from classroom.loadtest.wire import Wire
from games.registry import ALONE

BUSY_SECONDS = 0.25


@dataclass
class Tally:
    """What all the tables add to."""

    ledger: Ledger = field(default_factory=Ledger)
    latencies: list[float] = field(default_factory=list)
    views: int = 0
    view_bytes: int = 0
    games_finished: set[int] = field(default_factory=set)
    shortest_question: bytes = b""
    """A real view that asks for a move, for the floor to send."""
    mistakes_made: dict[str, float] = field(default_factory=dict)
    """When each wrong first try was sent, by the name of the dashboard's part that shows it."""
    mistakes_shown: dict[str, float] = field(default_factory=dict)
    update_sizes: list[int] = field(default_factory=list)
    update_gaps: int = 0


class Child:
    def __init__(self, table: "Table", cookie: str) -> None:
        self.cookie = cookie
        self.wire = Wire(self.hear, lambda: b'{"type":"ping","number":%d}' % self.number)
        self.number = 0
        self.seated: Seated | None = None
        self.text = b""
        self._table = table
        self._left_game = 0

    @property
    def task(self) -> str | None:
        return self.seated.task if self.seated else None

    def hear(self, text: bytes) -> None:
        message = read_message(text)
        if message.type == "refused":
            self._table.refused(self, message)
        elif message.type == "view" and message.number >= self.number:
            self.number, self.seated, self.text = message.number, message.table, text
            tally = self._table.tally
            tally.views += 1
            tally.view_bytes += len(text)
            if self.seated and self.seated.view.finished and self.seated.id != self._left_game:
                self._left_game = self.seated.id
                tally.games_finished.add(self.seated.id)
                if self.seated.game not in ALONE:
                    self.wire.send(b'{"type":"again","game":%d}' % self.seated.id)
            self._table.seen(self)


@dataclass
class Flight:
    """A move on its way."""

    child: Child
    task: str
    entry: Entry
    since: float
    first_try: bool
    number: int | None = None
    """Of the view that showed the move to the child who made it."""


class Table:
    def __init__(self, cookies: list[str], tally: Tally, random: Random) -> None:
        self.tally = tally
        self.children = [Child(self, cookie) for cookie in cookies]
        self.flight: Flight | None = None
        self.allowance = 0.0
        """Moves to make as fast as they are answered."""
        self._overdue: deque[float] = deque()
        self._random = random

    def move_now(self) -> None:
        """If the table cannot move yet, the wait counts towards this move's latency."""
        if self._overdue or not self._send(None):
            self._overdue.append(perf_counter())

    def hurry(self, moves: float) -> None:
        self.allowance = moves
        self._go_on()

    def stop(self) -> None:
        """A move that is still waiting to be sent has taken at least this long."""
        self.tally.latencies += [perf_counter() - due for due in self._overdue]
        self._overdue.clear()
        self.allowance = 0

    def seen(self, child: Child) -> None:
        if flight := self.flight:
            if child is flight.child and flight.number is None and child.task != flight.task:
                flight.number = child.number
            if flight.number is None or any(one.number < flight.number for one in self.children):
                return
            self.tally.latencies.append(perf_counter() - flight.since)
            self.tally.ledger.shown.append(flight.entry)
            if flight.first_try and (own := flight.child.seated) and own.view.feedback:
                number = sum(one.seated.moves_made for one in self.children if one.seated)
                self.tally.mistakes_made[f"mistake-{own.id}-{number}"] = flight.since
            self.flight = None
        self._go_on()

    def refused(self, child: Child, refusal: Message) -> None:
        flight = self.flight
        if flight and child is flight.child and refusal.task == flight.task:
            self.tally.ledger.refused.append(flight.entry)
            self.flight = None
            if not self.allowance:
                self._overdue.appendleft(flight.since)
            if refusal.cause == "busy":
                asyncio.get_running_loop().call_later(BUSY_SECONDS, self._go_on)

    def _go_on(self) -> None:
        if self._overdue:
            if self._send(self._overdue[0]):
                self._overdue.popleft()
        elif self.allowance and self._send(None):
            self.allowance -= 1

    def _send(self, due: float | None) -> bool:
        asked = [] if self.flight else [child for child in self.children if child.task]
        if not asked:
            return False
        child, tally = self._random.choice(asked), self.tally
        assert child.seated
        assert child.task
        if not 0 < len(tally.shortest_question) <= len(child.text):
            tally.shortest_question = child.text
        move = (answer_alone if child.seated.game in ALONE else answer)(child.text, self._random)
        entry = Entry(child.seated.id, child.seated.view.seat, move)
        text = encode({"type": "move", "task": child.task, "move": entry.move})
        tally.ledger.sent.append(entry)
        first_try = not (feedback := child.seated.view.feedback) or feedback.final
        self.flight = Flight(child, child.task, entry, due or perf_counter(), first_try)
        child.wire.send(text)
        return True
