"""Every aim's worked example, tapped through. tests/test_worked_examples.py has every deck."""

from playwright.sync_api import expect

from games.learner.workouts import AIMS, course_of, workout_setup
from games.patterns import Pattern
from tests.browser import stacked
from tests.browser.child import OUTWAIT_DOUBLE_TAP
from tests.browser.conftest import PHONE
from tests.browser.scene_check import FAULTS, check
from tests.browser.stacked import rewrite_views
from tests.test_worked_examples import as_sent

table = stacked.table

ON_ITS_SIDE = {"width": 640, "height": 360}
LAST_STEP = "Now I try"


def test_every_example_can_be_worked_and_fits_every_screen(table):
    (child,) = table.join("workout", {"aim": "to-10"}).deal().children
    page, board = child.page, {}
    rewrite_views(child, lambda view: view["table"]["view"]["board"].update(board))
    for aim in AIMS.values():
        options = workout_setup(aim).options
        board.update(as_sent(options, course_of(aim).materials[options.deck or ""].examples[0]))
        table.open()
        while True:
            child.wait_for("example")
            expect(page.locator(".worked [data-pointed]").first).to_be_visible()
            child.work_step()
            if LAST_STEP in page.locator("#onward").inner_text():
                break
            for size in (ON_ITS_SIDE, PHONE):
                page.set_viewport_size(size)
                assert not page.evaluate(FAULTS, False), f"{aim} at {size}"
            child.onward()
        check(child, "example")
        page.evaluate("localStorage.clear(), sessionStorage.clear()")


def test_a_double_tap_answers_one_fence_and_after_a_wrong_tap_the_hand_waits(table):
    setup = workout_setup(Pattern.ONE_BOUND)
    (ada,) = table.start(setup.game, "", {"aim": setup.options.aim})
    ada.onward()
    ada.onward()
    assert ada.prompt() == "Is 80 more than 30?"
    expect(ada.page.locator(".lets")).to_have_count(1)
    expect(ada.page.locator(".met.through")).to_have_count(1)
    ada.page.locator("#more-0").evaluate("yes => { yes.click(); yes.click(); }")
    assert ada.prompt() == "Now the other fence. Is 80 less than 60?"
    expect(ada.page.locator(".met.through, .reply .note")).to_have_count(0)
    ada.page.evaluate(OUTWAIT_DOUBLE_TAP)
    ada.tap("#less-0")
    expect(ada.page.locator(".reply .note")).to_contain_text("Less is to the left.")
    assert ada.page.locator("#hand").is_hidden()
    expect(ada.page.locator("[data-pointed]")).to_have_id("less-1")
