"""A line typed for parents survives whatever the teacher does next."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from classroom.reports.models import NoteLine

LINE = "Keen and kind."
LABEL = "Your own line for Ada"


@pytest.fixture
def page(server, teacher_page, school_class):
    teacher_page.goto(reverse("reports:notes", args=[school_class.pk]))
    return teacher_page


def test_a_line_survives_a_new_filter_and_a_link(page):
    page.get_by_text("Choose dates and games").click()
    page.get_by_label("Lessons or practice").select_option("lesson")
    page.get_by_label(LABEL).fill(LINE)
    page.get_by_role("button", name="Show").click()
    expect(page.locator(".covers").first).to_contain_text("Lessons only")
    expect(page.get_by_label(LABEL)).to_have_value(LINE)

    page.get_by_label(LABEL).fill("")
    page.get_by_role("link", name="Class report").click()
    expect(page.get_by_role("heading", name="Report on Robins")).to_be_visible()
    assert NoteLine.objects.get().text == ""


def test_a_line_is_saved_with_nothing_pressed(page):
    for text in (LINE, ""):
        page.get_by_label(LABEL).fill(text)
        expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
        assert NoteLine.objects.get().text == text


def test_a_line_that_cannot_be_saved_says_so_and_holds_the_page(page):
    page.context.set_offline(True)
    page.get_by_label(LABEL).fill(LINE)
    expect(page.get_by_text("Not saved.")).to_be_visible()
    page.get_by_role("button", name="Save").last.click()
    expect(page.get_by_label(LABEL)).to_be_focused()
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.get_by_role("link", name="Class report").click()
    assert "is not saved" in asked.value.message

    page.context.set_offline(False)
    expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
    assert NoteLine.objects.get().text == LINE


def test_back_does_not_bring_an_older_draft(page):
    for text in ("First draft", LINE):
        page.get_by_label(LABEL).fill(text)
        expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
        if text != LINE:
            page.goto(f"{page.url}?kind=lesson")
    page.go_back()
    page.get_by_role("link", name="Class report").click()
    expect(page.get_by_role("heading", name="Report on Robins")).to_be_visible()
    assert NoteLine.objects.get().text == LINE
