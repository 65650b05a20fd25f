"""Every deck's cards on the child's screen."""

import pytest
from playwright.sync_api import expect

from games.decks import DECKS
from tests.browser import stacked
from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import PHONE, TABLET
from tests.browser.scene_check import FAULTS, check
from tests.browser.test_child_guide import follow_the_guide
from tests.browser.test_child_support import VOICE

table = stacked.table

# Each deck's shortest and longest cards, and how Turkish writes them.
HANDS = {
    "": {7: "7", 100: "100"},
    "thousand": {7: "7", 888: "888", 1000: "1000"},
    "ten-thousand": {7: "7", 8888: "8888", 10000: "10\N{NO-BREAK SPACE}000"},
    "negative": {0: "0", -48: "\N{MINUS SIGN}48"},
    "decimals": {"0.1": "0,1", "8.888": "8,888"},
    "fractions": {"1/2": "1/2", "11/12": "11/12"},
    "per-cento": {"1%": "%1", "0.88": "0,88", "87/100": "87/100", "100%": "%100"},
}
MEASURE = """cards => cards.map((card) => {
    const numeral = card.querySelector(".numeral");
    const figures = document.createRange();
    figures.selectNodeContents(numeral);
    return {
        text: numeral.textContent,
        width: card.offsetWidth,
        type: parseFloat(getComputedStyle(numeral).fontSize),
        fits: figures.getBoundingClientRect().width < card.offsetWidth * 0.96,
    };
})"""


@pytest.mark.parametrize("deck", HANDS)
def test_a_hand_of_ten_is_in_view_with_one_width_and_one_size_of_type(table, school_class, deck):
    school_class.language = "tr"
    school_class.save()
    options = {"hand_size": 10, "deck": deck or None}
    (ada,) = table.join("cento", options, bots=1).deal().children

    def with_the_extremes(view):
        board = view["table"]["view"]["board"]
        rest = [card for card in board["loose"] if card not in HANDS[deck]]
        board["loose"] = [*HANDS[deck], *rest][:10]

    stacked.rewrite_views(ada, with_the_extremes)
    table.open()
    ada.wait_for("sort")
    for size in (PHONE, TABLET):
        ada.page.set_viewport_size(size)
        cards = ada.page.locator(".stage .card").evaluate_all(MEASURE)
        assert len(cards) == 10
        assert set(HANDS[deck].values()) <= {card["text"] for card in cards}
        ((width, type_size),) = {(card["width"], card["type"]) for card in cards}
        assert width >= 48
        assert type_size >= 21
        assert [card["text"] for card in cards if not card["fits"]] == []
        assert ada.page.evaluate(FAULTS, False) == []


@pytest.mark.parametrize("real_table", [False, True])
def test_the_turkish_words_over_another_hand_stay_on_a_phone(table, school_class, real_table):
    school_class.language = "tr"
    school_class.save()
    options = {"hand_size": 5, "deck": "thousand"}
    ada, ben = table.start("cento", "", options, children=2, real_table=real_table)
    ada.sort()
    ben.sort()
    ada.wait_for("draw")
    ada.page.set_viewport_size(PHONE)
    assert ada.page.evaluate(FAULTS, False) == []
    for label in ada.page.locator(".theirs .end > span").all():
        box = label.bounding_box()
        assert 0 < box["x"] < PHONE["width"] - box["width"]


def test_a_lessons_four_tools_fit_every_screen_in_turkish(table, school_class):
    school_class.language = "tr"
    school_class.save()
    ada, _ben = table.start("switch", "", {"hand_size": 10, "deck": "decimals"}, children=2)
    check(ada, "sort")


def test_switch_draws_how_far_two_negatives_are_from_zero(table):
    ada, _ben = table.start("switch", "-29 -45", {"hand_size": 4, "deck": "negative"}, children=2)
    ada.sort([-29, -45])
    ada.wait_for("why")
    expect(ada.page.locator(".distance")).to_have_text(["45", "29"])
    for bar in ada.page.locator(".distance path:not([class])").all():
        expect(bar).to_have_css("stroke-width", "7px")


def test_a_phone_shows_anothers_long_row_and_the_discards_together(table):
    ada, ben = table.start("switch", "", {"hand_size": 10, "deck": "fractions"}, children=2)
    for child in (ada, ben):
        child.sort()
        child.spread()
    ada.take()
    ben.page.set_viewport_size(PHONE)
    expect(ben.page.locator(".theirs-row .whose .card")).to_be_visible()
    expect(ben.page.locator("#seat-0 .holds b").first).to_have_text("8")
    assert ben.page.evaluate(FAULTS, False) == []


def test_zero_is_a_card_like_any_other(table):
    options = {"hand_size": 3, "deck": "negative"}
    ada, ben = table.start("cento", "0 -7 30  -1 -20 40", options, children=2)
    ada.wait_for("sort")
    ada.drag('[id="loose-0"]', "#place-1")
    assert ada.sort() == [-7, 0, 30]
    ben.sort()
    ada.draw(position=1)
    assert ada.play() == 0
    ben.wait_for("claim")
    assert ben.range() == [-1, 0]


def test_a_fraction_is_said_in_words(table):
    (ada,) = table.join("cento", {"hand_size": 3, "deck": "fractions"}, bots=1).deal().children

    def read_aloud(view):
        view["support"]["read_aloud"] = True
        view["table"]["view"]["board"]["loose"] = ["3/4", "1/8", "2/3"]

    ada.page.add_init_script(VOICE)
    stacked.rewrite_views(ada, read_aloud)
    table.open()
    ada.wait_for("sort")
    ada.page.get_by_role("button", name="three quarters").click()
    expect(ada.page.get_by_role("heading")).to_have_accessible_name(
        "Tap where three quarters goes."
    )
    expect(ada.page.locator("#news")).to_have_text("Tap where three quarters goes.")
    ada.page.wait_for_function("() => heard.includes('Tap where three quarters goes.')")
    assert_accessible(ada.page)


@pytest.mark.parametrize(("game", "deck"), [("cento", "per-cento"), ("switch", "negative")])
def test_the_lobby_has_the_sessions_deck_in_its_guided_turn(table, game, deck):
    (ada,) = table.join(game, {"hand_size": 4, "deck": deck, "together": True}).open()
    ada.wait_for("lobby")
    ada.tap("#onward")
    seen = set()
    follow_the_guide(ada, lambda: seen.update(ada.hand()))
    assert all(map(DECKS[deck].holds, seen))
    assert {"cento": "1/2", "switch": -1}[game] in seen
