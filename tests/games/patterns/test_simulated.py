from random import Random

import msgspec
import pytest

from games.learner.levels import Level
from games.options import Options
from games.patterns import Pattern, answers_by_seat, could_show, fits, practice_setup
from games.presets import preset
from games.records import read_record, replay
from games.registry import GAMES
from games.setups import Setup
from games.simulated import AT_RANDOM, Child, play_game
from games.simulated.trials import USUAL_GAMES, Trial, any_manner


def attempts(child, setups):
    random, table = Random(0), dict.fromkeys("ABCD", child)
    games = [answers_by_seat(play_game(setup, table, random)) for setup in setups]
    return [answer for game in games for seat in game for answer in seat]


@pytest.mark.parametrize("game", GAMES)
def test_any_children_play_a_whole_game_that_replays(game):
    random = Random(0)
    table = {name: Trial(patterns=(3,)).child(random) for name in "ABC"}
    table["D"] = Child(slip=1, slipping=AT_RANDOM)
    record = play_game(preset(game, "short", 4), table, random)
    assert replay(read_record(msgspec.json.encode(record))).finished


def test_a_child_can_be_stored():
    child = Child((Pattern.NO_CARRY,), manner=any_manner(Random(0)), slipping=AT_RANDOM)
    assert msgspec.json.decode(msgspec.json.encode(child), type=Child) == child


@pytest.mark.parametrize("pattern", Pattern)
def test_every_mistake_of_a_child_who_never_slips_fits_their_pattern(pattern):
    deck = practice_setup(pattern, 4).options.deck
    games = [Setup("cento", Options(deck=deck))] * 2 if deck else USUAL_GAMES
    setups = (*games, Setup("switch", Options(rounds=1, deck=deck)))
    answers = attempts(Child((pattern,), slip=0), setups)
    mistakes = [answer for answer in answers if not answer.right and could_show(pattern, answer)]
    assert len(mistakes) >= 5
    assert all(fits(pattern, answer) for answer in mistakes)


def test_habits_and_slips_come_at_their_rates():
    setups = [Setup("hundred")] * 6
    habit = attempts(Child((Pattern.OFF_BY_ONE,), slip=0), setups)
    followed = [not answer.right for answer in habit if could_show(Pattern.OFF_BY_ONE, answer)]
    assert sum(followed) / len(followed) == pytest.approx(0.6, abs=0.05)
    slipped = [not answer.right for answer in attempts(Child(), setups)]
    assert sum(slipped) / len(slipped) == pytest.approx(0.1, abs=0.03)


@pytest.mark.parametrize("game", ["cento", "between", "switch", "hundred"])
def test_a_child_mostly_guesses_with_numbers_beyond_their_level(game):
    children = {
        "beginner": Child(slip=0, level=Level.TO_10),
        "secure": Child(slip=0, level=Level.TO_1000),
        "without a level": Child(slip=0),
    }
    record = play_game(Setup(game), children, Random(1))
    beginner, *others = (
        [answer.right for answer in answers if answer.telling and answer.skill]
        for answers in answers_by_seat(record)
    )
    assert sum(beginner) < 0.7 * len(beginner)
    assert all(sum(right) > 0.9 * len(right) for right in others)
