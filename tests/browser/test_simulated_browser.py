"""The load test's bell is fair only while its browser asks for what a real one does."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from classroom.loadtest.bell import Newcomer
from classroom.loadtest.browser import Browser
from classroom.loadtest.site import temporary_site
from tests.browser.conftest import HOST


def test_a_newcomer_asks_for_all_that_chromium_does(browser, monkeypatch):
    simulated, real, exchange = Counter(), Counter(), Browser._exchange

    async def noting(self, path, *rest):
        simulated[urlsplit(path).path] += 1
        return await exchange(self, path, *rest)

    async def join(newcomer):
        with newcomer.browser:
            await newcomer.join()
            newcomer.wire.close()

    monkeypatch.setattr(Browser, "_exchange", noting)
    with temporary_site() as site, site.serving() as server, browser.new_context() as context:
        (lobby,) = site.open_lobbies(2)
        # Playwright has this thread's event loop.
        with ThreadPoolExecutor() as thread:
            thread.submit(asyncio.run, join(Newcomer(server.port, lobby, lobby.cards[0]))).result()
        page, card = context.new_page(), lobby.cards[1]
        page.on("request", lambda request: real.update([urlsplit(request.url).path]))
        page.goto(f"http://{HOST}:{server.port}{lobby.join_path}")
        page.click(f"button[name=student][value='{card.student_id}']")
        for picture in card.pictures:
            page.click(f"button[name=picture][value={picture}]")
        page.wait_for_selector("#play button")
    # Chromium asks for no icon when it has no window.
    assert {path for path in simulated if "icon" not in path} == set(real)
    assert all(simulated[path] == real[path] for path in real if not path.startswith("/static/"))
