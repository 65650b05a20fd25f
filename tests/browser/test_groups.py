"""A teacher prepares groups by keyboard, and a child goes from a workout to their group's game."""

from random import Random

from playwright.sync_api import expect

from classroom.live.models import Session
from games.simulated import Child as Simulated
from tests.browser.accessibility import assert_accessible
from tests.browser.child import Child
from tests.browser.conftest import PHONE


def test_a_prepared_lesson_takes_a_child_through_a_workout_to_the_game(
    teacher_page, open_page, school_class
):
    page = teacher_page
    page.goto(f"/classes/{school_class.pk}/")
    page.get_by_role("link", name="Groups").click()
    page.get_by_role("button", name="Add a group").click()
    group = page.locator("#group1")
    expect(group.get_by_label("Name")).to_be_focused()
    group.get_by_label("Name").fill("Snails")
    group.get_by_label("First, a workout").select_option("to-20")
    group.get_by_label("Game").select_option("between")
    group.get_by_label("Highest card").fill("20")
    page.locator("#who :checked").first.focus()
    page.keyboard.type("101")
    expect(group).to_contain_text("2 children: Ada, Cem")
    expect(group).to_contain_text("5 cards each, from 1 to 20.")
    page.set_viewport_size(PHONE)
    assert_accessible(page)
    page.get_by_role("button", name="Save for later").first.click()
    assert_accessible(page)
    page.get_by_role("button", name="Open the session").click()
    page.wait_for_url("/sessions/*/")

    ada = Child(open_page())
    ada.join(Session.objects.get().code, "Ada")
    page.get_by_role("button", name="Start", exact=True).click()
    ada.finish_as(Simulated(), Random(0))
    ada.wait_for("sort")
    assert Session.objects.get().tables.get(number=1).games.get().key == "between"
    assert "Snails" not in ada.page.content() + page.content()
