"""A page's WebSocket, kept light: frames go straight to a callback, with no task or queue."""

import asyncio
import random
from collections.abc import Callable

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

from classroom.loadtest.site import HOST

HEARTBEAT_SECONDS = 4
OPEN_SECONDS = 60


class Wire(asyncio.Protocol):
    def __init__(self, hear: Callable[[bytes], None], ping: Callable[[], bytes]) -> None:
        self._hear, self._ping = hear, ping
        self._transport: asyncio.Transport | None = None
        self._heard = asyncio.Event()
        self._message = b""
        self.closed = False

    async def open(self, port: int, path: str, cookie: str) -> None:
        """Connect, and wait for the first message."""
        loop = asyncio.get_running_loop()
        self._protocol = ClientProtocol(parse_uri(f"ws://{HOST}:{port}{path}"), max_size=None)
        request = self._protocol.connect()
        request.headers["Cookie"] = cookie
        self._transport, _ = await loop.create_connection(lambda: self, HOST, port)
        self._protocol.send_request(request)
        self._flush()
        giving_up = loop.call_later(OPEN_SECONDS, self.close)
        await self._heard.wait()
        giving_up.cancel()
        if self.closed:
            raise ConnectionError(path, self._protocol.handshake_exc)
        loop.call_later(random.uniform(0, HEARTBEAT_SECONDS), self._beat)

    def send(self, text: bytes) -> None:
        if not self.closed:
            self._protocol.send_text(text)
            self._flush()

    def close(self) -> None:
        self.closed = True
        self._heard.set()
        if self._transport:
            self._transport.abort()

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        self._flush()
        if self._protocol.state in (State.CLOSING, State.CLOSED) or self._protocol.handshake_exc:
            self.close()
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode in (Opcode.TEXT, Opcode.CONT):
                self._message += event.data
                if event.fin:
                    message, self._message = self._message, b""
                    self._hear(message)
                    self._heard.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self.close()

    def _flush(self) -> None:
        assert self._transport
        for data in self._protocol.data_to_send():
            self._transport.write(data)

    def _beat(self) -> None:
        if not self.closed:
            self.send(self._ping())
            asyncio.get_running_loop().call_later(HEARTBEAT_SECONDS, self._beat)
