import pytest

from games.findings import RangeClosed
from games.moves import Claim, Draw, Play, Say, Sort
from tests.games.tables import Table, cento


def dealt(**options):
    return Table("cento", 2, top="17 80 3 55 9 41", hand_size=3, **options)


def range_17_to_21():
    return cento(["17 70", "18 21 60", "5 19 20 90"]).draw(position=1).play(17)


def test_the_printed_game_deals_ten_of_a_hundred_cards_in_blocks():
    table = Table("cento", 3)
    assert table.state.loose[1] == tuple(range(11, 21))
    assert table.scores == [10, 10, 10]
    assert table.state.options.highest == 100


def test_everyone_sorts_at_once_and_then_the_starter_draws():
    table = dealt(first=1)
    assert table.asked == {0: "sort", 1: "sort"}
    assert table.view(0).board.loose == (17, 80, 3)
    assert table.sort(1, [9, 41, 55]).asked == {0: "sort"}
    assert table.sort(0, [3, 17, 80]).asked == {1: "draw"}


def test_a_wrong_sort_shows_why_but_not_the_answer():
    table = dealt().sort(0, [3, 80, 17])
    feedback = table.view(0).feedback
    assert (feedback.culprits, feedback.final, feedback.solution) == ((80, 17), False, None)
    assert table.view(0).board.loose == (17, 80, 3)
    assert table.sort(0, [3, 17, 80]).view(0).feedback is None
    assert table.mistakes == [1, 0]


def test_after_a_second_wrong_sort_the_hand_is_sorted_and_it_is_one_mistake():
    table = dealt().sort(0, [80, 17, 3]).sort(0, [17, 3, 80])
    assert table.hand(0) == [3, 17, 80]
    assert table.view(0).feedback.solution == (3, 17, 80)
    assert table.asked == {1: "sort"}
    assert table.mistakes == [1, 0]


def test_position_0_is_the_smallest_card_and_everyone_sees_it():
    table = cento(["17 70", "18 21 60", "5"]).draw(position=0)
    assert table.view(2).board.drawn.card == 18
    assert table.hand(1) == [21, 60]


def test_with_21_and_17_on_the_table_20_goes():
    table = cento(["17 70", "21 60", "20 90"]).draw(position=0).play(17)
    table.claim(seat=1, cards=[]).claim(seat=2, cards=[20])
    assert table.scores == [2, 1, 1]
    assert table.asked == {0: "sort"}
    table.sort(0, [20, 70])
    assert table.asked == {1: "draw"}
    assert table.mistakes == [0, 0, 0]


def test_with_55_and_54_nothing_can_go_but_everyone_still_answers():
    table = cento(["54 70", "55 56", "53 90"]).draw(position=0).play(54)
    assert table.asked == {1: "claim", 2: "claim"}
    assert table.nobody_claims().asked == {1: "draw"}
    assert table.mistakes == [0, 0, 0]


def test_a_claim_with_a_card_outside_is_refused_whole():
    table = range_17_to_21().claim(1, [18]).claim(2, [19, 20, 90])
    assert table.view(2).feedback.culprits == (90,)
    assert table.asked == {2: "claim"}
    assert table.claim(2, [19, 20]).hand(2) == [5, 90]
    assert table.mistakes == [0, 0, 1]


def test_after_a_second_refused_claim_nothing_is_handed_over():
    table = range_17_to_21().claim(1, [18]).claim(2, [19, 90]).claim(2, [5, 19])
    assert table.hand(2) == [5, 19, 20, 90]
    assert table.view(2).feedback.solution == (19, 20)
    assert table.mistakes == [0, 0, 1]


def test_a_claim_that_misses_a_card_stands_and_is_a_mistake_with_no_second_try():
    table = range_17_to_21().claim(2, [19])
    assert table.asked == {1: "claim"}
    assert (table.view(2).feedback.culprits, table.view(2).feedback.final) == ((20,), True)
    assert table.claim(1, [18]).hand(2) == [5, 20, 90]
    assert table.mistakes == [0, 0, 1]


def test_no_claim_shows_until_the_last_is_in():
    assert range_17_to_21().claim(2, [19, 20]).view(1) == range_17_to_21().claim(2, []).view(1)


def test_only_the_taker_and_the_giver_see_which_cards_were_given():
    table = range_17_to_21().claim(1, [18]).claim(2, [19, 20])
    assert table.view(0).board.past.given == ((), (18,), (19, 20))
    assert table.view(1).board.past.given == ((), (18,), (None, None))
    assert table.view(None).board.past.given == ((), (None,), (None, None))
    assert table.found(RangeClosed) == [RangeClosed(turn=1, given=3)]


