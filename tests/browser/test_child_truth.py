"""The child's screen says only what is so: after a time-out, an absence, or a translation."""

import re
from pathlib import Path
from random import Random

from django.db import transaction
from django.urls import reverse
from playwright.sync_api import expect

from classroom.live.models import Game, Move
from classroom.live.play.moves import apply_move
from classroom.live.play.sql import lock_table
from games.bots import choose
from games.moves import Discard, Mover, Place, Play, Sort, Spread, Take
from tests.browser import stacked
from tests.browser.scene_check import check

table = stacked.table

THREE = {"hand_size": 3}
# As Chrome does it: each text node gives way to two <font> elements, now and whenever one is added.
TRANSLATE = """() => {
    function translate() {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const nodes = [];
        while (walker.nextNode()) nodes.push(walker.currentNode);
        for (const node of nodes) {
            if (!node.data.trim() || node.parentNode.closest("font, svg")) continue;
            const outer = document.createElement("font");
            const inner = outer.appendChild(document.createElement("font"));
            inner.textContent = node.data;
            node.replaceWith(outer);
        }
    }
    translate();
    new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
}"""


class Line:
    """A child's connection, on which the test can hold back what the server says."""

    def __init__(self, child):
        self.held = None
        child.page.route_web_socket("**/ws/**", self.connect)

    def connect(self, page_end):
        self.page_end = page_end
        page_end.connect_to_server().on_message(self.pass_on)

    def pass_on(self, text):
        if self.held is None or '"type":"pong"' in text:
            self.page_end.send(text)
        else:
            self.held.append(text)

    def hold(self):
        self.held = []

    def release_the_newest(self):
        views = [text for text in self.held if text.startswith('{"type":"view"')]
        self.held = None
        if views:
            self.page_end.send(views[-1])


@transaction.atomic
def move_for(seat, by, move=None):
    """Make a seat's next move through the move service, without waiting for a deadline."""
    live = lock_table(Game.objects.get(current=True).pk)
    view = live.setup.rules.view(live.snapshot.state, seat)
    apply_move(live, Mover(seat, by), move or choose(live.setup.game, "gentle", view, Random(1)))


def test_the_clocks_move_is_not_called_the_childs(table):
    table.join("hundred", {}, children=3, time_limit=600).deal("3C 6H 9C  KS KH KD")
    ada, ben, _ = table.children
    line = Line(ada)
    for child in (ada, ben):
        child.page.goto(f"/play/{table.session.pk}/")
    ada.play("3C")
    ada.wait_for("say")
    expect(ada.page.get_by_role("timer")).to_be_visible()
    ada.say(4)
    ada.wait_for("why")
    expect(ada.page.get_by_role("timer")).to_have_count(0)
    ada.onward()
    ben.wait_for("watch")

    line.hold()
    move_for(0, "clock")
    ada.tap("#key-5")
    ada.tap("#done")
    line.release_the_newest()
    expect(ada.page.locator("h1")).to_have_text("The clock played for you. It makes 3.")
    expect(ada.page.locator("#toast")).to_have_text("Time ran out, so the clock played for you.")
    check(ada, "watch")
    assert not {"That’s right!", "You made 3."} & set(stacked.sentences(ada))
    ben.wait_for("play")
    assert "The clock played for Ada. It makes 3." in stacked.sentences(ben)


def test_a_child_who_reads_past_the_time_for_it_is_called(table):
    table.join("hundred", {}, children=3, time_limit=600).deal("3C 6H 9C  KS KH KD")
    ada = table.children[0]

    def connect(page_end):
        page_end.connect_to_server().on_message(
            lambda text: page_end.send(re.sub(r'"seconds_left":\d+', '"seconds_left":602', text))
        )

    ada.page.route_web_socket("**/ws/**", connect)
    ada.page.goto(f"/play/{table.session.pk}/")
    ada.play("3C")
    ada.say(4)
    ada.wait_for("why")
    expect(ada.page.locator("#toast")).to_have_text("It is your turn!")
    expect(ada.page.get_by_role("timer")).to_be_visible()
    check(ada, "why")

    ada.onward()
    ada.say(5)
    ada.wait_for("answer")
    ada.onward()
    ada.wait_for("watch")
    assert {"It makes 3.", "You made 3."} & set(stacked.sentences(ada)) == {"It makes 3."}


