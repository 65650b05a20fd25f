"""The floor: bare Daphne, which answers a move with a view to each seat, and saves nothing."""

import argparse
import gc
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

Send = Callable[[dict[str, Any]], Awaitable[None]]
Receive = Callable[[], Awaitable[dict[str, Any]]]

FIRST_NUMBER = 10_000_000
"""Every number from here has as many digits, so every view is as long."""


class Plan(Struct):
    tables: list[list[str]]
    """The cookie of each tablet."""
    view: str
    """With `%(number)d` and `%(task)d` to be filled in."""


def view_template(real: bytes, size: int) -> str:
    """A real view, padded to `size` bytes. Every seat is sent it, so every seat is asked."""
    view = msgspec.json.decode(real)
    view["number"], view["table"]["task"] = "NUMBER", "TASK"
    text = msgspec.json.encode(view).decode().replace("%", "%%")
    text = text.replace('"NUMBER"', "%(number)d").replace('"TASK"', '"%(task)d"')
    filled = text % {"number": FIRST_NUMBER, "task": FIRST_NUMBER}
    return text + " " * (size - len(filled.encode()))


@dataclass
class _Seat:
    send: Send
    task: int = FIRST_NUMBER


@dataclass
class _Table:
    number: int = FIRST_NUMBER
    seats: list[_Seat] = field(default_factory=list)


class Floor:
    def __init__(self, plan: Plan) -> None:
        self._view = plan.view
        self._tables: dict[bytes, _Table] = {}
        for cookies in plan.tables:
            self._tables |= dict.fromkeys(map(str.encode, cookies), _Table())

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        table, me = self._tables[dict(scope["headers"])[b"cookie"]], _Seat(send)
        await receive()
        await send({"type": "websocket.accept"})
        table.seats.append(me)
        await self._show(table, me)
        while (event := await receive())["type"] == "websocket.receive":
            if msgspec.json.decode(event["text"])["type"] == "move":
                table.number += 1
                me.task += 1
                for seat in table.seats:
                    await self._show(table, seat)
            else:
                pong = f'{{"type":"pong","number":{table.number}}}'
                await send({"type": "websocket.send", "text": pong})
        table.seats.remove(me)

    async def _show(self, table: _Table, seat: _Seat) -> None:
        text = self._view % {"number": table.number, "task": seat.task}
        await seat.send({"type": "websocket.send", "text": text})


def main() -> None:
    # Importing Daphne installs Twisted's event loop, which the client must not get.
    from daphne.endpoints import build_endpoint_description_strings
    from daphne.server import Server

    parser = argparse.ArgumentParser()
    parser.add_argument("plan", type=Path)
    parser.add_argument("--host")
    parser.add_argument("--port", type=int)
    chosen = parser.parse_args()
    Server(
        Floor(msgspec.json.decode(chosen.plan.read_bytes(), type=Plan)),
        endpoints=build_endpoint_description_strings(host=chosen.host, port=chosen.port),
        ready_callable=gc.freeze,
    ).run()
