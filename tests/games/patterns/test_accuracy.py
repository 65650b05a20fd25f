"""The targets, on samples small enough for every run. `benchmarks.diagnosis` has large ones."""

from random import Random

import pytest

from games.patterns import Pattern
from games.simulated import AT_RANDOM, Slipping
from games.simulated.trials import USUAL_GAMES, Trial, score

LOOKALIKES = Slipping(("neighbours",), ("nearest", "missed"), ("one", "ten"))


def test_most_patterns_are_found_and_few_children_are_mislabelled():
    result = score(Trial(patterns=(0, 1, 1, 2)), 200, Random(0))
    assert result.found.total() >= 0.9 * result.present.total()
    for pattern in Pattern:
        assert result.found[pattern] >= 0.75 * result.present[pattern] > 0
    assert result.mislabelled <= 0.03 * result.children


@pytest.mark.parametrize(
    "trial",
    [
        Trial(games=USUAL_GAMES * 2, slip=0.25, slipping=LOOKALIKES),
        Trial(slip=1, slipping=AT_RANDOM, patterns=(0,)),
        Trial(slip=0.9, patterns=(0,)),
    ],
    ids=["careless", "at random", "nearly always wrong"],
)
def test_slips_are_seldom_taken_for_a_pattern(trial):
    result = score(trial, 100, Random(0))
    assert result.mislabelled <= 0.03 * result.children
