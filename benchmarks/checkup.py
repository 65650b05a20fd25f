"""Print the tables of docs/checkup.md: how well a check-up finds levels and patterns."""

import argparse
from random import Random
from statistics import mean, median
from time import process_time

from benchmarks.bots import print_head, print_row
from benchmarks.diagnosis import ONE_WAY, percent
from games.alone import Answered
from games.decks import DECKS
from games.learner.checkup import next_question
from games.learner.checkup.other_decks import OF_ANY_NUMBERS, own_patterns
from games.learner.levels import Level
from games.options import Options
from games.patterns import Pattern
from games.simulated import AT_RANDOM, Child
from games.simulated.checkups import CheckupTrial, score_checkups

TARGETS = {"Usual": CheckupTrial()}
CHILDREN = {
    "Guesses on 60% of harder tasks": CheckupTrial(guess=0.6),
    "Slips: neighbours; nearest card; ±1": CheckupTrial(slipping=ONE_WAY),
    "Slips: wholly at random": CheckupTrial(slipping=AT_RANDOM),
    "Slips on 25% of tasks": CheckupTrial(slip=0.25),
    "Habit of 40%": CheckupTrial(habit=0.4),
    "Two patterns each": CheckupTrial(patterns=2),
    "Patterns at `to-100`": CheckupTrial(levels_with_a_pattern=(Level.TO_100,)),
    "Patterns at `to-20`": CheckupTrial(levels_with_a_pattern=(Level.TO_20,)),
    "`first-digit`": CheckupTrial(
        among=(Pattern.FIRST_DIGIT,), levels_with_a_pattern=(Level.TO_10000, Level.BEYOND)
    ),
}
NOT_YET = {"thousand": Level.TO_1000, "ten-thousand": Level.TO_10000}
"""With any other deck, a child who is not yet secure guesses at every task."""
OTHER_DECKS = {
    key: CheckupTrial(
        deck=key,
        levels=(NOT_YET.get(key, Level.TO_10), Level.BEYOND),
        levels_with_a_pattern=(Level.BEYOND,),
        among=(*own_patterns(deck), *OF_ANY_NUMBERS),
    )
    for key, deck in DECKS.items()
}
TABLES = {"Targets": TARGETS, "Children": CHILDREN, "Decks": OTHER_DECKS}
TIMED_CHILDREN = 10


def print_accuracy(title: str, children: int) -> None:
    judged = "Secure or not" if TABLES[title] is OTHER_DECKS else "True level"
    print_head(
        title, judged, "Found", "Of each", "Wrong label", "Questions", "Minutes", "Ends right"
    )
    for name, trial in TABLES[title].items():
        result = score_checkups(trial, children, Random(name))
        each = (f"{one} {percent(result.found[one], result.present[one])}" for one in trial.among)
        print_row(
            name,
            percent(result.judged[True], result.judged.total()),
            percent(result.found.total(), result.present.total()),
            ", ".join(each),
            f"{result.mislabelled / children:.1%}",
            f"{result.questions / children:.0f}",
            f"{mean(result.minutes):.1f} ({min(result.minutes):.1f}–{max(result.minutes):.1f})",
            percent(result.ended_rightly, children),
        )


def print_speed() -> None:
    """Before anything else, so that the longest includes the making of each table."""
    print_head("Choosing a question", "Median, ms", "Longest, ms")
    for deck in (None, *DECKS):
        random, times = Random(0), []
        for _ in range(TIMED_CHILDREN):
            answered: list[Answered] = []
            while True:
                start = process_time()
                posed = next_question(Options(deck=deck), answered, random)
                times.append(1000 * (process_time() - start))
                if posed is None:
                    break
                move = Child().answer(posed.question, random)
                answered.append(Answered(posed, posed.question.answer(move)))
        print_row(deck or "whole numbers", f"{median(times):.1f}", f"{max(times):.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=200, help="children a row (default 200)")
    parser.add_argument("--table", action="append", choices=TABLES, help="print only this table")
    arguments = parser.parse_args()
    if arguments.children < 2:
        parser.error("--children must be at least 2")
    if not arguments.table:
        print_speed()
    for title in arguments.table or TABLES:
        print_accuracy(title, arguments.children * (5 if TABLES[title] is TARGETS else 1))


if __name__ == "__main__":
    main()
