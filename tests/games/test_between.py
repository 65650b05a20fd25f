import pytest

from games.moves import Draw
from tests.games.tables import between


def play_last_card(table):
    """The active player draws the next seat's smallest card, and plays their only one."""
    source = (table.active + 1) % len(table.ranks)
    return table.draw(0, source).play(table.hand(table.active)[0]).nobody_claims()


def test_the_active_player_draws_from_any_other_player():
    table = between(["17 70", "21 60", "20 90"])
    table.refuses(Draw(0, 0), "cannot draw")
    assert table.draw(position=1, source=2).view(1).board.drawn.card == 90


def test_claimed_cards_are_put_aside_unseen_and_nobody_sorts_again():
    table = between(["17 70", "21 60", "19 20 90"]).draw(0, source=1).play(17)
    table.claim(1, []).claim(2, [19, 20])
    assert (table.hand(0), table.hand(2)) == ([70], [90])
    assert table.view(0).board.past.given[2] == (None, None)
    assert table.asked == {1: "draw"}


def test_the_turn_in_which_someone_runs_out_is_played_to_its_end():
    table = between(["17 70 71", "21", "19 20 90"]).draw(0, source=1).play(17)
    assert table.asked == {2: "claim"}
    assert table.claim(2, [19, 20]).scores == [2, 0, 1]


def test_whoever_got_most_points_in_the_round_starts_the_next_with_a_new_shuffle():
    table = play_last_card(between(["10", "11 60", "70 80 90"], totals=(9, 9, 0), hand_size=5))
    assert table.scores == [9, 10, 3]
    assert table.active == 2
    assert table.asked == {0: "sort", 1: "sort", 2: "sort"}
    [deck] = table.shuffle.made
    assert sorted(deck) == list(range(1, 101))
    assert list(table.view(1).board.loose) == deck[5:10]


def test_a_tie_for_the_start_goes_clockwise_from_the_last_starter():
    table = between(["60 70", "80 90", "10", "11 50"], first=2)
    assert play_last_card(table).scores == [2, 2, 0, 1]
    assert table.active == 0


def test_the_last_starter_keeps_the_start_in_a_tie():
    table = between(["60 70", "80 90", "10", "11 50"], first=1).lay(active=2)
    assert play_last_card(table).active == 1


@pytest.mark.parametrize(("before", "ranks"), [(17, [None] * 3), (18, [1, 2, 3])])
def test_the_game_ends_when_anyone_reaches_20(before, ranks):
    table = between(["10", "11 60", "70 80"], totals=(4, 4, before))
    assert play_last_card(table).ranks == ranks


def test_fewest_points_wins_and_ties_share_the_win():
    table = between(["10", "11 60", "70 80"], totals=(5, 4, 19))
    assert (play_last_card(table).scores, table.ranks) == ([5, 5, 21], [1, 1, 3])


@pytest.mark.parametrize("options", [{"rounds": 1}, {"target": 2}, {"target": 2, "rounds": 5}])
def test_house_rules_end_the_game_sooner(options):
    table = play_last_card(between(["10", "11 60", "70 80"], **options))
    assert table.ranks == [1, 2, 3]
    assert table.shuffle.made == []
