"""The check-up and the workout, on the child's screen."""

from random import Random

from playwright.sync_api import expect

from classroom.live.joining import admission
from classroom.live.lesson import sessions
from classroom.live.models import Game
from games.alone import Posed
from games.learner.workouts import workout_setup
from games.moves import Claim, Fit, Nearest, Say, Sort
from games.patterns import Pattern
from games.questions import ClaimQuestion, FitQuestion, NearestQuestion, SayQuestion, SortQuestion
from games.setups import Setup
from games.simulated import Child as SimulatedChild
from tests.browser import stacked
from tests.browser.asking import Asking
from tests.browser.scene_check import check
from tests.browser.test_child_support import VOICE
from tests.browser.test_child_truth import move_for
from tests.browser.test_looks_and_sounds import NOTE_NOTES, TAP, heard

table = stacked.table

SORT = SortQuestion((7, 3, 10, 5, 1))
CLAIM = ClaimQuestion(985, 7120, (10_000, 4070, 170, 4700))
NEAREST = NearestQuestion("0.45", ("1.05", "0.125", "0.5"))
FIT = FitQuestion((None, "1/8", None, "3/4", None), "1/3")
SAY = SayQuestion(47, "6S")
WRONG = {
    SORT: Sort((10, 7, 5, 3, 1)),
    CLAIM: Claim((4070,)),
    NEAREST: Nearest("0.125"),
    FIT: Fit(None),
    SAY: Say(43),
}
# These two take no second try that is the same as the first.
WRONG_AGAIN = {SORT: Sort((3, 1, 5, 7, 10)), NEAREST: Nearest("1.05")}
DECKS = ["", "ten-thousand", "decimals", "fractions", ""]


def seated(table, setup, **fields):
    (child,) = table.admit(sessions.open_session(table.school_class, setup, **fields), 1).children
    return child


def asked(table, game, posed, script="", **options):
    child = seated(table, Setup(game))
    asking = Asking(child, game, posed, **options)
    child.page.add_init_script(script)
    table.deal().open()
    return child, asking


def deck_on_show(child):
    return child.page.locator("body").get_attribute("data-deck")


def test_a_check_up_looks_and_sounds_the_same_for_right_and_wrong_answers(table):
    ada, asking = asked(table, "checkup", [Posed(one) for one in WRONG], NOTE_NOTES)
    for (question, wrong), deck in zip(WRONG.items(), DECKS, strict=True):
        assert (ada.question(), deck_on_show(ada)) == (question, deck)
        check(ada, question.task)
        expect(ada.page.locator("#hint, #guide, .seats .seat, .slip, .hinted")).to_have_count(0)
        ada.make(wrong)
    check(ada, "results")
    after_wrong = ada.page.locator("main").inner_html(), stacked.sentences(ada)
    asking.ask(*map(Posed, WRONG))
    for question in WRONG:
        ada.make(question.right_move())
    ada.wait_for("results")
    assert ada.page.locator("main").inner_html() == after_wrong[0]
    assert all(one.startswith("Tap where") for one in {*stacked.sentences(ada)} - {*after_wrong[1]})
    assert asking.moves == [*WRONG.values(), *(one.right_move() for one in WRONG)]
    assert set(heard(ada)) == set(TAP)


def test_an_answer_outlasts_a_reload_and_a_pause_and_a_double_tap_sends_it_once(table):
    ada, asking = asked(table, "checkup", [Posed(SAY), Posed(SAY), Posed(SAY)])
    ada.wait_for("say")
    ada.tap("#key-5")
    ada.page.reload()
    sessions.pause(table.session)
    ada.wait_for("paused")
    sessions.resume(table.session)
    ada.wait_for("say")
    ada.tap("#key-3")
    ada.page.locator("#done").click(click_count=3)
    expect(ada.page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "33")
    ada.say(43)
    assert asking.moves == [Say(53), Say(43)]
    assert "Tap the numbers first." not in stacked.sentences(ada)


