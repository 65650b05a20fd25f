"""The teacher's pages for a session, and the pages on a child's way in."""

import pytest
from playwright.sync_api import expect

from classroom.live.lesson import presence, sessions
from classroom.live.models import Attempt, RangeChoice, Session
from classroom.rosters import pictures
from games.moves import Sort
from games.registry import GAMES
from games.simulated import Child
from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import LAPTOP, PHONE
from tests.factories import NAMES, make_class
from tests.live.lesson import Lesson, Tablet


def assert_fit_for_use(page):
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def play_carelessly(lesson, game, rounds):
    for _ in range(rounds):
        for tablet in lesson.asked():
            tablet.move(Child(slip=0.7).move(game, tablet.view, tablet.random))


@pytest.mark.parametrize("together", [False, True])
def test_thirty_children_fit_on_a_laptops_screen(teacher, teacher_page, together):
    school_class = make_class(teacher, [f"{name} Longish-Name" for name in NAMES * 3])
    lesson = Lesson(school_class, options={"together": together}).start()
    teacher_page.set_viewport_size({"width": 1366, "height": 660})
    teacher_page.goto(f"/sessions/{lesson.session.pk}/dashboard/")
    bottoms = teacher_page.locator(".table-card tbody tr").evaluate_all(
        "rows => rows.map(row => row.getBoundingClientRect().bottom)"
    )
    assert len(bottoms) == 30
    assert max(bottoms) <= 660


@pytest.mark.parametrize("game", GAMES)
def test_every_page_of_a_session_is_accessible(school_class, teacher_page, game):
    lesson = Lesson(school_class, game).start()
    play_carelessly(lesson, game, rounds=8)
    presence.raise_hand(lesson.session.pk, lesson.tablets[0].key, True)
    lesson.join(lesson.tablets[1].student, key="rival")
    session, played = f"/sessions/{lesson.session.pk}/", lesson.games.get()
    paths = [f"{session}dashboard/", f"/games/{played.pk}/?move={played.moves.count()}"]
    if game == "cento":
        paths += [session, f"{session}seats/", f"{session}game/", "/sessions/try/"]
        paths.append(f"/players/{lesson.tablets[0].player.pk}/give/")
    for size in (LAPTOP, PHONE):
        teacher_page.set_viewport_size(size)
        for path in paths:
            teacher_page.goto(path)
            assert_fit_for_use(teacher_page)
    for finding in (Attempt.objects.last(), RangeChoice.objects.last()):
        sessions.show_on_projector(lesson.session, finding)
        teacher_page.goto(session)
        assert_fit_for_use(teacher_page)


def test_every_page_on_the_way_in_is_accessible(teacher, teacher_page, open_page):
    school_class = make_class(teacher, practice_allowed=True)
    ada = school_class.students.first()
    child, rival = open_page(PHONE), open_page(PHONE)

    def tap_name_and_pictures(page):
        assert_fit_for_use(page)
        page.get_by_role("button", name="Ada").click()
        for tapped, picture in enumerate(pictures.password_of(ada)):
            expect(page.locator(".tapped .blank")).to_have_count(pictures.LENGTH - tapped)
            assert_fit_for_use(page)
            page.get_by_role("button", name=str(picture.name), exact=True).click()
        expect(page.locator(".tapped")).to_have_count(0)
        page.wait_for_load_state()

    for path in (
        "/",
        "/join/AAAAA/",
        f"/c/{school_class.link}/practice/",
        f"/c/{school_class.link}/",
    ):
        child.goto(path)
        assert_fit_for_use(child)
    session = Lesson(school_class, join=False, picture_passwords=True).session
    expect(child.locator("h1")).to_contain_text("Tap your name")
    teacher_page.goto(f"/sessions/{session.pk}/")
    assert_fit_for_use(teacher_page)

    tap_name_and_pictures(child)
    child.goto(f"/join/{session.code}/")
    expect(child.get_by_text("Not you?")).to_be_visible()
    assert_fit_for_use(child)
    rival.goto(f"/join/{session.code}/")
    tap_name_and_pictures(rival)
    expect(teacher_page.get_by_text("Another tablet asks")).to_be_visible()
    assert_fit_for_use(rival)
    assert_fit_for_use(teacher_page)


def test_menus_open_within_a_phones_screen(school_class, teacher_page):
    teacher_page.set_viewport_size(PHONE)
    teacher_page.goto(f"/sessions/{Lesson(school_class).start().session.pk}/dashboard/")
    for menu in teacher_page.locator("details.menu").all()[:3]:
        menu.locator("summary").click()
        box = menu.locator("div").first.bounding_box()
        assert 0 <= box["x"] < box["x"] + box["width"] <= PHONE["width"]
        teacher_page.keyboard.press("Escape")