def test_a_new_tablet_in_mid_game_shows_the_task_and_says_when_it_is_not_saved(table):
    table.join("hundred", {}, children=3, time_limit=600).deal("3C 6H 9C  KS KH KD")
    ada = table.children[0]
    move_for(0, None, Play("3C"))

    def connect(page_end):
        server = page_end.connect_to_server()
        busy = '{"type":"refused","cause":"busy","reason":"Not saved.","task":null}'
        page_end.on_message(
            lambda text: page_end.send(busy) if '"move"' in text else server.send(text)
        )

    ada.page.route_web_socket("**/ws/**", connect)
    ada.page.goto(f"/play/{table.session.pk}/")
    expect(ada.page.locator("main")).to_have_attribute("data-scene", "say")
    ada.wait_for("say")
    ada.tap("#key-3")
    ada.tap("#done")
    expect(ada.page.locator("#toast")).to_have_text("Not saved.")
    expect(ada.page.get_by_role("timer")).to_have_count(0)


def test_a_short_time_limit_is_not_spent_on_watching_the_last_turn(table):
    table.join("hundred", {}, children=3, time_limit=600).deal("3C 6H 9C  KS KH KD")
    ben = table.children[1]

    def connect(page_end):
        page_end.connect_to_server().on_message(
            lambda text: page_end.send(re.sub(r'"seconds_left":\d+', '"seconds_left":9', text))
        )

    ben.page.route_web_socket("**/ws/**", connect)
    ben.page.goto(f"/play/{table.session.pk}/")
    ben.wait_for("watch")
    ben.reads_slowly = True
    move_for(0, None, Play("3C"))
    move_for(0, None)
    ben.wait_for("play")
    expect(ben.page.locator("#toast")).to_have_text("Ada made 3.")


def test_a_returning_child_is_told_of_the_bot_and_of_whose_row_was_full(table):
    cards = "10 30 1  40 45 3  20"
    table.join("switch", {"hand_size": 3, "rounds": 2}, children=2).deal(cards)
    ben = table.children[1]
    line = Line(ben)
    ben.page.goto(f"/play/{table.session.pk}/")
    ben.sort()
    ben.spread([0, 0, 1])
    ben.wait_for("watch")
    line.hold()
    for move in (Sort((10, 30)), Spread((0, 1, 0)), Take(), Place(1)):
        move_for(0, None, move)
    for seat in (0, 0, 1, 1, 1):
        move_for(seat, "bot")
    move_for(1, "bot", Discard())
    line.release_the_newest()
    expect(ben.page.locator("#toast")).to_have_text("A bot played for you while you were away.")
    check(ben, "round")
    assert [one for one in stacked.sentences(ben) if "full" in one] == ["Ada has a full row!"]


def test_an_offline_child_is_warned_of_the_bot_and_sees_no_countdown(table, server):
    table.join("cento", THREE, children=2, time_limit=100).deal()
    ada = table.children[0]
    line = Line(ada)
    line.hold()
    ada.page.goto(f"/play/{table.session.pk}/")
    check(ada, "connecting")
    line.release_the_newest()
    ada.wait_for("sort")
    server.stop()
    expect(ada.page.get_by_text("If it takes long, a bot will play for you.")).to_be_visible()
    expect(ada.page.get_by_role("timer")).to_have_count(0)
    table.deal()
    server.start()
    expect(ada.page.locator("#toast")).to_have_text("A new game began while you were away.")


