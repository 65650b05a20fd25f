"""“Did it work?” for simulated children who drop, halve or keep a pattern. See docs/reports.md."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from games.learner.workouts import workout_setup
from games.patterns import Pattern, Summary, diagnose, named, practice_setup
from games.patterns.outcome import Outcome, deck_to_clear, outcome
from games.patterns.with_support import Answers
from games.setups import Setup
from games.simulated import Child
from games.simulated.trials import DECK_PATTERNS, Trial, play_together

HABITS = {"Drop it": 0.0, "Halve it": 0.3, "Keep it": 0.6}
OUTCOMES: dict[Outcome, str] = {"gone": "Gone", "there": "Still there", "unclear": "Too little"}
PLAYERS = 4
CHECKED_WITH = {
    pattern: deck
    for deck in ("negative", "decimals", "fractions")
    for pattern in DECK_PATTERNS[deck]
}
"""The other patterns get the check-up on whole numbers."""

Checked = tuple[Child, list[Summary]]


def alone(child: Child, setup: Setup, random: Random) -> list[Summary]:
    return play_together([child], [setup], random)[0]


def tables(pattern: Pattern, count: int, random: Random) -> Iterator[tuple[str, list[Checked]]]:
    """Of so many children with the pattern, those whose check-up named it, at full tables.

    Each table has the deck that the suggested lesson would give it.
    """
    trial, checked_with = Trial(patterns=(1,), among=(pattern,)), CHECKED_WITH.get(pattern, "")
    waiting = defaultdict(list)
    for _ in range(count):
        child = trial.child(random)
        before = alone(child, Setup("checkup").with_deck(checked_with), random)
        if pattern in named(before):
            deck = deck_to_clear(pattern, checked_with, before[0].tallies[pattern].stage)
            waiting[deck].append((child, before))
            if len(waiting[deck]) == PLAYERS:
                yield deck, waiting.pop(deck)


def lesson(
    pattern: Pattern, deck: str, children: list[Child], minutes: int, random: Random
) -> list[list[Summary]]:
    """Each child's workout, and then their games at one table."""
    game = practice_setup(pattern, PLAYERS + 1, deck).with_together(True)
    played = play_together(children, [game], random, minutes)
    workout = workout_setup(pattern, deck)
    return [alone(it, workout, random) + games for it, games in zip(children, played, strict=True)]


def judge(pattern: Pattern, before: list[Summary], after: list[Summary]) -> Outcome:
    verdict = diagnose(before + after).get(pattern)
    return outcome(
        pattern, verdict.status if verdict else None, [Answers(game, game) for game in after]
    )


def share(found: Counter[Outcome], which: Outcome) -> str:
    return f"{found[which] / found.total():.1%}" if found else "–"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=50, help="with each pattern")
    parser.add_argument("--minutes", type=int, default=15, help="of the game")
    arguments, random = parser.parse_args(), Random(0)
    found: dict[str, dict[Pattern, Counter[Outcome]]] = defaultdict(lambda: defaultdict(Counter))
    for pattern in Pattern:
        for deck, table in tables(pattern, arguments.children, random):
            for label, habit in HABITS.items():
                children = [replace(child, habit=habit) for child, _before in table]
                played = lesson(pattern, deck, children, arguments.minutes, random)
                for (_child, before), after in zip(table, played, strict=True):
                    found[label][pattern][judge(pattern, before, after)] += 1

    print(f"| They | Children | {' | '.join(OUTCOMES.values())} |\n|---|---|---|---|---|")
    for label, by_pattern in found.items():
        total = sum(by_pattern.values(), Counter[Outcome]())
        print(f"| {label} | {total.total()} | {' | '.join(share(total, it) for it in OUTCOMES)} |")
    print(f"\n| Gone | {' | '.join(HABITS)} |\n|---|---|---|---|")
    for pattern in Pattern:
        print(f"| {pattern} | {' | '.join(share(found[it][pattern], 'gone') for it in HABITS)} |")


if __name__ == "__main__":
    main()
