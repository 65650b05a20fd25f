from itertools import islice
from random import Random

import pytest

from games.bots import LEVELS, choose
from games.moves import Claim, Discard, Draw, Place, Play, Say, Shift, Take
from games.options import Options
from games.presets import preset
from games.registry import GAMES
from games.simulation import play_out
from tests.games.tables import between, cento, hundred, switch

OTHER = "_ 5 _ 45 _"


def choices(table, level, seat=0):
    view = table.view(seat)
    return {choose(table.rules.key, level, view, Random(seed)) for seed in range(20)}


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_takes_over_on_a_second_try(level):
    claiming = cento(["17 70", "19 21 60"]).draw(position=1).play(17).claim(1, [60])
    assert choices(claiming, level, seat=1) == {Claim((19,))}
    assert choices(hundred("6S", total=98).play("6S").say(100), level) == {Say(104)}
    assert choices(switch(["_ 10 _ 40", OTHER], pile="25").take().place(0), level) == {Place(2)}


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_discards_a_card_that_has_no_place(level):
    assert choices(switch(["_ 10 _ 40", OTHER], pile="44").take(), level) == {Discard()}


@pytest.mark.parametrize("level", ["gentle", "strong"])
def test_a_bot_shifts_to_finish_a_row(level):
    table = switch(["20 _ 21", OTHER], pile="1 2 3", discards="30")
    assert choices(table, level) == {Shift(1, 2)}


def test_the_strong_bot_takes_the_discard_that_earns_another_turn():
    table = switch(["10 _ _ 40", OTHER], pile="1", discards="25 39")
    assert choices(table, "strong") == {Take(39)}
    assert choices(table.take(39), "strong") == {Place(2)}


def test_the_strong_bot_draws_near_its_own_cards_and_plays_the_closest():
    table = cento(["80 97", "3 20 40 60 95"])
    assert choices(table, "strong") == {Draw(1, 4)}
    assert choices(table.draw(position=4), "strong") == {Play(97)}


def test_the_strong_bot_does_not_help_the_leader_in_between():
    table = between(["50 60", "10 20", "30 40"], totals=(5, 0, 12))
    assert {move.source for move in choices(table, "strong")} == {2}


def test_bots_stay_under_100_and_the_strong_one_keeps_its_safe_cards():
    table = hundred("9S 3S KS", total=95)
    assert choices(table, "gentle") == {Play("3S"), Play("KS")}
    assert choices(table, "strong") == {Play("3S")}


def test_a_seat_with_nothing_to_do_has_no_move():
    with pytest.raises(ValueError, match="nothing to do"):
        choices(hundred("9S"), "gentle", seat=1)


@pytest.mark.parametrize("level", ["gentle", "strong"])
@pytest.mark.parametrize("players", [2, 4, 9])
def test_bots_finish_switch_with_a_pile_of_one_card(level, players):
    options = Options(highest=players * 10 + 1, rounds=1)
    for seed in range(5):
        moves = play_out(GAMES["switch"], options, [level] * players, 0, Random(seed))
        assert list(islice(moves, 60 * players))[-1].state.finished


@pytest.mark.parametrize("game", GAMES)
def test_the_strong_bot_wins_more_than_its_share_against_gentle_ones(game):
    options, random = preset(game, "short", 3).options, Random(0)
    games = [
        list(play_out(GAMES[game], options, ["strong", "gentle", "gentle"], number % 3, random))
        for number in range(150)
    ]
    ranks = [moves[-1].state.ranks for moves in games]
    assert sum((rank[0] == 1) / rank.count(1) for rank in ranks) > 0.42 * len(games)
