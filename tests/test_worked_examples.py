"""The screen's worked examples, on every question that a course may send as one."""

import json
import re
import subprocess
from fractions import Fraction
from pathlib import Path

import msgspec
import pytest
from deno import find_deno_bin

from games.learner.workouts import AIMS, course_of, workout_setup
from games.playing_cards import effect
from games.questions import SayQuestion

MOST_TAPS = 13


def as_sent(options, example):
    effects = {example.card: effect(example.card)} if isinstance(example, SayQuestion) else {}
    return msgspec.to_builtins({"options": options, "example": example, "effects": effects})


BOARDS = [
    as_sent(workout_setup(aim, deck).options, example)
    for aim in AIMS.values()
    for deck, material in course_of(aim).materials.items()
    for example in material.examples
]


@pytest.fixture(scope="module")
def worked():
    """For each board, its steps twice over: with the first choice tried first, and the last."""
    script = Path(__file__).parent / "js" / "work_examples.js"
    command = [find_deno_bin(), "run", "--allow-read", script]
    asked = json.dumps(BOARDS).encode()
    done = subprocess.run(command, input=asked, stdout=subprocess.PIPE, check=True)
    return list(zip(BOARDS, json.loads(done.stdout), strict=True))


def test_each_has_three_to_six_steps_that_take_a_few_taps_and_end_in_a_reply(worked):
    for board, steps in worked:
        assert 3 <= len(steps) / 2 <= 6, board
        assert all(1 <= step["taps"] <= MOST_TAPS and step["reply"] for step in steps), board


def test_no_value_is_missing_from_a_sentence_or_a_picture(worked):
    for board, steps in worked:
        for step in steps:
            assert not re.search(r"undefined|NaN|Infinity|%\(", step["drawn"]), (
                board,
                step["prompt"],
            )


def test_the_card_that_is_accepted_as_the_smaller_is(worked):
    pairs = [step["order"] for _board, steps in worked for step in steps if step["order"]]
    values = [[Fraction(card.replace("−", "-")) for card in pair] for pair in pairs]
    assert len(values) > len(BOARDS)
    assert all(small < large for small, large in values)
