from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import PHONE
from tests.games.learner.sorting import muddled, record, right
from tests.reports.script import store


def test_a_teacher_overrules_a_level_and_undoes_it(server, teacher_page, school_class):
    page, ada = teacher_page, school_class.students.get(name="Ada")
    decimals = record([["0.2", "0.25", "0.3"]] * 9, deck="decimals")
    store([ada], [record(right("to-20"), muddled("to-100")), decimals])
    page.set_viewport_size(PHONE)
    page.goto(reverse("reports:class", args=[school_class.pk]))
    page.locator("#levels").get_by_role("link", name="Ada").first.click()
    level = page.locator("#level")
    level.get_by_text("Set the level yourself").click()
    level.get_by_label("Level").select_option("to-20")
    level.get_by_role("button", name="Save").click()
    expect(level.get_by_role("heading")).to_have_text("Working on numbers to 20")
    for name, owner in (("student", ada), ("class", school_class)):
        page.goto(reverse(f"reports:{name}", args=[owner.pk]))
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.locator("#levels").get_by_role("button", name="Undo").click()
    expect(page.locator(".spread")).to_contain_text("Working on numbers to 100")
