import re
from random import Random

from playwright.sync_api import expect

from classroom.live.models import Homework
from games.learner.workouts import AIMS
from games.simulated import Child as Simulated
from tests.browser.child import Child
from tests.browser.conftest import PHONE
from tests.browser.test_rewards import open_own_page
from tests.browser.test_teacher import assert_fit_for_use
from tests.factories import make_class


def test_homework_is_set_done_at_home_and_seen(school_class, teacher_page, open_page):
    teacher_page.goto(f"/classes/{school_class.pk}/")
    teacher_page.get_by_role("link", name="Homework").click()
    teacher_page.get_by_text("Only for some children").click()
    teacher_page.get_by_role("button", name="Untick all").click()
    teacher_page.get_by_label("Ada").check()
    teacher_page.get_by_label("Ben").check()
    assert_fit_for_use(teacher_page)
    teacher_page.get_by_role("button", name="Set it on their own pages").click()
    expect(teacher_page.get_by_text("Done on a screen: 0 of 2")).to_be_visible()

    home = open_page(PHONE)
    open_own_page(home, school_class.students.get(name="Ada"))
    assert_fit_for_use(home)
    home.get_by_role("button", name="My homework").click()
    Child(home).finish_as(Simulated(), Random(0))

    teacher_page.reload()
    expect(teacher_page.get_by_text("Done on a screen: 1 of 2")).to_be_visible()
    assert_fit_for_use(teacher_page)


def test_each_sheet_takes_one_side_of_paper(teacher, teacher_page):
    school_class = make_class(teacher, [f"Child {number:02}" for number in range(len(AIMS))])
    for student, aim in zip(school_class.students.all(), AIMS, strict=True):
        Homework.objects.create(student=student, aim_key=aim)
    teacher_page.add_init_script("window.print = () => document.title = 'printed'")
    teacher_page.goto(f"/classes/{school_class.pk}/homework/")
    teacher_page.get_by_role("link", name="Print the sheets and the key").click()
    expect(teacher_page).to_have_title("printed")
    assert_fit_for_use(teacher_page)
    teacher_page.locator(".homework-key").evaluate("key => key.remove()")
    margin = dict.fromkeys(("top", "bottom", "left", "right"), "15mm")
    pdf = teacher_page.pdf(format="Letter", margin=margin)
    assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == len(AIMS)
