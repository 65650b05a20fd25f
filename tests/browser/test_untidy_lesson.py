"""Wrong names, picture passwords and the wall, as children and a teacher meet them."""

from playwright.sync_api import expect

from classroom.live.models import Attempt, Player
from classroom.rosters import pictures
from tests.browser.child import Child
from tests.browser.conftest import HOST, PHONE
from tests.browser.test_teacher import assert_fit_for_use
from tests.live.lesson import Lesson
from tests.live.test_whose_play import err


def press(page, name, exact=False):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=exact).click()


def test_a_pair_gives_both_passwords_and_back_shows_neither(school_class, open_page):
    session = Lesson(school_class, join=False, picture_passwords=True).session
    ada, ben, *_ = school_class.students.all()
    page = open_page(PHONE)
    page.goto(f"/join/{session.code}/")
    page.get_by_role("link", name="Two of us").click()
    press(page, "Ada")
    press(page, "Ben")
    for child in (ada, ben):
        expect(page.locator(".who")).to_contain_text(child.name)
        expect(page.locator(".tapped [role=img]")).to_have_count(0)
        *first, last = (str(picture.name) for picture in pictures.password_of(child))
        for name in first:
            page.get_by_role("button", name=name, exact=True).dblclick()
        expect(page.locator(".tapped [role=img]")).to_have_count(2)
        assert_fit_for_use(page)
        press(page, last, exact=True)
    page.wait_for_url("**/play/**")
    assert Player.objects.get().name == "Ada & Ben"

    for step in (page.go_back, page.reload, page.go_back, page.reload, page.go_back):
        step()
        expect(page.locator("h1")).to_have_text("👇 Tap the first name")
        expect(page.locator(".tapped")).to_have_count(0)


def test_a_new_try_at_a_password_is_not_called_wrong(school_class, open_page):
    session = Lesson(school_class, join=False, picture_passwords=True).session
    password = pictures.password_of(school_class.students.get(name="Ada"))
    first, second, third = (str(picture.name) for picture in password)
    page = open_page(PHONE)
    page.goto(f"/join/{session.code}/")
    press(page, "Ada")
    for _try in range(2):
        place = page.locator(".pictures").bounding_box()
        for name in (first, third):
            page.get_by_role("button", name=name, exact=True).click()
        expect(page.get_by_text("Those are not your pictures")).to_be_hidden()
        assert page.locator(".pictures").bounding_box() == place
        press(page, second, exact=True)
        expect(page.get_by_text("Those are not your pictures")).to_be_visible()


def test_the_teacher_is_asked_whose_play_it_was(school_class, open_page, teacher_page):
    lesson = Lesson(school_class, options={"hand_size": 3}, join=False)
    code = lesson.session.code
    ada = Child(open_page()).join(code, "Ben")
    lesson.join(school_class.students.get(name="Cem"))
    lesson.start()
    ada.sort()
    teacher_page.goto(f"/sessions/{lesson.session.pk}/dashboard/")
    ben = open_page(PHONE)
    ben.goto(f"/join/{code}/")
    press(ben, "Ben")
    expect(teacher_page.get_by_text("Another tablet asks")).to_be_visible()

    ada.page.goto(f"/join/{code}/?other")
    press(ada.page, "Ada")
    ben.wait_for_url(f"**/play/{lesson.session.pk}/")
    teacher_page.set_viewport_size(PHONE)
    expect(teacher_page.get_by_text("counts for nobody")).to_be_visible()
    teacher_page.get_by_role("link", name="Whose play was it?").click()
    assert_fit_for_use(teacher_page)
    press(teacher_page, "Ada also on that tablet")
    expect(teacher_page.get_by_text("counts for nobody")).to_have_count(0)
    assert Attempt.objects.get().player.name == "Ada"

    teacher_page.goto(f"/players/{Player.objects.get(removed=False, student__name='Ben').pk}/give/")
    press(teacher_page, "Cem")
    expect(teacher_page.locator("h1")).to_contain_text("Who played there?")
    assert_fit_for_use(teacher_page)


def test_a_tick_on_a_phone_shows_the_answer_on_the_wall(school_class, open_page, teacher_page):
    lesson = Lesson(school_class).start()
    err(lesson.tablets[0])
    teacher_page.goto(f"/sessions/{lesson.session.pk}/")
    phone = open_page(PHONE)
    phone.context.add_cookies(teacher_page.context.cookies(f"http://{HOST}/"))
    phone.goto(f"/sessions/{lesson.session.pk}/dashboard/")
    phone.locator("#latest").get_by_role("button", name="Show the class").click()

    answer = teacher_page.locator("#talk .solution")
    expect(teacher_page.locator("#talk .given")).to_be_visible()
    expect(answer).to_be_hidden()
    phone.wait_for_url(f"**/sessions/{lesson.session.pk}/")
    phone.get_by_label("Show the answer").check()
    expect(answer).to_be_visible()
    expect(teacher_page.locator("#code")).to_be_in_viewport()
    assert_fit_for_use(teacher_page)
    teacher_page.get_by_label("Show the answer").uncheck()
    expect(phone.locator("#talk .solution")).to_be_hidden()
    expect(phone.get_by_label("Show the answer")).not_to_be_checked()
