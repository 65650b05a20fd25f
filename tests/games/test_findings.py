import pytest

from games.findings import Attempt, RangeChoice, RangeClosed, Sign
from games.tasks import ClaimAnswer, SayAnswer, SortAnswer
from tests.games.tables import cento, hundred, switch

ROWS = ["_ 10 _ 40", "_ 5 _ 45"]


def test_only_a_first_try_is_an_attempt_and_it_keeps_what_was_shown_and_said():
    table = hundred("6S", total=47).play("6S").say(43).say(53)
    assert table.findings == [Attempt(0, SayAnswer(before=47, card="6S", value=None, said=43))]


@pytest.mark.parametrize("said", [43, 53])
@pytest.mark.parametrize(
    ("mover", "signs"),
    [
        ({"by": "bot"}, []),
        ({"by": "teacher"}, []),
        ({"by": "clock"}, [Sign(0, "timeout")]),
        ({"hinted": True}, [Sign(0, "hint")]),
    ],
)
def test_a_move_with_help_is_neither_a_mistake_nor_a_right_answer(said, mover, signs):
    assert hundred("6S", total=47).play("6S").say(said, **mover).findings == signs


def test_help_on_the_second_try_does_not_undo_the_mistake():
    table = hundred("6S", total=47).play("6S").say(43).say(53, by="bot")
    assert table.mistakes == [1, 0, 0]


def test_the_try_after_a_hinted_one_is_still_a_second_try():
    table = hundred("6S", total=47).play("6S").say(43, hinted=True).say(52)
    assert (table.found(Attempt), table.active) == ([], 1)


def test_a_range_is_judged_against_the_hand():
    [choice] = cento(["17 23 70", "21 60"]).draw(position=0).play(17).findings
    assert choice == RangeChoice(seat=0, turn=1, drawn=21, played=17, hand=(17, 23, 70))
    assert (choice.width, choice.narrowest, choice.closest) == (3, 1, 23)


def test_either_of_two_equally_close_cards_is_the_closest():
    assert RangeChoice(0, 1, drawn=21, played=23, hand=(19, 23)).closest == 23


def test_one_card_in_hand_was_no_choice():
    assert not RangeChoice(0, 1, drawn=21, played=90, hand=(90,)).was_choice
    assert RangeChoice(0, 1, drawn=21, played=90, hand=(20, 90)).was_choice


def test_a_range_made_for_a_child_is_kept_but_is_not_their_choice():
    table = cento(["17 70", "20 21 60"]).draw(position=1).play(17, by="bot")
    choice, closed = table.claim(1, [20], by="bot").findings
    assert not choice.unaided
    assert closed == RangeClosed(turn=1, given=1)


@pytest.mark.parametrize(("card", "signs"), [(25, [Sign(0, "discard")]), (44, [])])
def test_discarding_a_card_that_had_a_place_is_a_sign_not_a_mistake(card, signs):
    assert switch(ROWS, pile=str(card)).take().discard().findings == signs


def test_a_discard_is_no_sign_after_a_mistake_or_by_a_bot():
    assert switch(ROWS, pile="25").take().place(0).discard().found(Sign) == []
    assert switch(ROWS, pile="25").take().discard(by="bot").findings == []


def test_a_sort_says_which_pairs_were_the_wrong_way_round():
    answer = SortAnswer(held=(), loose=(28, 71, 9, 80), laid=(71, 9, 28, 80))
    assert (answer.swapped, answer.drops) == (((71, 9), (71, 28)), ((71, 9),))


def test_a_claim_tells_found_missed_and_outside_cards_apart():
    answer = ClaimAnswer(hand=(12, 35, 41, 62), low=30, high=50, picked=(35, 62))
    assert (answer.found, answer.missed, answer.outside) == ((35,), (41,), (62,))


@pytest.mark.parametrize(
    ("before", "card", "arithmetic", "crosses"),
    [
        (47, "6S", True, True),
        (47, "3S", True, True),
        (47, "2H", True, False),
        (47, "QS", True, False),
        (42, "5H", True, True),
        (45, "5H", True, False),
        (40, "JS", True, False),
        (15, "2S", True, True),
        (14, "2S", True, False),
        (47, "10S", False, False),
        (47, "KS", False, False),
    ],
)
def test_which_totals_are_arithmetic_and_cross_a_ten(before, card, arithmetic, crosses):
    answer = SayAnswer(before, card, None, said=0)
    assert (answer.is_arithmetic, answer.crosses_ten) == (arithmetic, crosses)
