"""“Did it work?” for simulated children who drop, halve or keep a pattern. See docs/reports.md."""

import argparse
from collections import Counter, defaultdict
from random import Random

from msgspec.structs import replace

from games.learner.workouts import workout_setup
from games.options import Options
from games.patterns import Pattern, Summary, diagnose, named, practice_setup
from games.patterns.outcome import Outcome, outcome
from games.patterns.with_support import Answers
from games.setups import Setup
from games.simulated import Child
from games.simulated.trials import DECK_PATTERNS, USUAL_PATTERNS, Trial, play_together

HABITS = {"Drop it": 0.0, "Halve it": 0.3, "Keep it": 0.6}
OUTCOMES: dict[Outcome, str] = {"gone": "Gone", "there": "Still there", "unclear": "Too little"}
PLAYERS = 4
DECKS: dict[Pattern, str | None] = dict.fromkeys(USUAL_PATTERNS) | {
    pattern: deck for deck, patterns in reversed(DECK_PATTERNS.items()) for pattern in patterns
}


def alone(child: Child, setup: Setup, random: Random) -> list[Summary]:
    return play_together([child], [setup], random)[0]


def found_out(pattern: Pattern, count: int, random: Random) -> list[tuple[Child, list[Summary]]]:
    """Of so many children with the pattern, those whose check-up named it, each with that."""
    trial = Trial(patterns=(1,), among=(pattern,))
    checkup = Setup("checkup", Options(deck=DECKS[pattern]))
    children = (trial.child(random) for _ in range(count))
    checked = ((child, alone(child, checkup, random)) for child in children)
    return [(child, before) for child, before in checked if pattern in named(before)]


def lesson(
    pattern: Pattern, children: list[Child], minutes: int, random: Random
) -> list[list[Summary]]:
    """Each child's workout, and then their games at one table."""
    game = practice_setup(pattern, PLAYERS + 1, DECKS[pattern]).with_together(True)
    played = play_together(children, [game], random, minutes)
    workout = workout_setup(pattern, DECKS[pattern])
    return [alone(it, workout, random) + games for it, games in zip(children, played, strict=True)]


def judge(pattern: Pattern, before: list[Summary], after: list[Summary]) -> Outcome:
    verdict = diagnose(before + after).get(pattern)
    return outcome(pattern, verdict and verdict.status, [Answers(game, game) for game in after])


def share(found: Counter[Outcome], which: Outcome) -> str:
    return f"{found[which] / found.total():.1%}" if found else "–"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=100, help="with each pattern")
    parser.add_argument("--minutes", type=int, default=15, help="of the game")
    arguments, random = parser.parse_args(), Random(0)
    found: dict[str, dict[Pattern, Counter[Outcome]]] = defaultdict(lambda: defaultdict(Counter))
    for pattern in Pattern:
        waiting = found_out(pattern, arguments.children, random)
        for start in range(0, len(waiting) - PLAYERS + 1, PLAYERS):
            table = waiting[start : start + PLAYERS]
            for label, habit in HABITS.items():
                children = [replace(child, habit=habit) for child, _before in table]
                played = lesson(pattern, children, arguments.minutes, random)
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
