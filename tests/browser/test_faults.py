"""A child plays a game to its end through faults, and the page is never loaded again."""

from playwright.sync_api import expect

from classroom.live.archive import record_of
from classroom.live.models import Game
from games.records import replay
from tests.browser import stacked
from tests.browser.accessibility import assert_accessible
from tests.browser.child import play_to_end

table = stacked.table


def test_a_socket_goes_silent_and_then_the_server_is_killed(table, server):
    table.join("cento", {"hand_size": 3}, bots=1).deal("71 28 40  10 45 90")
    (ada,) = table.children
    loads, sockets, silenced = [], [], []

    def connect(page_end):
        server_end = page_end.connect_to_server()
        sockets.append(page_end)
        server_end.on_message(lambda text: page_end in silenced or page_end.send(text))

    ada.page.on("load", loads.append)
    ada.page.route_web_socket("**/ws/**", connect)
    table.open()

    # The move is saved, but the tablet hears nothing more on this socket, and is not told so.
    ada.arrange()
    silenced.extend(sockets)
    ada.done()
    ada.draw()
    assert len(sockets) > len(silenced)
    server.restart()
    play_to_end([ada])

    record = record_of(Game.objects.earliest("pk"))
    assert replay(record).finished
    assert record.moves.count({"seat": 0, "move": "sort", "cards": [28, 40, 71]}) == 1
    assert len(loads) == 1


def test_a_form_far_too_large_gets_a_page_that_says_so(teacher_page):
    teacher_page.goto("/classes/new/")
    # The page's own script would stop a file this large before it was sent.
    teacher_page.locator("input[type=file]").evaluate("""(input) => {
        const files = new DataTransfer();
        files.items.add(new File([new Uint8Array(30e6)], "film.csv"));
        input.files = files.files;
        input.form.submit();
    }""")
    expect(teacher_page.locator("h1")).to_have_text("That is too large")
    assert_accessible(teacher_page)
    teacher_page.goto("/privacy/")
    assert_accessible(teacher_page)
