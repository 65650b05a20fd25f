"""The questions that a child gets while waiting, and coming back from them."""

from random import Random

from playwright.sync_api import expect

from classroom.live.lesson import sessions
from classroom.live.lesson.groups import Group
from classroom.live.models import Move, Player
from classroom.live.play import moves, side_games
from classroom.live.play.sql import current_tables
from games.learner.levels import Level
from games.learner.workouts import workout_setup
from games.setups import Setup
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
    assert ben.page.locator("body").get_attribute("data-scene") in QUESTIONS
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


def test_a_child_who_is_called_back_after_a_workout_is_told_their_table(table, school_class):
    ids = tuple(school_class.students.values_list("pk", flat=True))
    group = Group(ids, Setup("cento"), "All", workout_setup(Level.TO_20))
    table.join("cento", {}, children=2, groups=[group])
    sessions.start(table.session)

    def work_out(player):
        (game,) = current_tables([Player.objects.get(pk=player.pk).table_id])
        while posed := game.snapshot.state.posed:
            game = moves.make_move(player.tablet, game.task(0), posed.question.right_move())

    ada, _ben = opened(table)
    work_out(table.players[0])
    at_the_side(ada, "Your next game is coming.")
    work_out(table.players[1])
    expect(ada.page.locator("#toast")).to_have_text("Now you play at table 1. It is time to start!")
