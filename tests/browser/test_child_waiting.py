"""The questions that a child gets while waiting, and coming back from them."""

from random import Random

from playwright.sync_api import expect

from classroom.live.lesson import sessions
from classroom.live.models import Move
from classroom.live.play import moves, side_games
from games.learner.levels import Level
from games.simulated import Child as Simulated
from tests.browser import stacked
from tests.browser.child import QUESTIONS, play_to_end
from tests.browser.scene_check import check

table = stacked.table


def opened(table):
    for child in table.children:
        child.allow_side_questions()
    return table.open()


def at_the_side(child, awaited):
    expect(child.page.locator("#awaited")).to_have_text(awaited, timeout=30_000)


def test_the_lobby_has_questions_after_the_guided_turn_until_the_game_starts(table):
    ada, _ben = opened(table.join("cento", {"hand_size": 3}, children=2))
    ada.wait_for("lobby")
    ada.tap("#onward")
    ada.onward()
    at_the_side(ada, "Waiting for your teacher.")
    ada.answer_as(Simulated(), Random(1))
    assert "That’s right!" in stacked.sentences(ada)
    question = ada.question()
    check(ada, question.task)

    sessions.pause(table.session)
    ada.wait_for("paused")
    sessions.resume(table.session)
    assert ada.question() == question
    ada.page.reload()
    at_the_side(ada, "Waiting for your teacher.")
    assert ada.question() == question

    ada.tap("#stop-waiting")
    check(ada, "lobby")
    ada.tap("#meanwhile")
    at_the_side(ada, "Waiting for your teacher.")
    table.deal("20 60 95  42 52 90")
    expect(ada.page.locator("#toast")).to_have_text("It is time to start!")
    ada.wait_for("sort")
    assert sorted(ada.loose()) == [20, 60, 95]


def test_a_long_turn_offers_questions_and_the_game_calls_the_child_back(table):
    table.join("cento", {"hand_size": 3}, children=2).deal("20 60 95  42 52 90")
    ada, ben = opened(table)
    ada.sort()
    ben.sort()
    expect(ben.page.locator("#meanwhile")).to_be_visible()
    check(ben, "watch")
    ben.tap("#meanwhile")
    at_the_side(ben, "Ada is playing.")
    question = ben.question()
    ada.draw(0)
    ada.play(60)
    expect(ben.page.locator("#toast")).to_have_text("There is a question for you!")
    # This tap was meant for the side question. If it counted, the next would undo it.
    ben.page.evaluate("""document.querySelector("[data-busy] #hand-52")?.click()""")
    ben.claim()
    assert Move.objects.filter(data__move="claim").get().data["cards"] == [52]

    expect(ben.page.locator("#meanwhile")).to_be_visible(timeout=30_000)
    ben.tap("#meanwhile")
    at_the_side(ben, "Ada is playing.")
    assert ben.question() == question


def test_after_the_last_game_questions_follow_the_results(table):
    table.join("cento", {"hand_size": 3}, children=2).deal("20 21 22  42 43 44")
    sessions.set_finishing(table.session, True)
    tablet = table.players[0].tablet
    side = side_games.open_for(table.session.pk, tablet, Level.TO_100)
    while (posed := side.snapshot.state.posed).left > 1:
        side = moves.make_move(tablet, side.task(0), posed.question.right_move())
    ada, ben = opened(table)
    play_to_end([ada, ben])
    at_the_side(ada, "Waiting for your teacher.")
    assert ada.finish_as(Simulated(slip=0.5), Random(1))
    check(ada, "results")
    ada.play_again()
    ada.wait_for(*QUESTIONS)
    ada.tap("#stop-waiting")
    assert set(ada.ranks()) == {"Ada", "Ben"}
    check(ada, "results")
