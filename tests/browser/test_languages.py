"""The main screens in each language: no English is left on a Korean page, and every page fits."""

import re

import pytest
from django.conf import settings
from django.urls import reverse
from playwright.sync_api import expect

from classroom.live.models import Game
from classroom.reports.models import LINE_LENGTH
from games.patterns import Pattern
from tests.browser import stacked
from tests.browser.conftest import LAPTOP, PHONE, TABLET
from tests.factories import make_class
from tests.live.lesson import Lesson
from tests.reports.script import hundred, simulated, store, switch, week

table = stacked.table

NAMES = {"ko": ["가은", "도윤", "민서", "하준"], "tr": ["Ayşe", "Çağrı", "İpek", "Ömer"]}
# The user name, addresses, and names that are the same in every language.
KEPT = re.compile(
    r"teacher|Hundredfold|Excel|CSV|TXT|XLSX?|VPN|Python|Windows|--host|English|Türkçe"
    r"|(http://)?classroom\.test\S*|http://\S+|\b[A-Z0-9]+\b"
)
READ_WORDS = """() => {
    const page = document.documentElement.cloneNode(true);
    page.querySelectorAll("script, noscript, code, pre").forEach((one) => one.remove());
    const words = [];
    for (const one of page.querySelectorAll("*")) {
        for (const name of ["aria-label", "title", "alt", "placeholder", "data-confirm"]) {
            words.push(one.getAttribute(name) ?? "");
        }
        for (const node of one.childNodes) if (node.nodeType === 3) words.push(node.data);
    }
    return words.join(" ");
}"""
READ_OVERFLOW = """() => [...document.querySelectorAll("html, h1, button, .button")]
    .filter((one) => one.clientWidth > 1 && one.scrollWidth > one.clientWidth + 1)
    .filter((one) => /\\p{L}{2}/u.test(one.innerText))
    .map((one) => one.innerText.slice(0, 40))"""
DECIMAL_COMMA = re.compile(r'\s(?:c?[xy][12]?|r|width|height|value|max)="-?\d+,\d+%?"')


@pytest.fixture(params=[code for code, _name in settings.LANGUAGES if code != "en"])
def language(request):
    return request.param


@pytest.fixture
def school_class(teacher, language):
    return make_class(teacher, NAMES.get(language, NAMES["tr"]), name="2-A", language=language)


@pytest.fixture
def look(language):
    def look(page, name, sizes=(TABLET, PHONE)):
        expect(page.locator("html")).to_have_attribute("lang", language)
        words = page.evaluate(READ_WORDS)
        assert not re.search(r"%\(|%%|undefined", words), name
        assert not DECIMAL_COMMA.findall(page.content()), name
        if language == "ko":
            assert re.findall(r"[A-Za-z]{2,}", KEPT.sub("", words)) == [], name
        for size in reversed(sizes):
            page.set_viewport_size(size)
            assert page.evaluate(READ_OVERFLOW) == [], (name, size)

    return look


def test_the_childs_screens(table, look):
    def at(scene):
        child.wait_for(scene)
        look(child.page, scene)

    def explained():
        for scene in ("why", "answer"):
            yield
            at(scene)
            child.onward()

    cards = "71 28 40 60  10 45 50 90"
    other, child = table.start("cento", cards, {"hand_size": 4}, children=2)
    at("guide")
    at("sort")
    for _, order in zip(explained(), ([50, 45, 10, 90], [45, 50, 10, 90]), strict=True):
        child.sort(order)
    at("watch")
    other.sort()
    other.draw(0)
    other.play(60)
    at("claim")
    for _ in explained():
        child.claim([45, 90])
    at("draw")
    child.draw(0)
    at("play")
    for one in (child, other):
        one.page.close()

    cards = "AS 6H 9C  KS KH KD  10S 10H 10D"
    (child,) = table.start("hundred", cards, {"chips": 1, "end_at_first_out": True}, bots=2)
    at("guide")
    at("play")
    child.play("AS", 97)
    child.say()
    child.play("6H")
    at("say")
    for _ in explained():
        child.say(96)
    at("results")
    child.page.close()

    (child,) = table.start("switch", "30 10 1 2  40 45 3 4  11 35 36", {"hand_size": 4}, bots=1)
    at("guide")
    child.sort()
    at("spread")
    child.spread([1, 1, 0])
    at("take")
    child.take()
    at("place")
    for _ in explained():
        child.place(0)


def test_the_teachers_pages_and_joining(teacher_page, open_page, school_class, look):
    def visit(name, *owner, page=teacher_page, sizes=(LAPTOP, PHONE)):
        assert page.goto(reverse(name, args=owner)).ok
        look(page, name, sizes)

    first, _second = both = list(school_class.students.all()[:2])
    store(both, simulated(Pattern.DESCENDING, Pattern.ONE_BOUND, games=10), week(0))
    store(both, [hundred()] * 8 + [switch()], week(1), kind="practice")
    past = store(both, simulated(Pattern.DESCENDING, Pattern.ONE_BOUND), week(2))
    for name in ("rosters:class", "rosters:settings", "rosters:add", "rosters:cards"):
        visit(name, school_class.pk)
    for name in ("live:new_session", "reports:class"):
        visit(name, school_class.pk)
    for name in ("rosters:student", "reports:student", "reports:note"):
        visit(name, first.pk)
    teacher_page.locator(".editor textarea").fill(("Aa bb cc. " * LINE_LENGTH)[:LINE_LENGTH])
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", teacher_page.pdf(format=paper))) == 1
    visit("reports:session", past.pk)
    visit("live:game", Game.objects.filter(table__session=past).first().pk)

    lesson = Lesson(school_class)
    visit("live:session", lesson.session.pk)
    visit("live:seats", lesson.session.pk)
    # This browser prefers English, and the class's language must win.
    visit("live:join_code", lesson.session.code, page=open_page(), sizes=(TABLET, PHONE))
    lesson.start().play_until("claim").move()
    visit("live:session", lesson.session.pk)
    visit("live:dashboard", lesson.session.pk)


def test_other_pages_follow_the_browser(open_page, teacher, language, look):
    page = open_page(locale=language)
    for path in (reverse("live:join"), reverse("accounts:sign_in"), "/nowhere/"):
        page.goto(path)
        look(page, path)
