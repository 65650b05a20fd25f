"""The exports, of which the long ones are written by a worker."""

import asyncio
import zlib
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from functools import partial

from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse

from classroom import spreadsheets
from classroom.hosting import workers
from classroom.reports.exports import EXPORTS
from classroom.reports.forms import FilterForm
from classroom.rosters.access import class_for


def export(
    request: HttpRequest, class_id: int, table: str, extension: str, separator: str = ","
) -> HttpResponseBase:
    school_class = class_for(request, class_id)
    if table not in EXPORTS or extension not in spreadsheets.CONTENT_TYPES:
        raise Http404
    filters = FilterForm(request.GET)
    if not filters.is_valid():
        # A file cannot say that a filter was not applied. The report can.
        return redirect(reverse("reports:class", args=[class_id], query=request.GET))
    chosen = EXPORTS[table]
    title = chosen.name(school_class, filters.selection)
    file = partial(chosen.file, class_id, filters.selection, extension, separator)
    if not chosen.is_long(school_class, filters.selection):
        return spreadsheets.download(file(), title, extension)
    job = workers.submit(partial(_packed, file))
    return spreadsheets.long_download(_unpacked(job), title, extension)


def _packed(file: Callable[[], Iterator[bytes]]) -> list[bytes]:
    """The whole file comes back through the server's memory, so it is made small first."""
    return [zlib.compress(chunk, level=1) for chunk in file()]


async def _unpacked(job: Future[list[bytes]]) -> AsyncIterator[bytes]:
    """Asynchronous, so that waiting takes no thread, and a teacher who leaves gives up the turn."""
    # This sends the headers. Until they come, a browser shows no download, and a click cancels it.
    yield b""
    for chunk in await asyncio.wrap_future(job):
        yield await asyncio.to_thread(zlib.decompress, chunk)
