"""Static files across an upgrade, and on a full disk."""

import errno
import os

import pytest
from asgiref.sync import async_to_sync
from django.templatetags.static import static
from servestatic.compress import Compressor

from classroom.hosting import static_files

SCRIPT = b"export const release = 1;\n" * 50


@pytest.fixture
def script(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    (tmp_path / "main.js").write_bytes(SCRIPT)
    yield tmp_path / "main.js"
    forget()


def forget():
    static_files._sources.cache_clear()
    static_files._digest.cache_clear()


def start():
    async def not_found(scope, receive, send):
        await send({"type": "http.response.start", "status": 404, "headers": []})
        await send({"type": "http.response.body"})

    forget()
    return static_files.StaticFiles(not_found)


@async_to_sync
async def get(files, path, *headers):
    sent = []

    async def send(message):
        sent.append(message)

    await files({"path": path, "method": "GET", "headers": headers}, None, send)
    return sent[0]["status"], dict(sent[0]["headers"]), sent[1].get("body")


def test_an_upgrade_is_noticed_although_a_file_keeps_its_size_and_time(script):
    old, old_path, was = start(), static("main.js"), script.stat()
    tag = get(old, "/static/main.js")[1][b"ETag"]
    script.write_bytes(upgraded := SCRIPT.replace(b"1", b"2"))
    os.utime(script, ns=(was.st_atime_ns, was.st_mtime_ns))
    assert get(old, old_path)[2] == SCRIPT

    new = start()
    assert get(new, old_path)[0] == 404
    assert get(new, static("main.js"))[2] == upgraded
    assert get(new, "/static/main.js", (b"if-none-match", tag))[2] == upgraded


def test_with_no_room_to_compress_them_files_are_sent_as_they_are(script, monkeypatch):
    def no_room(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Compressor, "write_data", no_room)
    _, headers, body = get(start(), static("main.js"), (b"accept-encoding", b"gzip"))
    assert (body, b"Content-Encoding" in headers) == (SCRIPT, False)