def test_the_lobbys_menus_open_within_any_screen(teacher, teacher_page):
    teacher_page.goto(f"/sessions/{Lesson(make_class(teacher, NAMES[:7])).session.pk}/")
    for width in (360, 768, 880, 900, 1024):
        teacher_page.set_viewport_size({"width": width, "height": 1024})
        for menu in teacher_page.locator("#joined .menu").all():
            menu.locator("summary").click()
            box = menu.locator("div").bounding_box()
            assert 0 <= box["x"] < box["x"] + box["width"] <= width
            teacher_page.keyboard.press("Escape")


def test_the_form_explains_an_impossible_set_up_while_it_is_typed(school_class, teacher_page):
    teacher_page.goto(f"/classes/{school_class.pk}/sessions/new/")
    teacher_page.get_by_label("Cento Switch").check()
    expect(teacher_page.locator("#id_target")).to_be_visible()
    teacher_page.locator("#id_highest").fill("5")
    expect(teacher_page.locator("#verdict")).to_contain_text("need a deck of at least")
    expect(teacher_page.get_by_label("My own")).to_be_checked()
    expect(teacher_page.locator("#id_highest")).to_be_focused()

    teacher_page.locator("#id_highest").fill("60")
    teacher_page.keyboard.press("Enter")
    expect(teacher_page.locator("#code")).to_be_visible()
    assert Session.objects.get().setup.options.highest == 60


def test_a_double_click_on_start_leaves_the_wall_safe(school_class, teacher_page):
    lesson = Lesson(school_class)
    teacher_page.goto(f"/sessions/{lesson.session.pk}/")
    box = teacher_page.get_by_role("button", name="Start").bounding_box()
    teacher_page.mouse.click(box["x"] + 5, box["y"] + 20)
    expect(teacher_page.locator("#projector")).to_be_visible()
    teacher_page.get_by_role("link", name="Dashboard").dispatch_event("click", {"detail": 2})
    teacher_page.get_by_role("button", name="Pause").click()
    expect(teacher_page.get_by_role("button", name="Resume")).to_be_visible()
    assert teacher_page.url.endswith(f"/sessions/{lesson.session.pk}/")


def test_a_refresh_keeps_an_open_menu_and_ends_where_a_reload_would(school_class, teacher_page):
    lesson = Lesson(school_class).start()
    teacher_page.goto(f"/sessions/{lesson.session.pk}/dashboard/")
    teacher_page.get_by_text("Manage").first.click()
    first = lesson.tablets[0]
    first.move(Sort(tuple(sorted(first.view.board.loose, reverse=True))))
    for _ in range(4):
        play_carelessly(lesson, "cento", rounds=3)
        teacher_page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        mistakes = Attempt.objects.filter(right=False).count()
        expect(teacher_page.locator(".finding.mistake")).to_have_count(mistakes)
    expect(teacher_page.locator("details.menu[open] summary")).to_be_focused()

    fresh = teacher_page.context.new_page()
    fresh.goto(teacher_page.url)
    for part in (".findings", ".counts", ".table-card tbody td", ".latest", "#games"):
        expect(teacher_page.locator(part)).to_have_text(fresh.locator(part).all_text_contents())


def test_a_first_lesson_is_a_check_up_that_fills_in_as_it_is_taken(school_class, teacher_page):
    page = teacher_page
    page.goto(f"/classes/{school_class.pk}/sessions/new/")
    page.get_by_label("Cento Switch").check()
    expect(page.get_by_label("Children at a table")).to_be_visible()
    page.get_by_label("Check-up").check()
    expect(page.get_by_label("Children at a table")).to_be_hidden()
    assert_fit_for_use(page)
    page.get_by_role("button", name="Open the session").click()
    expect(page.locator("#code")).to_be_visible()
    session = Session.objects.get()
    tablet, *_ = [Tablet(session, student) for student in school_class.students.all()]
    sessions.start(session)
    expect(page.locator("#finished")).to_contain_text("Finished: 0 of 4")
    page.get_by_role("link", name="Dashboard").click()
    while tablet.view.asked:
        tablet.move()
    expect(page.locator("#checkup")).to_contain_text("Finished: 1 of 4")
    expect(page.locator("#checkup-levels")).to_contain_text(tablet.student.name)
    page.set_viewport_size(PHONE)
    assert_fit_for_use(page)
    sessions.end(session)
    page.get_by_role("link", name="See the results").click()
    expect(page.get_by_role("link", name="See the next lesson")).to_be_visible()
    assert_fit_for_use(page)
