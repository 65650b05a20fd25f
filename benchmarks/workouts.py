"""How long simulated children take over each workout, and how they do. See docs/workouts.md."""

import argparse
from random import Random
from statistics import mean, quantiles
from time import process_time
from typing import NamedTuple

from games.alone import Answered
from games.learner.workouts import AIMS, Aim, next_question, workout_setup
from games.length import SECONDS, SECONDS_A_SORTED_CARD, SECONDS_AFTER_A_TURN
from games.moves import Sort
from games.patterns import Pattern
from games.simulated import Child

# Assumptions, as those of `games.length` are.
SECONDS_FOR_THE_EXAMPLE = 75
SECONDS_FOR_HELP = 5
SECONDS_FOR_AN_EXPLANATION = 10
HALF_WAY = 0.3
"""How often a child who is learning still follows the pattern, or guesses."""


class Run(NamedTuple):
    answered: list[Answered]
    choosing: list[float]
    """The CPU seconds that each question took to choose."""


def children(aim: Aim) -> list[Child]:
    """One who has learnt nothing, one who is learning, and one who has learnt."""
    if isinstance(aim, Pattern):
        return [Child((aim,)), Child((aim,), habit=HALF_WAY), Child()]
    return [Child(level=aim), Child(level=aim, guess=HALF_WAY), Child()]


def work(aim: Aim, child: Child, random: Random) -> Run:
    options, run = workout_setup(aim).options, Run([], [])
    while True:
        started = process_time()
        posed = next_question(options, run.answered, random)
        if posed is None:
            return run
        run.choosing.append(process_time() - started)
        answer = posed.question.answer(child.answer(posed.question, random))
        run.answered.append(Answered(posed, answer, hinted=posed.help is not None))


def seconds(one: Answered) -> float:
    move = one.posed.question.right_move()
    a_try = SECONDS[type(move)]
    if isinstance(move, Sort):
        a_try += SECONDS_A_SORTED_CARD * len(move.cards)
    again = 0 if one.answer.right else SECONDS_FOR_AN_EXPLANATION + a_try
    return a_try + again + SECONDS_FOR_HELP * one.hinted + SECONDS_AFTER_A_TURN


def cell(runs: list[Run]) -> str:
    minutes = mean(SECONDS_FOR_THE_EXAMPLE + sum(map(seconds, run.answered)) for run in runs) / 60
    right = mean(one.answer.right for run in runs for one in run.answered if one.unaided)
    return f"{right:.0%}, {minutes:.1f} min"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=100, help="for each cell; default: 100")
    count, random = parser.parse_args().children, Random(0)
    choosing = []
    print("| Aim | Has learnt nothing | Is learning | Has learnt |\n|---|---|---|---|")
    for key, aim in AIMS.items():
        cells = [[work(aim, child, random) for _ in range(count)] for child in children(aim)]
        print(f"| `{key}` | {' | '.join(map(cell, cells))} |")
        choosing += [1000 * took for runs in cells for run in runs for took in run.choosing]
    slow = quantiles(choosing, n=100)[-1]
    print(f"\nChoosing a question: {mean(choosing):.2f} ms of CPU, and 99% within {slow:.2f} ms")


if __name__ == "__main__":
    main()
