"""Signing out, and the privacy page's steps for erasing."""

import pytest
from playwright.sync_api import expect

# Playwright turns the back/forward cache off, so a page is told what it would be told there.
PUT_AWAY = "dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))"
BROUGHT_BACK = "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))"


def sign_out(page):
    page.locator(".site summary").click()
    page.get_by_role("button", name="Sign out").click()
    page.wait_for_url("**/sign-in/")


@pytest.fixture
def class_page(teacher_page, school_class):
    teacher_page.goto(f"/classes/{school_class.pk}/")
    return teacher_page


def test_back_shows_no_names_after_signing_out(class_page):
    class_page.goto("/classes/")
    sign_out(class_page)
    for _ in range(2):
        class_page.go_back()
        expect(class_page.get_by_role("button", name="Sign in")).to_be_visible()


def test_a_page_kept_in_memory_is_shown_again_only_while_signed_in(class_page):
    class_page.get_by_role("link", name="Edit Ada").click()
    name = class_page.locator("input[name=name]")
    name.fill("Adaline")
    class_page.evaluate(PUT_AWAY)
    expect(name).to_be_hidden()
    class_page.evaluate(BROUGHT_BACK)
    expect(name).to_be_visible()
    expect(name).to_have_value("Adaline")

    class_page.evaluate(PUT_AWAY)
    other = class_page.context.new_page()
    other.goto("/classes/")
    sign_out(other)
    class_page.evaluate(BROUGHT_BACK)
    expect(class_page.get_by_role("button", name="Sign in")).to_be_visible()


def test_the_privacy_pages_steps_erase_a_child_and_a_class(class_page, school_class):
    steps = class_page.evaluate("fetch('/privacy/').then((page) => page.text())")
    class_page.on("dialog", lambda dialog: dialog.accept())

    assert "open the class, choose Edit beside their name, then Delete." in steps
    class_page.get_by_role("link", name="Edit Ada").click()
    class_page.get_by_role("button", name="Delete", exact=True).click()
    expect(class_page.get_by_role("link", name="Edit Ben")).to_be_visible()
    assert not school_class.students.filter(name="Ada").exists()

    assert "open the class, choose Settings, then Delete the class." in steps
    class_page.get_by_role("link", name="Settings").click()
    class_page.get_by_role("link", name="Delete the class").click()
    expect(class_page.get_by_role("heading", level=1)).to_contain_text("Delete")
