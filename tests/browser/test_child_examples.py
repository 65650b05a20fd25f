"""Every aim's worked example, tapped through. tests/test_worked_examples.py has every deck."""

from games.learner.workouts import AIMS, course_of, workout_setup
from tests.browser import stacked
from tests.browser.conftest import PHONE
from tests.browser.scene_check import FAULTS, check
from tests.browser.stacked import rewrite_views
from tests.test_worked_examples import as_sent

table = stacked.table

ON_ITS_SIDE = {"width": 640, "height": 360}
LAST_STEP = "Now I try"


def test_every_example_can_be_worked_by_the_hand_alone_and_fits_every_screen(table):
    (child,) = table.join("workout", {"aim": "to-10"}).deal().children
    page, board = child.page, {}
    rewrite_views(child, lambda view: view["table"]["view"]["board"].update(board))
    for aim in AIMS.values():
        options = workout_setup(aim).options
        board.update(as_sent(options, course_of(aim).materials[options.deck or ""].examples[0]))
        table.open()
        while True:
            child.wait_for("example")
            while not page.locator("#onward").count():
                child.tap(f"#{page.locator('[data-pointed]').first.get_attribute('id')}")
            if LAST_STEP in page.locator("#onward").inner_text():
                break
            for size in (ON_ITS_SIDE, PHONE):
                page.set_viewport_size(size)
                assert not page.evaluate(FAULTS, False), f"{aim} at {size}"
            child.onward()
        check(child, "example")
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
