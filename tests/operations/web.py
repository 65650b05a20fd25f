"""One HTTP request to a server or to nginx, with nothing added and nothing followed."""

import socket
from contextlib import closing
from http.client import HTTPConnection

from tests.operations.services import PATIENCE


def fetch(door, path, headers=None, body=None):
    with closing(HTTPConnection("localhost", door.port)) as connection:
        connection.sock = socket.create_connection(("127.0.0.1", door.port), PATIENCE)
        if tls := getattr(door, "tls", None):
            connection.sock = tls.wrap_socket(connection.sock, server_hostname="localhost")
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        response.body = response.read()
        response.text = response.body.decode(errors="replace")
        return response
