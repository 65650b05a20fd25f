import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from classroom.accounts import invitations
from classroom.rosters.models import SchoolClass
from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import LAPTOP, PHONE
from tests.factories import make_class, make_teacher
from tests.operations.disks import no_room
from tests.rosters.lists import workbook


def names_of(school_class):
    return [student.name for student in school_class.students.order_by("pk")]


def test_from_the_first_link_to_a_class(open_page):
    page = open_page(LAPTOP)
    page.goto(invitations.first_teacher_path())
    assert_accessible(page)
    page.get_by_label("User name").fill("Oak")
    for field in page.locator("[type=password]").all():
        field.fill("green pencil case")
    page.get_by_role("button", name="Save and sign in").click()

    expect(page.get_by_label("Class name")).to_be_focused()
    page.get_by_label("Class name").fill("Robins")
    page.keyboard.press("Enter")
    page.keyboard.insert_text("Mrs Oak\n1. Ada\n2. Sam\n3. Sam\n4. Oops")
    page.get_by_role("checkbox", name="Oops").uncheck()
    expect(page.get_by_role("checkbox", name="Mrs Oak")).not_to_be_checked()
    assert_accessible(page)
    page.get_by_role("button", name="Make the class").dblclick()

    expect(page.get_by_text("Added 3 children.")).to_be_visible()
    assert names_of(SchoolClass.objects.get()) == ["Ada", "Sam", "Sam"]


def test_picking_the_column_of_an_ambiguous_file(teacher_page, school_class):
    page = teacher_page
    page.goto(reverse("rosters:add", args=[school_class.pk]))

    def choose(content):
        file = {"name": "list.csv", "mimeType": "text/csv", "buffer": content}
        page.get_by_label("Or choose a class list").set_input_files(file)

    choose(bytes(6_000_000))
    expect(page.get_by_role("alert")).to_contain_text("larger than 5 MB")
    choose(b"%PDF-1.7")
    expect(page.get_by_role("alert")).to_contain_text("This is a document")
    page.get_by_role("button", name="Remove the file").click()
    expect(page.get_by_text("The names appear here")).to_be_visible()
    choose(b"Ann Oak,Eun Kim\nPat Elm,Finn Roy")
    expect(page.get_by_text("Several columns could be")).to_be_visible()
    page.get_by_label("Whole names, or first names").select_option(label="B: Eun Kim, Finn Roy")
    expect(page.get_by_role("checkbox", name="Finn Roy")).to_be_checked()
    assert_accessible(page)
    page.get_by_role("button", name="Add to the class").click()

    expect(page.get_by_text("Added 2 children.")).to_be_visible()
    assert names_of(school_class)[4:] == ["Eun Kim", "Finn Roy"]


def test_choices_are_forgotten_with_their_sheet_and_keep_the_focus(teacher_page, school_class):
    page = teacher_page
    page.goto(reverse("rosters:add", args=[school_class.pk]))
    content = workbook(
        Robins=[["Name", "Parent"], ["Eun Kim", "Ann Oak"], ["Finn Roy", "Pat Elm"]],
        Wrens=[["Name", "Parent"], ["Gus Ash", "Lee Fir"], ["Hal Yew", "Mo Bay"]],
    )
    file = {"name": "list.xlsx", "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label("Or choose a class list").set_input_files(file)
    expect(page.get_by_role("checkbox", name="Eun Kim")).to_be_checked()
    page.locator("details.choices").evaluate("details => details.open = true")
    column = page.get_by_label("Whole names, or first names")
    column.focus()
    column.select_option("1")
    expect(page.get_by_role("checkbox", name="Pat Elm")).to_be_visible()
    expect(column).to_be_focused()
    page.get_by_label("Sheet", exact=True).select_option(label="Wrens")
    expect(page.get_by_role("checkbox", name="Gus Ash")).to_be_checked()
    expect(column).to_be_visible()
    expect(column).to_have_value("0")


def test_a_late_preview_is_dropped_and_a_failure_is_told(teacher_page, school_class, server):
    page, path = teacher_page, reverse("rosters:add", args=[school_class.pk])
    page.goto(path)
    names, save = page.get_by_label("Type or paste"), page.get_by_role("button", name="Add to the")
    page.route(f"**{path}", lambda _never_answered: None, times=1)
    with page.expect_request(f"**{path}"):
        names.fill("Eun")
    with page.expect_event("requestfailed"):
        names.fill("Finn")
    expect(page.get_by_role("checkbox", name="Finn")).to_be_checked()
    expect(page.locator("#list-failure")).to_be_hidden()

    page.context.set_offline(True)
    save.click()
    expect(page.get_by_role("alert")).to_contain_text("Check the connection")
    page.context.set_offline(False)
    with no_room(server):
        save.click()
        expect(page.locator("#list-failure")).to_have_text("That was not saved.")
        expect(page.get_by_text("The database cannot save")).to_be_visible()
    save.click()
    expect(page.get_by_text("Added 1 child.")).to_be_visible()


def test_being_signed_out_loses_no_typed_names(teacher_page, school_class):
    teacher_page.goto(reverse("rosters:add", args=[school_class.pk]))
    teacher_page.context.clear_cookies(name="sessionid")
    teacher_page.get_by_label("Type or paste").fill("Eun")
    expect(teacher_page.get_by_role("alert")).to_contain_text("You are signed out")
    expect(teacher_page.get_by_label("Type or paste")).to_have_value("Eun")


def test_every_page_is_accessible_and_fits_a_phone(teacher_page, teacher, school_class):
    student = school_class.students.create(name="W" * 80, emblem="🐼")
    make_class(teacher, name="W" * 80)
    make_class(teacher, name="Last year", archived=True)
    make_teacher("colleague")
    about_the_class = ("class", "settings", "cards", "delete_class", "add")
    paths = [
        *(reverse(f"rosters:{name}", args=[school_class.pk]) for name in about_the_class),
        reverse("rosters:student", args=[student.pk]),
        *("/classes/", "/invite/", "/password/", "/welcome/used/", "/nowhere/", "/sign-in/"),
    ]
    teacher_page.set_viewport_size(PHONE)
    for path in paths:
        if path == "/sign-in/":
            teacher_page.context.clear_cookies()
        teacher_page.goto(path)
        assert_accessible(teacher_page)
        assert teacher_page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_thirty_cards_print_on_three_pages(teacher_page, teacher, paper):
    school_class = make_class(
        teacher, [f"Child {number}" for number in range(30)], practice_allowed=True
    )
    teacher_page.goto(reverse("rosters:cards", args=[school_class.pk]))
    assert len(re.findall(rb"/Type /Page\b", teacher_page.pdf(format=paper))) == 3
