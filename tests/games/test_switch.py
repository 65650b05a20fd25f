import pytest

from games.moves import Discard, Place, Shift, Sort, Spread, Take
from tests.games.tables import Table, switch

OTHER = "_ 5 _ 45 _"


def dealt():
    return Table("switch", 2, top="30 12 1 2 3 40 41 4 5 6 25", hand_size=5, first=1)


@pytest.mark.parametrize(
    ("players", "highest", "row"),
    [(2, 50, 10), (3, 50, 10), (4, 70, 10), (5, 100, 10), (9, 100, 10), (10, 100, 9)],
)
def test_the_printed_deck_and_row(players, highest, row):
    table = Table("switch", players)
    assert len(table.row(0).split()) == row
    assert table.view(0).board.pile == highest - players * row


def test_everyone_sorts_their_pair_and_spreads_the_rest_in_dealt_order():
    table = dealt()
    assert table.row(0) == "30 12 _ _ _"
    assert table.sort(0, [12, 30]).asked == {0: "spread", 1: "sort"}
    table.spread(0, (1, 0, 2))
    assert table.row(0) == "_ 12 30 _ _"
    assert [slot.card for slot in table.state.rows[0]] == [1, 12, 30, 2, 3]
    assert table.sort(1, [40, 41]).spread(1, (3, 0, 0)).asked == {1: "take"}
    assert table.take().view(1).board.taken == 25


def test_a_pair_sorted_wrongly_twice_is_sorted_for_the_child_unseen_by_others():
    table = dealt().sort(0, [30, 12])
    assert table.view(1).board.rows[0] is None
    assert table.sort(0, [30, 12]).row(0) == "12 30 _ _ _"
    assert table.mistakes == [1, 0]


@pytest.mark.parametrize("gaps", [(1, 1, 0), (2, 1, 1), (-1, 2, 2)])
def test_a_spread_holds_exactly_the_face_down_cards(gaps):
    dealt().sort(0, [12, 30]).refuses(Spread(gaps), "exactly your 3", seat=0)


def test_only_the_pair_is_sorted_and_nobody_takes_before_all_have_spread():
    dealt().refuses(Sort((1, 12, 30)), "not hold", seat=0)
    dealt().sort(1, [40, 41]).spread(1, (3, 0, 0)).refuses(Take(), "not your turn", seat=1)


def test_a_placed_card_sends_the_face_down_one_to_the_bottom_of_the_pile():
    table = switch(["_ 10 _ _ 40", OTHER], pile="25 7").take().place(3)
    assert table.row(0) == "_ 10 _ 25 40"
    assert table.state.pile == (7, 98)
    assert table.asked == {1: "take"}


def test_only_the_taker_sees_a_card_from_the_pile():
    table = switch(["_ 10 _ _ 40", OTHER], pile="25").take()
    assert [table.view(seat).board.taken for seat in (0, 1, None)] == [25, None, None]


def test_any_discard_can_be_taken_and_discarded_again_without_a_mistake():
    table = switch(["_ 10 _ _ 40", OTHER], discards="7 25 33").take(25)
    assert table.view(1).board.taken == 25
    assert table.discard().state.discards == (7, 33, 25)
    assert (table.mistakes, table.active) == ([0, 0], 1)


def test_a_placing_is_judged_against_every_face_up_card_not_only_its_neighbours():
    table = switch(["10 20 _ _ _ 40", OTHER], pile="7").take().place(3)
    feedback = table.view(0).feedback
    assert (feedback.culprits, feedback.solution) == ((10, 20), None)
    assert table.asked == {0: "place"}


def test_a_placing_that_leaves_no_room_is_still_right():
    table = switch(["10 _ _ _ 40", OTHER], pile="11").take().place(3)
    assert (table.row(0), table.mistakes, table.active) == ("10 _ _ 11 40", [0, 0], 1)