def test_the_taker_fits_in_the_first_five_by_seat_then_as_claimed():
    table = cento(["10 95", "20 30 40 90", "11 12 13 14 99"]).draw(position=3).play(10)
    table.claim(2, [14, 12, 13, 11]).claim(1, [40, 20, 30])
    assert table.view(0).board.loose == (40, 20, 30, 14, 12)
    assert table.hand(0) == [11, 13, 95]
    table.refuses(Sort((12, 14, 20, 30, 40)), "all your cards", seat=0)
    assert table.sort(0, [11, 12, 13, 14, 20, 30, 40, 95]).asked == {2: "draw"}


def test_playing_your_last_card_keeps_you_in_when_someone_claims():
    table = cento(["17", "21 60", "20 90"])
    table.draw(position=0).play(17).claim(seat=1, cards=[]).claim(seat=2, cards=[20])
    assert table.hand(0) == [20]
    assert table.ranks == [None, None, None]
    assert table.asked == {1: "draw"}, "a hand of one card needs no sorting"


def test_whoever_is_out_is_skipped_as_a_neighbour_and_as_a_claimer():
    table = cento(["17 70 71", "21", "30 90", "40 50"]).draw(position=0).play(17)
    assert table.asked == {2: "claim", 3: "claim"}
    assert table.nobody_claims().ranks == [None, 1, None, None]
    assert table.asked == {2: "draw"}
    table.draw(position=0).play(30).nobody_claims().draw(position=0).play(50).nobody_claims()
    assert table.view(0).board.sources == (2,)


def test_the_drawn_neighbour_goes_out_first_then_the_claimers_together():
    table = cento(["10", "50", "20", "30", "60 70"]).draw(position=0).play(10)
    table.claim(2, [20]).claim(3, [30]).claim(4, [])
    assert table.ranks == [None, 1, 2, 2, None]


def test_a_neighbour_who_claims_their_last_card_goes_out_with_the_claimers():
    table = cento(["10", "20 50", "30", "60 70"]).draw(position=1).play(10)
    assert table.claim(1, [20]).claim(2, [30]).claim(3, []).ranks == [None, 1, 1, None]


def test_the_active_player_goes_out_after_the_drawn_neighbour():
    table = cento(["10", "50", "60 70"]).draw(position=0).play(10).nobody_claims()
    assert (table.ranks, table.scores) == ([2, 1, 3], [0, 0, 2])


def test_two_players_can_both_go_out_with_nobody_left_to_claim():
    assert cento(["10", "50"]).draw(position=0).play(10).ranks == [2, 1]


def test_nobody_sorts_when_the_game_has_just_ended():
    table = cento(["10 90", "20 30 50"]).draw(position=2).play(10).claim(1, [30, 20])
    assert (table.ranks, table.scores, table.asked) == ([2, 1], [3, 0], {})
    table.refuses(Sort((20, 30, 90)), "over", seat=0)


def test_ending_at_the_first_out_ranks_the_rest_by_fewest_cards():
    table = cento(["10 11 12", "9", "60 70", "80 81 82"], end_at_first_out=True)
    assert table.draw(position=0).play(10).nobody_claims().ranks == [2, 1, 2, 4]


@pytest.mark.parametrize(
    ("cards", "reason"),
    [((3, 17), "all your cards"), ((3, 3, 17, 80), "twice"), ((3, 17, 55), "not hold")],
)
def test_an_illegal_sort_is_no_try(cards, reason):
    table = dealt()
    table.refuses(Sort(cards), reason, seat=0)
    assert table.sort(0, [80, 17, 3]).asked[0] == "sort"


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (1, Draw(2, 0), "not your turn"),
        (3, Draw(1, 0), "no seat 3"),
        (-1, Draw(1, 0), "no seat -1"),
        (0, Draw(2, 0), "cannot draw from seat 2"),
        (0, Draw(0, 0), "cannot draw from seat 0"),
        (0, Draw(1, 2), "no card at position 2"),
        (0, Draw(1, -1), "no card at position -1"),
        (0, Play(17), "cannot “play” now"),
        (0, Say(17), "cannot “say” now"),
    ],
)
def test_illegal_draws(seat, move, reason):
    cento(["17 70", "21 60", "20 90"]).refuses(move, reason, seat)


@pytest.mark.parametrize("card", [21, 60, "17", "AS"])
def test_only_a_held_card_can_be_played(card):
    cento(["17 70", "21 60"]).draw(position=0).refuses(Play(card), "not hold")


@pytest.mark.parametrize(
    ("seat", "cards", "reason"),
    [
        (0, (), "not your turn"),
        (1, (), "not your turn"),
        (2, (18,), "not hold"),
        (2, (19, 19), "twice"),
    ],
)
def test_illegal_claims(seat, cards, reason):
    range_17_to_21().claim(1, [18]).refuses(Claim(cards), reason, seat)
