import json
from random import Random

import msgspec
import pytest

from games.learner.levels import Level
from games.learner.workouts import workout_setup
from games.records import BrokenRecord, read_record, replay
from games.setups import Setup
from games.simulated import Child, play_game

QUESTIONS = [
    {"task": "sort", "cards": [72, 27, 31]},
    {"task": "claim", "low": 43, "high": 58, "hand": [12, 41, 50, 85]},
    {"task": "nearest", "drawn": "0.5", "hand": ["0.45", "0.6"]},
    {"task": "fit", "row": [12, None, 40, None], "card": 31},
    {"task": "say", "before": 47, "card": "6C"},
]
RIGHT = [
    {"move": "sort", "cards": [27, 31, 72]},
    {"move": "claim", "cards": [50]},
    {"move": "nearest", "card": "0.45"},
    {"move": "fit", "position": 1},
    {"move": "say", "total": 53},
]
WRONG = [
    {"move": "sort", "cards": [31, 72, 27]},
    {"move": "claim", "cards": []},
    {"move": "nearest", "card": "0.6"},
    {"move": "fit", "position": None},
    {"move": "say", "total": 43},
]


def replayed(game, moves, **changes):
    record = {"format": 1, "game": game, "players": ["A"], "first": 0, "shuffles": []}
    record |= {"questions": QUESTIONS, "moves": [{"seat": 0, **move} for move in moves], **changes}
    kept = {key: value for key, value in record.items() if value is not None}
    return msgspec.to_builtins(replay(read_record(json.dumps(kept).encode())))


def line(score, mistakes, finished=True):
    ranks = (1 if finished else None,)
    return {
        "finished": finished,
        "ranks": ranks,
        "scores": (score,),
        "mistakes": (mistakes,),
        "ranges": (),
    }


def test_a_check_up_gives_one_try():
    assert replayed("checkup", [*WRONG[:2], *RIGHT[2:]]) == line(3, 2)


def test_a_workout_gives_two_tries_and_scores_the_first():
    twice = [move for pair in zip(WRONG, [*RIGHT[:3], *WRONG[3:]], strict=True) for move in pair]
    assert replayed("workout", twice) == line(0, 5)
    assert replayed("workout", twice[:-1]) == line(0, 5, finished=False)
    assert replayed("workout", RIGHT) == line(5, 0)


def test_an_answer_with_help_is_neither_right_nor_a_mistake():
    helped = [WRONG[0] | {"hinted": True}, RIGHT[0], RIGHT[1] | {"hinted": True}]
    assert replayed("workout", [*helped, RIGHT[2] | {"by": "bot"}, *RIGHT[3:]]) == line(2, 0)


@pytest.mark.parametrize(
    ("moves", "changes", "cause"),
    [
        ([*RIGHT, RIGHT[0]], {}, "move 6: The game is over."),
        ([RIGHT[1]], {}, "move 1: You cannot “claim” now."),
        ([{"move": "sort", "cards": [27, 31]}], {}, "move 1: A sort must hold all"),
        ([*RIGHT[:3], {"move": "fit", "position": 0}], {}, "move 4: That card is face up."),
        ([], {"questions": None}, "needs “questions”"),
        ([], {"players": ["A", "B"]}, "for one player, not 2"),
        ([], {"questions": [{"task": "sort", "cards": [1]}]}, "Question 1 .* 2 to 10 cards"),
        ([], {"questions": [{"task": "sort", "cards": ["1/2", "2/4"]}]}, "one value"),
        ([], {"questions": [{"task": "sort", "cards": ["x", 2]}]}, "Question 1 .* a card such"),
        ([], {"questions": [{"task": "say", "before": 4, "card": "KH"}]}, "adds, subtracts"),
        ([], {"questions": [{"task": "fit", "row": [9, None, 2], "card": 5}]}, "do not rise"),
        ([], {"questions": [QUESTIONS[0], {"task": "draw"}]}, "Question 2 is not a question"),
    ],
)
def test_a_broken_record_names_its_cause(moves, changes, cause):
    with pytest.raises(BrokenRecord, match=cause):
        replayed("checkup", moves, **changes)


@pytest.mark.parametrize("setup", [Setup("checkup"), workout_setup(Level.TO_100)])
def test_the_record_of_chosen_questions_replays(setup):
    played = play_game(setup, {"A": Child(slip=0.3)}, Random(1))
    record = read_record(msgspec.json.encode(played))
    assert (record.shuffles, replay(record).finished) == ([], True)


def test_a_card_games_record_has_no_questions():
    record = play_game(Setup("cento"), {"A": Child(), "B": Child()}, Random(1))
    assert "questions" not in msgspec.to_builtins(record)