def test_switch_offers_and_shows_only_what_can_be(table):
    options = {"hand_size": 5, "highest": 11, "rounds": 1}
    ada, ben = table.start("switch", "2 4 1 3 5  6 7 8 9 10  11", options, children=2, table_size=2)
    for child in (ada, ben):
        child.sort()
        child.spread([1, 0, 2])
    ben.wait_for("watch")
    ben.tap("#scores")
    check(ben, "scores")
    assert ben.prompt() == "Here are the scores so far."
    ada.take()
    ada.place(0)
    ada.onward()
    ada.place(0)
    check(ada, "answer")
    expect(ada.page.locator(".sheet .strip .numeral")).to_have_text(["2", "4", "11"])
    ada.onward()
    assert "After two tries, 11 is discarded." in stacked.sentences(ada)

    expect(ben.page.locator("h1")).to_have_text("It is your turn!")
    ben.tap("#guide")
    check(ben, "guide")
    expect(ben.page.locator("#toast")).to_have_text("It is your turn!")
    ben.wait_for("take")
    assert ben.prompt() == "Your turn! Take a face-up card."
    ben.tap("#shift")
    check(ben, "shift")
    ben.tap("#place-3")
    ben.tap("#place-4")
    expect(ben.page.locator("#toast")).to_contain_text("Move it past a face-up card")
    ben.tap("#done")
    ben.tap("#place-2")
    ben.done()
    assert [move.data["to"] for move in Move.objects.filter(data__move="shift")] == [2]

    ada.wait_for("take")
    move_for(0, "clock", Take(11))
    move_for(0, "clock", Discard())
    expect(ada.page.locator("h1")).to_have_text("The clock played for you. 11 was discarded.")


def test_translated_pages_keep_up_with_the_game(table, teacher_page):
    ada, ben = table.start("cento", "71 28 40  10 45 90", THREE, children=2)
    teacher_page.goto(reverse("live:dashboard", args=[table.session.pk]))
    ada.wait_for("sort")
    for page in (ada.page, teacher_page):
        page.evaluate(TRANSLATE)
    tool = ada.page.locator("#guide font").first.element_handle()
    ada.tap("#loose-71")
    assert ada.prompt() == "Tap where 71 goes."
    ada.tap("#place-0")
    assert ada.sort([71, 40, 28]) == [71, 40, 28]
    ada.wait_for("why")
    assert ada.prompt() == "Start at the small end, with your smallest card."
    expect(teacher_page.locator("#live")).to_contain_text("71 before 40")
    words = teacher_page.locator("#live h2 > font").first.element_handle()
    ada.onward()
    ada.sort()
    ada.reads_slowly = True
    ben.sort()
    ada.draw(0)
    ada.wait_for("play")
    assert (ada.range(), ada.hand()) == ([10], [28, 40, 71])
    expect(ada.page.locator("#seat-1 .holds b")).to_have_text("2")
    expect(ada.page.locator('.numeral:not([translate="no"])')).to_have_count(0)
    assert min(ms for text, ms in stacked.lasted(ada) if text.startswith("Waiting for")) > 2900
    ada.play(71)
    ben.claim([90])
    expect(teacher_page.locator("#live")).to_contain_text("Outside the range: 90.")
    for unchanged in (tool, words):
        assert unchanged.evaluate("font => font.isConnected")


def test_the_layout_of_every_scene_is_checked():
    def found(pattern, folder, files):
        # A worked example's steps are all one scene, and what they name are their choices.
        paths = (path for path in folder.rglob(files) if path.parent.name != "examples")
        texts = (path.read_text(encoding="utf-8") for path in paths)
        return {name for text in texts for name in re.findall(pattern, text)}

    scenes = found(r'\bname: "([a-z-]+)"', Path(__file__).parents[2] / "static/js/child", "*.js")
    checked = found(r'check\(\w+, "([a-z-]+)"', Path(__file__).parent, "test_child_*.py")
    assert len(scenes) > 15
    assert scenes - checked == set()
