from random import Random

import pytest
from msgspec.structs import asdict

from games.patterns import ADVICE, Pattern, practice_setup
from games.simulated import Child
from games.simulated.trials import play_together


@pytest.mark.parametrize("pattern", Pattern)
def test_only_the_sentences_about_a_child_take_a_name_and_they_say_may_be(pattern):
    texts = asdict(ADVICE[pattern])
    assert [field for field, text in texts.items() if "%" in text] == ["may_be", "for_parents"]
    assert "Ada may be" in texts["may_be"] % {"name": "Ada"}
    assert "Ada may be" in texts["for_parents"] % {"name": "Ada"}


@pytest.mark.parametrize("pattern", Pattern)
def test_a_practice_game_can_be_dealt_at_every_table(pattern):
    for players in range(1, 11):
        setup = practice_setup(pattern, players)
        seats = max(players, setup.rules.players[0])
        assert not setup.rules.start(seats, 0, setup.options, tuple).finished


@pytest.mark.parametrize("pattern", Pattern)
def test_a_practice_game_tests_its_pattern(pattern):
    table = play_together([Child()] * 4, [practice_setup(pattern, 4)] * 2, Random(0))
    for games in table:
        assert sum(game.tallies[pattern].chances for game in games if pattern in game.tallies) >= 6
