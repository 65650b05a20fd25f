"""The pages that choose a game and the seats ask before they stop or replace anything."""

import msgspec
from playwright.sync_api import expect

from classroom.live.models import SavedPreset, Session
from games.setups import Setup
from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import PHONE
from tests.live.lesson import Lesson


def questions(page, *answers):
    asked, answers = [], iter(answers)

    def answer(dialog):
        asked.append(dialog.message)
        dialog.accept() if next(answers) else dialog.dismiss()

    page.on("dialog", answer)
    return asked


def test_enter_stops_no_game_and_dealing_asks_first(teacher_page, school_class):
    lesson, page = Lesson(school_class).start(), teacher_page
    lesson.session.tables.update(preset="starter")
    asked = questions(page, False, False, True)
    page.goto(f"/sessions/{lesson.session.pk}/seats/")
    page.get_by_label("starts").first.press("Enter")

    page.goto(f"/sessions/{lesson.session.pk}/game/")
    page.get_by_label("Seconds for a move").fill("20")
    with page.expect_response(page.url):
        page.keyboard.press("Enter")
    page.get_by_role("button", name="Deal it now").click()
    assert (len(asked), lesson.games.count(), Session.objects.get().time_limit) == (2, 1, None)
    assert_accessible(page)

    page.get_by_role("button", name="Deal it now").click()
    page.wait_for_url(f"/sessions/{lesson.session.pk}/")
    assert (lesson.games.count(), Session.objects.get().time_limit) == (2, 20)


def test_a_preset_is_replaced_or_deleted_only_when_the_teacher_agrees(teacher_page, teacher):
    teacher.presets.create(name="Friday", setup_data=msgspec.to_builtins(Setup("cento")))
    page = teacher_page
    asked = questions(page, False)
    page.set_viewport_size(PHONE)
    page.goto("/sessions/quick/")
    page.get_by_label("Friday").check()
    page.get_by_role("button", name="Delete the preset").click()
    assert asked == ["Delete the preset “Friday” for good?"]

    page.get_by_label("Cards for each child").fill("4")
    page.get_by_label("Save these rules").fill("Friday")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("You have a preset called “Friday”")
    expect(page.locator("#verdict")).to_be_in_viewport()
    assert SavedPreset.objects.get().setup == Setup("cento")
    assert_accessible(page)
    page.get_by_label("Replace my preset").check()
    page.get_by_role("button", name="Open the session").click()
    page.wait_for_url(lambda url: "quick" not in url)
    assert SavedPreset.objects.get().setup.options.hand_size == 4