def test_after_a_second_wrong_placing_the_card_is_discarded():
    table = switch(["_ 10 _ 40 _", OTHER], pile="25").take().place(0).place(4)
    assert (table.row(0), table.state.discards) == ("_ 10 _ 40 _", (25,))
    assert table.view(0).feedback.solution == (2,)
    assert (table.mistakes, table.active) == ([1, 0], 1)


def test_a_wrong_placing_before_a_discard_still_counts_and_the_next_task_starts_afresh():
    table = switch(["_ 10 _ 40 _", OTHER], pile="25 26 27").take().place(0).discard()
    assert table.mistakes == [1, 0]
    table.take().discard().take().place(0)
    assert (table.mistakes, table.asked) == ([2, 0], {0: "place"})


@pytest.mark.parametrize(
    ("card", "position", "next_up"), [(34, 2, 0), (36, 4, 0), (21, 1, 0), (34, 1, 1), (33, 2, 1)]
)
def test_34_directly_beside_35_earns_another_turn(card, position, next_up):
    table = switch(["20 _ _ 35 _", OTHER], pile=str(card)).take().place(position)
    assert table.asked == {next_up: "take"}


def test_a_second_try_earns_the_extra_turn_too():
    assert switch(["_ 20 _ 35 _", OTHER], pile="34").take().place(0).place(2).active == 0


@pytest.mark.parametrize(
    ("position", "to", "row"),
    [(1, 2, "20 21 _ 30 _"), (1, 0, "_ 20 21 30 _"), (4, 3, "20 _ 21 _ 30")],
)
def test_a_shift_moves_a_face_down_card_and_takes_the_turn(position, to, row):
    table = switch(["20 _ 21 30 _", OTHER]).shift(position, to)
    assert (table.row(0), table.active) == (row, 1)


def test_a_shift_lets_20_blank_21_be_finished():
    table = switch(["20 _ 21", OTHER], pile="1 30", rounds=1).shift(1, to=2)
    assert table.take().discard().take().place(2).ranks == [1, 2]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Take(), "pile is empty"),
        (Take(8), "not a discard"),
        (Shift(0, 2), "face up"),
        (Shift(1, 1), "already there"),
        (Shift(1, 3), "no card at position 3"),
        (Shift(-2, 0), "no card at position -2"),
        (Place(1), "cannot “place”"),
        (Discard(), "cannot “discard”"),
    ],
)
def test_illegal_starts_of_a_turn(move, reason):
    switch(["20 _ 30", OTHER], discards="7").refuses(move, reason)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Place(0), "face up"),
        (Place(3), "no card at position 3"),
        (Place(-2), "no card at position -2"),
        (Take(), "cannot “take”"),
        (Shift(1, 0), "cannot “shift”"),
    ],
)
def test_illegal_moves_with_a_card_in_hand(move, reason):
    switch(["20 _ 30", OTHER], pile="25 26").take().refuses(move, reason)


def test_a_full_row_scores_15_and_the_others_their_longest_run_consecutive_or_not():
    rows = ["10 _ 30 40 41", "1 2 _ 9 22 47", "_ 5 _ 45 _"]
    assert switch(rows, pile="20").take().place(1).scores == [15, 3, 1]


def test_the_seat_after_the_last_starter_starts_a_new_round_whoever_won():
    table = switch(["10 _ 30", OTHER, OTHER], pile="11", discards="7", first=1).lay(active=0)
    table.take().place(1)
    assert (table.active, table.state.discards) == (2, ())
    assert table.asked == {0: "sort", 1: "sort", 2: "sort"}
    assert sorted(table.shuffle.made[0]) == list(range(1, 51))


@pytest.mark.parametrize(
    ("totals", "ranks"),
    [
        ((34, 48, 0), [None, None, None]),
        ((35, 48, 0), [1, 2, 3]),
        ((10, 49, 0), [2, 1, 3]),
        ((36, 49, 49), [1, 2, 2]),
        ((35, 49, 0), [1, 1, 3]),
    ],
)
def test_the_game_ends_at_50_and_the_highest_wins(totals, ranks):
    table = switch(["10 _ 30", OTHER, OTHER], pile="20", totals=totals)
    assert table.take().place(1).ranks == ranks
