import re
from random import Random

import pytest
from django.urls import reverse
from msgspec.structs import replace
from playwright.sync_api import expect

from classroom.live.lesson.sessions import open_session
from classroom.reports.models import LINE_LENGTH, NoteLine
from games.learner.levels import Level
from games.patterns import Pattern
from games.presets import preset
from games.setups import Setup
from games.simulated import Child, play_game
from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import LAPTOP, PHONE
from tests.reports.script import cento, hundred, simulated, store, switch, week


@pytest.fixture
def played(server, school_class):
    ada, ben = both = list(school_class.students.all()[:2])
    store(both, simulated(Pattern.DESCENDING, Pattern.ONE_BOUND, games=10), week(0))
    store([ben, ada], [hundred()] * 8 + [switch(), cento(helped=True)], week(1), kind="practice")
    return ada, store(both, simulated(Pattern.DESCENDING, Pattern.ONE_BOUND), week(2))


def test_every_page_is_accessible_and_fits_a_phone(played, teacher_page, school_class):
    page, (ada, session) = teacher_page, played
    owners = {"class": school_class, "student": ada, "session": session, "notes": school_class}
    for name, owner in owners.items():
        page.goto(reverse(f"reports:{name}", args=[owner.pk]))
        page.evaluate(
            "document.querySelectorAll('main details:not(.menu)').forEach(d => d.open = true)"
        )
        for size in (LAPTOP, PHONE):
            page.set_viewport_size(size)
            assert_accessible(page)
            assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], name


def test_levels_fit_a_phone_in_turkish(server, teacher_page, school_class):
    ada = school_class.students.first()
    whole = play_game(Setup("checkup"), {"A": Child(level=Level.TO_1000)}, Random(0))
    session = store([ada], [replace(whole, moves=whole.moves[:20])])
    school_class.language = "tr"
    school_class.save()
    teacher_page.set_viewport_size(PHONE)
    for name, owner, panel in (("session", session, "#checkup"), ("student", ada, "#level")):
        teacher_page.goto(reverse(f"reports:{name}", args=[owner.pk]))
        assert teacher_page.locator(panel).evaluate("p => p.scrollWidth <= p.clientWidth"), name


def test_every_skill_fits_a_laptops_screen(played, teacher_page, school_class):
    children = {"A": Child(slip=0.5), "B": Child(slip=0.5)}
    records = [play_game(preset("cento", "short", 2, together=True), children, Random(0))] * 4
    store(list(school_class.students.all()[:2]), records, week(3))
    teacher_page.goto(reverse("reports:class", args=[school_class.pk]))
    expect(teacher_page.locator("#skills thead")).to_contain_text("on another's turn")
    assert teacher_page.locator("#skills .scroll").evaluate("s => s.scrollWidth <= s.clientWidth")


def test_from_the_class_to_a_child_and_a_game(played, teacher_page, school_class):
    page = teacher_page
    page.goto(reverse("reports:class", args=[school_class.pk]))
    page.get_by_text("Choose dates and games").click()
    page.get_by_label("Lessons or practice").select_option("lesson")
    page.get_by_role("button", name="Show").click()
    page.locator("#help").get_by_role("link", name="Ada").first.click()
    expect(page).to_have_url(re.compile("kind=lesson"))
    page.locator("#descending").get_by_role("button", name="Dismiss").click()
    expect(page.locator("#descending")).to_have_count(0)
    page.locator("#dismissed").get_by_role("button", name="Undo").click()

    open_session(school_class, Setup("cento"))
    page.locator("#descending").get_by_role("button", name="Set up a game").click()
    expect(page.get_by_role("heading", name="A lesson is already open")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="End it").click()
    expect(page).to_have_url(re.compile(r"/sessions/\d+/$"))


def test_the_fullest_note_is_one_page_on_both_papers(played, teacher_page, school_class):
    page, (ada, _session) = teacher_page, played
    line = ("We talk about numbers every day. " * 20)[:LINE_LENGTH].strip()
    page.goto(reverse("reports:notes", args=[school_class.pk]))
    page.get_by_label("Your own line for Ada").fill(line)
    expect(page.locator(".own-line").first).to_contain_text(line)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 4
    page.get_by_role("button", name="Save").first.click()
    expect(page.get_by_text("Your lines are saved.")).to_be_visible()
    assert NoteLine.objects.get(student=ada).text == line
