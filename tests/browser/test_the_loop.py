"""Check, group, teach, check again, for a simulated class.

The children answer through the services, where every deal and question is seeded. The teacher's
page is away meanwhile, since a server with a socket open would deal by its own luck.
"""

from django.urls import reverse
from msgspec.structs import replace
from playwright.sync_api import expect

from classroom.live.lesson import sessions
from classroom.live.models import Session
from games.learner.levels import Level
from games.patterns import Pattern
from games.simulated import Child
from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import LAPTOP, PHONE
from tests.factories import make_class
from tests.live.lesson import Lesson, wait

ONES_FIRST = Child((Pattern.ONES_FIRST,), habit=0.9, slip=0, level=Level.TO_1000)
NO_CARRY = Child((Pattern.NO_CARRY,), habit=0.9, slip=0, level=Level.TO_1000)
BEGINNER = Child(slip=0, level=Level.TO_20)
AT_FIRST = {"Ada": ONES_FIRST, "Ben": ONES_FIRST, "Cem": NO_CARRY, "Dora": NO_CARRY}
AT_FIRST |= {"Eun": BEGINNER, "Finn": BEGINNER}
TAUGHT = AT_FIRST | {name: replace(AT_FIRST[name], patterns=()) for name in ("Ada", "Cem")}


class OpenedLesson(Lesson):
    """The one that the teacher has just opened on their page."""

    def __init__(self, page, children):
        page.wait_for_url("**/sessions/*/")
        page.goto("about:blank")
        self.session, self.children = Session.objects.get(ended_at=None), children
        self.tablets = [self.join(one) for one in self.session.school_class.students.all()]

    def answer(self, tablet):
        table = tablet.table
        child = self.children[tablet.student.name]
        tablet.move(child.move(table.game, table.view, tablet.random))


def assert_fit_for_use(page):
    for size in (PHONE, LAPTOP):
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    assert_accessible(page)


def test_those_who_drop_their_pattern_show_as_gone(teacher_page, teacher):
    page, school_class = teacher_page, make_class(teacher, AT_FIRST)
    page.goto(reverse("live:new_session", args=[school_class.pk]))
    page.get_by_role("radio", name="Check-up").check()
    page.locator("main button.primary").click()
    checkup = OpenedLesson(page, AT_FIRST).start()
    checkup.play_out(checkup.answer)
    sessions.end(checkup.session)

    page.goto(reverse("reports:class", args=[school_class.pk]))
    groups = page.locator("#next-lesson li")
    expect(groups).to_contain_text(["ones digits first", "carried ten", "numbers to 20"])
    expect(groups.locator(".names")).to_have_text(["🦊Ada🦊Ben", "🦊Cem🦊Dora", "🦊Eun🦊Finn"])
    expect(groups.first).to_contain_text("Sit with this group.")
    assert_fit_for_use(page)
    page.get_by_role("button", name="Open this lesson").click()
    lesson = OpenedLesson(page, TAUGHT).start()
    lesson.play_out(lesson.answer)
    wait(60)
    lesson.play_out(lesson.answer)
    sessions.end(lesson.session)

    page.goto(reverse("reports:session", args=[lesson.session.pk]))
    expect(page.locator("main h2").first).to_have_text("Did it work?")
    rows = page.locator("#did-it-work tr:has(td)")
    expect(rows.locator("th")).to_contain_text(["Ada", "Ben", "Cem", "Dora"])
    expect(rows.locator("td:last-child")).to_have_text(["✓ Gone", "Still there"] * 2)
    assert_fit_for_use(page)

    page.get_by_role("link", name="See the next lesson").click()
    expect(groups.filter(has_text="workout,").locator(".names")).to_have_text(["🦊Ben", "🦊Dora"])
