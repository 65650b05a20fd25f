"""A teacher's HTTP connection, kept open as a browser keeps it."""

import asyncio
import gzip
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

from classroom.loadtest.site import HOST

FETCH_SECONDS = 120


class Browser:
    def __init__(self, port: int, cookie: str) -> None:
        self._connection = HTTPConnection(HOST, port, timeout=FETCH_SECONDS)
        self._headers = {"Cookie": cookie, "Accept-Encoding": "gzip"}
        self._thread = ThreadPoolExecutor(1)

    async def get(self, path: str, headers: dict[str, str] | None = None) -> bytes:
        """Raises OSError unless the page comes."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._get, path, headers or {})

    def close(self) -> None:
        self._thread.submit(self._connection.close)
        self._thread.shutdown(wait=False)

    def _get(self, path: str, headers: dict[str, str]) -> bytes:
        try:
            self._connection.request("GET", path, headers=self._headers | headers)
            response = self._connection.getresponse()
            body = response.read()
        except (OSError, HTTPException) as error:
            self._connection.close()
            raise OSError(path, error) from error
        if response.status != HTTPStatus.OK:
            raise OSError(path, response.status)
        return gzip.decompress(body) if response.getheader("Content-Encoding") == "gzip" else body