def test_a_pair_take_the_check_up_one_after_the_other(table):
    pair = seated(table, Setup("checkup"))
    ada, ben = table.school_class.students.order_by("name")[:2]
    table.players[0] = admission.join(table.session, ada, table.players[0].tablet, ben)
    table.open()
    check(pair, "lobby")
    assert "Your questions start soon." in pair.prompt()
    table.deal()
    check(pair, "whose")
    assert pair.prompt() == "Ada, these questions are for you."
    pair.answer_as(SimulatedChild(), Random(0))
    expect(pair.page.locator(".answerer")).to_contain_text("Ada")
    while not Game.objects.get(current=True).finished:
        move_for(0, None)
    pair.page.reload()
    check(pair, "results")
    assert pair.prompt() == "All done. Now pass the tablet to Ben."
    pair.play_again()
    pair.wait_for("whose")
    assert pair.prompt() == "Ben, these questions are for you."
    pair.question()
    expect(pair.page.locator(".answerer")).to_contain_text("Ben")
    expect(pair.page.locator("#hand")).to_be_visible(timeout=5000)


def test_a_workout_explains_each_question_with_its_own_deck_and_then_asks_the_next(table):
    posed = [Posed(one, "line") for one in WRONG]
    ada, _ = asked(table, "workout", posed, aim="to-100")
    for (question, wrong), deck in zip(WRONG.items(), DECKS, strict=True):
        check(ada, question.task)
        expect(ada.page.locator(".slip .line")).to_be_visible()
        ada.make(wrong)
        check(ada, "why")
        ada.onward()
        ada.make(WRONG_AGAIN.get(question, wrong))
        check(ada, "answer")
        assert deck_on_show(ada) == deck
        ada.onward()
    ada.wait_for("results")
    assert ada.prompt() == "Every try helps you learn."


def test_the_cards_that_were_between_are_shown_in_order(table):
    ada, _ = asked(table, "workout", [Posed(ClaimQuestion(7, 16, (15, 9, 5, 14)))], aim="to-20")
    ada.claim([5])
    ada.onward()
    ada.claim([])
    ada.wait_for("answer")
    assert ada.page.locator(".were-between .numeral").all_text_contents() == ["9", "14", "15"]


def test_a_closest_cards_number_line_reaches_the_far_cards_too(table):
    ada, _ = asked(table, "workout", [Posed(NearestQuestion(50, (12, 47)), "line")], aim="to-100")
    ada.wait_for("nearest")
    assert min(map(int, ada.page.locator(".slip .tick").all_text_contents())) <= 12


def test_a_sorts_number_line_never_shows_more_than_two_cards(table):
    ada, _ = asked(table, "workout", [Posed(SORT, "line")], aim="to-10")
    ada.arrange()
    assert ada.page.locator(".slip .flag").all_text_contents() == ["7", "10"]
    assert ada.page.locator(".slip .tick").all_text_contents() == [str(n) for n in range(11)]


def test_a_workout_goes_from_its_example_to_the_childs_own_right_answers_and_home(table):
    ada = seated(table, workout_setup(Pattern.ONES_FIRST), kind="practice")
    ada.page.add_init_script(VOICE)
    stacked.rewrite_views(ada, lambda view: view["support"].update(read_aloud=True))
    table.deal().open()
    check(ada, "example")
    first = ada.prompt()
    ada.onward()
    second = ada.prompt()
    ada.page.wait_for_function("text => heard.includes(text)", arg=second)
    ada.page.reload()
    check(ada, "example")
    assert ada.prompt() == second != first
    ada.tap("#back")
    expect(ada.page.locator("h1")).to_have_text(first)
    ada.tap("#leave")
    check(ada, "leave")
    assert ada.prompt() == "Do you want to stop these questions?"
    ada.tap("#onward")
    questions = ada.finish_as(SimulatedChild((Pattern.ONES_FIRST,)), Random(0))
    check(ada, "results")
    assert ada.prompt() == f"You got {len(questions)} right!"
    expect(ada.page.locator(".medal, .scores")).to_have_count(0)
    with ada.page.expect_navigation():
        ada.tap("#home")
    assert "/play/" not in ada.page.url
