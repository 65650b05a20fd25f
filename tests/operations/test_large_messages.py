"""A dashboard's snapshot is far larger than anything that a socket may send us."""

import socket
import sys

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.operations.services import PATIENCE, eventually
from tests.server import ROOT, Server

LARGE, SMALL = 8 * 2**20, 2000
# The real server, before a socket that answers "3 5" with a message of 3 bytes and one of 5.
PROGRAM = """
import sys
from classroom.hosting.daphne_internals import Server

async def send_sizes(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    while text := (await receive()).get("text"):
        for size in text.split():
            await send({"type": "websocket.send", "text": "x" * int(size)})

Server(send_sizes, "127.0.0.1", int(sys.argv[-1])).run()
"""


@pytest.fixture(scope="module")
def sender(tmp_path_factory):
    log = tmp_path_factory.mktemp("sender") / "log"
    server = Server(log, program=(sys.executable, "-c", PROGRAM), PYTHONPATH=str(ROOT))
    server.start()
    yield server
    server.stop()


def open_socket(server, **options):
    sock = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    return connect("ws://localhost/", sock=sock, max_size=None, **options)


def test_a_reader_gets_large_messages_and_all_that_queue_behind_them(sender):
    sizes = [LARGE, *[SMALL] * 500, LARGE, SMALL]
    with open_socket(sender) as reader:
        for _ in range(3):
            reader.send(" ".join(map(str, sizes)))
            assert [len(reader.recv(PATIENCE)) for _ in sizes] == sizes


def test_what_comes_in_is_still_limited_even_in_small_frames(sender):
    with open_socket(sender) as client:
        client.send(str(LARGE))
        client.recv(PATIENCE)
        client.send(["1", *[" " * 1024] * 64])
        with pytest.raises(ConnectionClosed):
            client.recv(PATIENCE)


def test_a_client_that_stops_reading_after_a_large_message_is_dropped(sender):
    with open_socket(sender, max_queue=1, close_timeout=0) as deaf:
        deaf.send(" ".join(map(str, [LARGE, *[30 * SMALL] * 1000])))
        eventually(lambda: "stopped reading" in sender.log.read_text(), "the socket to be dropped")
