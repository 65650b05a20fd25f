"""Cento Switch with everyone answering, and its nudge to shift."""

from playwright.sync_api import expect

from classroom.live.models import Attempt
from tests.browser import stacked
from tests.browser.child import play_to_end
from tests.browser.scene_check import check

table = stacked.table

TOGETHER = {"hand_size": 4, "rounds": 1, "together": True}


def set_up(child, gaps):
    child.sort()
    child.spread(gaps)


def fits():
    return list(Attempt.objects.filter(task="fit").order_by("pk").values_list("right", flat=True))


def test_everyone_finds_a_place_for_the_taken_card(table):
    cards = "30 10 1 2  28 45 3 4  5 40 6 7  31 11"
    ada, ben, cem = table.start("switch", cards, TOGETHER, children=3)
    cem.keyboard = True
    for child, gaps in ((ada, [0, 1, 1]), (ben, [1, 0, 1]), (cem, [1, 1, 0])):
        set_up(child, gaps)
    ada.take()
    ada.place(3)
    check(ada, "watch")
    expect(ada.page.locator(".thinker")).to_have_count(2)
    expect(ben.page.locator("#seat-0")).to_contain_text("2/4")

    check(ben, "fit")
    assert ben.prompt() == "Ada has 31. Where would it go in your row?"
    ben.tap("#done")
    assert "Tap a face-down card, or tap Nowhere." in stacked.sentences(ben)
    ben.drag("#taken", "#place-0")
    expect(ben.page.locator("#place-0 .ghost")).to_have_text("31")
    assert (ben.row(), ben.taken()) == ([None, 28, 45, None], 31)
    check(ben, "fit")
    ben.done()
    check(ben, "why")
    assert ben.prompt() == "Look at 31 and 28. Which is smaller?"
    expect(ben.page.locator(".note")).to_have_text("Look at the tens first.")
    ben.onward()
    ben.fit(3)
    check(ben, "answer")

    cem.fit(None)
    check(cem, "why")
    assert cem.prompt() == "There is a place for 31. Can you find it?"
    expect(cem.page.locator(".strip .doubted")).to_have_count(2)
    cem.onward()
    cem.fit(2)

    ada.take()
    cem.fit()
    check(cem, "watch")
    expect(cem.page.locator(".rack .ghost")).to_have_text("11")
    assert ben.prompt() == "31 goes between 28 and 45."
    expect(ben.page.locator(".note")).to_contain_text("31 has no place.")
    ben.onward()
    assert ben.row() == [None, 28, 45, None]
    play_to_end([ada, ben, cem])
    assert "Next-door numbers! Ada gets another turn." in stacked.sentences(ben)
    assert ben.ranks()["Ada"] == 1
    assert fits() == [False, False, True, True]


def test_a_hint_for_a_long_row_leaves_the_card_off_its_number_line(table):
    cards = "20 60 1 2 3 4 5 6 7 8  21 43 9 10 11 12 13 14 15 16  65"
    options = TOGETHER | {"hand_size": 10, "highest": 100}
    ada, ben = table.start("switch", cards, options, children=2)
    set_up(ada, [2, 3, 3])
    check(ada, "watch")
    expect(ada.page.locator(".thinker")).to_have_count(1)
    for child in (ada, ben):
        expect(child.page.locator(".seat.turn")).to_have_count(0)
    set_up(ben, [2, 3, 3])
    ada.take()
    for child, scene, flags in ((ada, "place", ["20", "60"]), (ben, "fit", ["21", "43"])):
        child.wait_for(scene)
        child.hint()
        expect(child.page.locator(".flag")).to_have_text(flags)
    ben.fit(0)
    check(ben, "why")
    assert ben.prompt() == "Your row must go from smallest to largest."
    ben.onward()
    check(ben, "fit")
    ben.fit(4)
    check(ben, "answer")
    assert ben.prompt() == "65 is larger, so it goes after 43."
    ben.onward()
    check(ben, "watch")
    assert ben.prompt() == "Waiting for Ada."
    expect(ben.page.locator(".ghost")).to_have_count(0)
    expect(ben.page.locator("#meanwhile")).to_be_visible()
    check(ben, "watch")

    ada.place(0)
    ada.onward()
    check(ada, "place")
    ada.place(0)
    ada.onward()
    ben.wait_for("take")
    assert "Ada discarded 65." in stacked.sentences(ben)


def test_a_row_that_cannot_be_finished_is_nudged_to_shift(table):
    ada, ben = table.start("switch", "20 22 1 2  21 45 3 4", TOGETHER, children=2)
    set_up(ada, [1, 1, 0])
    set_up(ben, [1, 1, 0])
    check(ada, "take")
    assert ada.prompt() == "Your turn! To finish your row, you will need to move a card."
    expect(ada.page.locator("[data-pointed]")).to_have_id("shift")
    ada.tap("#shift")
    check(ada, "shift")
    expect(ada.page.locator("[data-pointed]")).to_have_id("place-2")
    ada.tap("#place-2")
    ada.tap("#place-3")
    expect(ada.page.locator(".rack .crowded")).to_have_count(0)
    ada.done()
    ben.wait_for("take")
    assert ben.prompt() == "Your turn! Take a card from the pile."
