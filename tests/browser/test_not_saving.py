"""An open dashboard while the database cannot save."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.live.lesson import Lesson
from tests.operations.disks import no_room


def test_the_dashboard_says_so_until_there_is_room(school_class, teacher_page, server):
    page, lesson = teacher_page, Lesson(school_class).start()
    page.goto(f"/sessions/{lesson.session.pk}/dashboard/")
    notice, pause = (
        page.get_by_text("The database cannot save"),
        page.get_by_role("button", name="Pause"),
    )
    with no_room(server):
        pause.click()
        expect(page.get_by_text("That was not saved.")).to_be_visible()
        expect(notice).to_be_visible()
        expect(page.get_by_text("The server is not answering")).to_be_hidden()
        assert_accessible(page)
    expect(notice).to_be_hidden()
    pause.click()
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
