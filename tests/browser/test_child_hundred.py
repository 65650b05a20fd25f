"""One Hundred with everyone answering."""

from playwright.sync_api import expect

from classroom.live.models import Attempt
from tests.browser import stacked
from tests.browser.child import play_to_end
from tests.browser.scene_check import check

table = stacked.table

TOGETHER = {"chips": 1, "together": True}


def test_everyone_says_the_total_and_each_mistake_has_its_picture(table):
    cards = "AS 10S 10H  6C 9C 9D  5H 9H 9S"
    ada, ben, cem = table.start("hundred", cards, TOGETHER, children=3)
    cem.keyboard = True
    ada.play("AS", value=47)
    ben.wait_for("watch")
    expect(ben.page.locator("h1")).to_contain_text("is working it out")
    ada.say()
    ben.play("6C")
    ben.say()
    expect(ben.page.locator(".thinker")).to_have_count(2)
    check(ben, "watch")
    expect(ben.page.locator("#meanwhile")).to_be_visible()
    check(ben, "watch")

    check(ada, "say")
    assert ada.prompt().endswith("This is Ben’s card. What is the new total?")
    ada.say(43)
    check(ada, "why")
    expect(ada.page.locator(".note")).to_have_text("The ones make a new ten. Count it too.")
    expect(ada.page.locator(".cubes .added")).to_have_count(6)
    cem.say(52)
    check(cem, "why")
    expect(cem.page.locator(".note")).to_have_text("Do not count 47. The first hop lands on 48.")
    for child in (ada, ben, cem):
        expect(child.page.locator("main")).not_to_contain_text("53")
    ada.onward()
    ada.say(41)
    check(ada, "answer")
    cem.onward()
    cem.say()

    cem.play("5H")
    cem.say()
    ben.say(52)
    check(ben, "why")
    expect(ben.page.locator(".cubes .gone")).to_have_count(5)
    assert ada.prompt() == "It makes 53."
    expect(ada.page.locator(".sheet .dial")).to_have_text(["47", "53"])
    expect(ada.page.locator(".note")).to_have_text("This card adds, so the total gets larger.")
    ada.onward()
    ada.say()
    assert "Ben made 53." in stacked.sentences(ada)
    sums = Attempt.objects.order_by("pk").values_list("right", flat=True)
    assert list(sums) == [True, True, False, False, True, False, True]


def test_a_child_who_is_out_still_answers_until_the_end(table):
    cards = "10S 9H 9S  9C 8D 8C  7C 7H 7S"
    ada, ben, cem = table.start("hundred", cards, TOGETHER, children=3)
    ada.play("10S")
    ada.say()
    ben.play("9C")
    ben.hint()
    check(ben, "say")
    ada.wait_for("say")
    ada.hint()
    check(ada, "say")
    for child in (ada, ben, cem):
        child.say()
    cem.play("7C")
    check(ben, "say")
    assert "Over 100! You lose a chip." in stacked.sentences(ben)
    ben.say()
    check(ben, "watch")
    expect(ben.page.locator(".rack")).to_have_text("No chips left. Well played!")
    play_to_end([ada, ben, cem])
    assert ben.ranks() == {"Ada": 1, "Cem": 2, "Ben": 3}


def test_blocks_stay_on_the_total_and_the_card_at_a_full_table(table):
    table.join("hundred", TOGETHER, bots=9).deal("AS 9C JH  2S 2S 8H")
    (ada,) = table.children

    def connect(page_end):
        page_end.connect_to_server().on_message(
            lambda text: page_end.send(text.replace('"blocks":false', '"blocks":true'))
        )

    ada.page.route_web_socket("**/ws/**", connect)
    table.open()
    check(ada, "play")
    ada.play("AS", value=38)
    ada.say()
    ada.wait_for("say")
    expect(ada.page.locator(".dial .blocks")).to_be_visible()
    expect(ada.page.locator("#hint")).to_have_attribute("aria-pressed", "false")
    check(ada, "say")
    ada.hint()
    check(ada, "say")


def test_blocks_do_not_push_the_sign_of_the_childs_own_card_onto_its_corner(table):
    (ada,) = table.join("hundred", TOGETHER, bots=1).deal("7C 9C JH  2S 3S 8H").children
    stacked.rewrite_views(ada, lambda view: view["support"].update(blocks=True))
    table.open()
    ada.play("7C")
    ada.wait_for("say")
    corner, sign = (ada.page.locator(f".sum .{part}").bounding_box() for part in ("corner", "sign"))
    assert sign["y"] > corner["y"] + corner["height"] / 2
