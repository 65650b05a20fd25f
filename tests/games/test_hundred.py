from collections import Counter

import pytest

from games.moves import Play, Say
from games.playing_cards import DECK
from tests.games.tables import Table, hundred

FROM_37 = {
    "AH AD": 38,
    "2S": 74,
    "2H 2D 2C": 39,
    "3S 3H 3D 3C": 40,
    "4S 4H 4D 4C KS KH KD KC": 37,
    "5H 5D": 32,
    "5S 5C": 42,
    "6S 6H 6D 6C": 43,
    "7S 7H 7D 7C": 44,
    "8S 8H 8D 8C": 45,
    "9S 9H 9D 9C": 46,
    "10S 10H 10D 10C": 100,
    "JS JH JD JC": 27,
    "QH": 0,
    "QS QD QC": 47,
}
TOTALS = {card: total for cards, total in FROM_37.items() for card in cards.split()}


@pytest.mark.parametrize("card", [card for card in DECK if card not in ("AS", "AC")])
def test_every_card_played_on_37(card):
    table = hundred(card, total=37).play(card).say(TOTALS[card])
    assert (table.state.total, table.mistakes) == (TOTALS[card], [0, 0, 0])
    assert table.active == (2 if card[0] == "4" else 1)


@pytest.mark.parametrize("card", ["AS", "AC"])
@pytest.mark.parametrize("value", [0, 63, 100])
def test_a_black_ace_makes_the_total_what_the_player_picks(card, value):
    table = hundred(card, total=37).play(card, value).say(value)
    assert (table.state.total, table.mistakes, table.active) == (value, [0, 0, 0], 1)


@pytest.mark.parametrize("value", [None, -1, 101])
def test_a_black_ace_needs_a_value_from_0_to_100(value):
    hundred("AS").refuses(Play("AS", value), "from 0 to 100")


@pytest.mark.parametrize(("players", "decks"), [(3, 1), (6, 1), (7, 2), (10, 2)])
def test_three_cards_and_chips_each_and_two_decks_from_seven_players(players, decks):
    table = Table("hundred", players)
    cards = Counter(sum(table.state.hands, table.state.stock))
    assert cards == dict.fromkeys(DECK, decks)
    assert (table.hand(1), table.scores) == (["4S", "5S", "6S"], [3] * players)
    assert table.state.total == 0


def test_playing_one_of_two_equal_cards_keeps_the_other():
    assert hundred("7H 7H KS").play("7H").say(7).hand(0) == ["7H", "KS", "3C"]


def test_the_total_and_the_draw_wait_for_the_answer():
    table = hundred("6S KS", total=47).play("6S").say(43)
    assert (table.view(1).board.total, table.hand(0)) == (47, ["KS"])
    assert table.view(0).feedback.solution is None
    assert table.say(53).hand(0) == ["KS", "3C"]
    assert table.mistakes == [1, 0, 0]


def test_after_a_second_wrong_total_the_right_one_is_shown_and_used():
    table = hundred("6S", total=47).play("6S").say(43).say(52)
    assert (table.view(0).feedback.solution, table.state.total) == (53, 53)
    assert (table.mistakes, table.scores, table.active) == ([1, 0, 0], [3, 3, 3], 1)


def test_a_second_four_turns_play_clockwise_again():
    table = hundred("4S", chips=(3, 3, 3, 3)).play("4S").say(0)
    assert table.play("KD").say(0).active == 2
    assert table.play("4D").say(0).active == 3


@pytest.mark.parametrize("card", ["5H", "JS"])
def test_below_zero_the_answer_is_0_and_the_task_is_no_evidence(card):
    table = hundred(card, total=3).play(card).say(-2)
    assert table.asked == {0: "say"}
    assert (table.say(0).state.total, table.findings) == (0, [])


def test_exactly_zero_is_evidence():
    assert hundred("5H", total=5).play("5H").say(1).mistakes == [1, 0, 0]


def test_exactly_100_is_safe():
    assert hundred("6S", total=94).play("6S").say(100).scores == [3, 3, 3]


@pytest.mark.parametrize(("card", "total", "result"), [("6S", 98, 104), ("2S", 51, 102)])
def test_over_100_costs_a_chip_and_the_total_stays(card, total, result):
    table = hundred(card, total=total).play(card).say(result)
    assert (table.scores, table.mistakes, table.state.total) == ([2, 3, 3], [0, 0, 0], total)
    assert (table.view(1).board.top, table.hand(0)) == (card, ["3C"])


def test_a_player_with_no_chips_is_out_draws_nothing_and_is_skipped():
    table = hundred("6S 7S 8S", total=98, chips=(1, 3, 3), pile="QS").play("6S").say(104)
    assert (table.ranks, table.hand(0)) == ([3, None, None], [])
    assert table.state.pile == ("7S", "8S", "QS", "6S")
    assert len(table.state.stock) == 5
    assert table.play("KD").say(98).play("KD").say(98).active == 1


def test_the_last_player_in_wins_and_the_others_rank_by_how_long_they_lasted():
    table = hundred("6S", total=98, chips=(1, 1, 2)).play("6S").say(104).play("9D").say(107)
    assert (table.ranks, table.scores) == ([3, 2, 1], [0, 0, 2])


def test_ending_at_the_first_out_ranks_the_rest_by_most_chips():
    table = hundred("6S", total=98, chips=(1, 2, 3, 2), end_at_first_out=True)
    assert table.play("6S").say(104).ranks == [4, 2, 1, 2]


def test_an_empty_stock_is_refilled_from_all_of_the_pile_but_its_top_card():
    table = hundred("6S", total=40, stock="", pile="QS 7H 8H").play("6S").say(46)
    [stock] = table.shuffle.made
    assert sorted(stock) == ["7H", "8H", "QS"]
    assert (table.hand(0), list(table.state.stock)) == (stock[:1], stock[1:])
    assert (table.state.pile, table.state.total) == (("6S",), 46)


def test_drawing_the_last_card_does_not_shuffle_yet():
    assert hundred("6S", stock="3C", pile="QS").play("6S").say(6).shuffle.made == []


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (1, Play("KD"), "not your turn"),
        (0, Play("KD"), "not hold"),
        (0, Play(6), "not hold"),
        (0, Say(6), "cannot “say”"),
    ],
)
def test_illegal_moves(seat, move, reason):
    hundred("6S").refuses(move, reason, seat)


def test_no_second_card_before_the_total_is_said():
    hundred("6S 7S").play("6S").refuses(Play("7S"), "cannot “play”")
