"""The bytes that a real browser is sent for a child's page, with nothing in its cache."""

from collections.abc import Iterator

from playwright.sync_api import Browser, Request, sync_playwright

from classroom.loadtest.school import TABLE_SIZE, Lesson
from classroom.loadtest.site import HOST, temporary_site
from games.registry import GAMES
from scripts.chromium import find_chromium

# Browsers accept fewer kinds of compression from a laptop in the classroom than from localhost.
NAME = "classroom.test"


def first_loads() -> Iterator[tuple[str, dict[str, int]]]:
    """For each game, the bytes of each file with its headers."""
    chromium = find_chromium()
    if chromium is None:
        raise SystemExit("No Chromium or Chrome was found.")
    with temporary_site() as site:
        lessons = {game: site.start_lessons(TABLE_SIZE, game)[0] for game in GAMES}
        with site.serving() as server, sync_playwright() as playwright:
            rules = f"--host-resolver-rules=MAP {NAME} {HOST}, MAP * ~NOTFOUND"
            browser = playwright.chromium.launch(
                executable_path=chromium, args=[rules, "--no-proxy-server"]
            )
            for game, lesson in lessons.items():
                yield game, _load(browser, f"http://{NAME}:{server.port}", lesson, game)


def _load(browser: Browser, origin: str, lesson: Lesson, game: str) -> dict[str, int]:
    name, _, value = lesson.tables[0][0].partition("=")
    requests: list[Request] = []
    with browser.new_context() as context:
        context.add_cookies([{"name": name, "value": value, "url": origin}])
        page = context.new_page()
        page.on("request", lambda request: requests.append(request))
        with page.expect_response(f"**/games/{game}.js"):
            page.goto(origin + lesson.play_path)
        # The game's module asks for further modules, and then for its style sheet.
        sizes: dict[str, int] = {}
        while requests:
            while requests:
                request = requests.pop()
                response = request.response()
                if response is None or not response.ok:
                    raise SystemExit(f"{request.url} did not load.")
                response.finished()
                sent, path = request.sizes(), request.url.removeprefix(origin)
                size = sent["responseHeadersSize"] + sent["responseBodySize"]
                sizes[path] = sizes.get(path, 0) + size
            page.wait_for_timeout(1500)
        return sizes
