import pytest

from games.learner.level_games import setup_at
from games.learner.levels import Level
from games.options import deck_of
from games.registry import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_game_at_any_level_covers_any_table(game):
    for level in Level:
        for players in GAMES[game].players:
            setup = setup_at(level, game, players, together=True)
            setup.rules.check(players, setup.options)
            assert setup.options.together


def test_the_cards_go_beyond_the_level_only_as_far_as_the_deal_needs():
    def highest(level, players):
        return deck_of(setup_at(level, "cento", players).options).ends[1]

    assert [highest(level, 3) for level in Level] == [10, 20, 100, 1000, 10_000, 10_000]
    assert (highest(Level.TO_10, 4), highest(Level.TO_20, 6)) == (12, 20)
