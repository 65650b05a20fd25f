"""Importing again, parting two cards, moving and stopping sharing, as a teacher does them."""

from django.urls import reverse
from playwright.sync_api import expect

from classroom.rosters.models import Student
from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import PHONE
from tests.browser.test_rosters import names_of
from tests.factories import make_class, make_teacher


def assert_usable(page):
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_ticks_outlast_more_typing(teacher_page, teacher):
    page, school_class = teacher_page, make_class(teacher, ["Zoë", "Anne-Marie", "Ben", "Cem"])
    page.set_viewport_size(PHONE)
    page.goto(reverse("rosters:add", args=[school_class.pk]))
    page.get_by_label("Type or paste").fill("Zoe\nAnne Marie\nBen\nOops")
    page.get_by_role("checkbox", name="Oops").uncheck()
    page.get_by_role("checkbox", name="add Zoe as another child").check()
    page.get_by_label("Type or paste").fill("Eli\nZoe\nAnne Marie\nBen\nOops")
    expect(page.get_by_role("checkbox", name="Eli")).to_be_checked()
    expect(page.locator("#unlisted")).to_contain_text("Cem")
    assert_usable(page)
    page.get_by_role("button", name="Add to the class").click()

    expect(page.get_by_text("Added 2 children.")).to_be_visible()
    assert names_of(school_class)[4:] == ["Eli", "Zoe"]


def test_parting_cards_moving_and_stopping_sharing(teacher_page, teacher):
    page, robins = teacher_page, make_class(teacher, practice_allowed=True)
    robins.teachers.add(make_teacher("colleague"))
    make_class(teacher, ["Eli"], name="Wrens")
    Student.objects.exclude(name__in=["Ben", "Dora"]).update(picture_password="apple star house")
    page.set_viewport_size(PHONE)
    page.goto("/classes/")
    assert_usable(page)
    page.get_by_role("link", name="Some password cards are the same").click()
    assert_usable(page)
    page.get_by_role("button", name="Give them new pictures").dblclick()
    expect(page.locator(".password-cards > li")).to_have_count(2)

    page.goto(reverse("rosters:student", args=[robins.students.get(name="Ben").pk]))
    page.get_by_label("Move to another class").select_option(label="Wrens")
    page.get_by_role("button", name="Move", exact=True).dblclick()
    expect(page.get_by_role("status")).to_contain_text("Their animal was taken")
    assert_usable(page)
    page.get_by_role("link", name="Print their new card").click()
    expect(page.locator(".password-cards")).to_contain_text("Ben")

    page.goto(reverse("rosters:settings", args=[robins.pk]))
    page.once("dialog", lambda question: question.dismiss())
    page.get_by_role("button", name="Stop sharing").click()
    assert robins.teachers.count() == 2
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Stop sharing").click()
    expect(page.get_by_text("older bookmarks no longer work")).to_be_visible()
    assert_usable(page)
