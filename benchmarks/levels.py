"""How well the level model foretells real children's answers. See docs/levels.md."""

import argparse
import csv
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import exp, log, sqrt
from pathlib import Path
from statistics import stdev

from games.learner.accounts import FITTED, Fitted
from games.learner.difficulty import Comparison
from games.learner.model import Learner
from games.tasks import SortAnswer

COLUMNS = ("child", "left", "right", "correct")
FOLDS = 5
COMPARISONS: tuple[Comparison, ...] = ("longer", "longer-but-lower", "misleading", "rearranged")
STEPS = (1, 0.5)
"""The fit starts with every number at 0, and moves one at a time by these."""
LEAST_GAIN = 0.5
"""In nats, over all the children. A step that gains less is noise."""

Child = Sequence[SortAnswer]
Point = tuple[float, ...]
"""The difficulty of each of `COMPARISONS`, then the log odds of each level against the last."""


def read(path: Path) -> list[Child]:
    """Each row is a sort of two cards. Raises ValueError, with the line."""
    children = defaultdict(list)
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file)
        if missing := [name for name in COLUMNS if name not in (rows.fieldnames or ())]:
            raise ValueError(f"line 1 lacks the columns {', '.join(missing)}, with commas between")
        for row in rows:
            try:
                cards = int(row["left"]), int(row["right"])
                wrong = ("1", "0").index(row["correct"].strip())
            except (AttributeError, TypeError, ValueError):
                text = f"line {rows.line_num} needs two whole numbers, and 1 or 0 for correct"
                raise ValueError(text) from None
            if cards[0] == cards[1]:
                raise ValueError(f"line {rows.line_num} has the same number twice")
            laid = tuple(sorted(cards, reverse=bool(wrong)))
            children[row["child"].strip()].append(SortAnswer((), cards, laid))
    if len(children) < FOLDS:
        raise ValueError(f"it has fewer than {FOLDS} children")
    return list(children.values())


def model_loss(child: Child, fitted: Fitted) -> float:
    learner, loss = Learner(fitted=fitted), 0.0
    for answer in child:
        loss += _surprise(learner.chance(answer), answer)
        learner = learner.after([answer])
    return loss


def running_share_loss(child: Child) -> float:
    right, loss = 3, 0.0
    for answers, answer in enumerate(child, start=4):
        loss += _surprise(right / answers, answer)
        right += answer.right
    return loss


def _surprise(chance: float, answer: SortAnswer) -> float:
    return -log(chance if answer.right else 1 - chance)


def numbers_at(point: Point) -> Fitted:
    odds = [exp(each) for each in (*point[len(COMPARISONS) :], 0)]
    comparisons = dict(zip(COMPARISONS, point, strict=False))
    comparisons["plain"] = 0
    return Fitted(comparisons, tuple(each / sum(odds) for each in odds))


class Fitter:
    def __init__(self, children: Sequence[Child]) -> None:
        self._children = children
        # The folds mostly try the same points.
        self.losses = cache(self._losses)

    def _losses(self, point: Point) -> list[float]:
        fitted = numbers_at(point)
        return [model_loss(child, fitted) for child in self._children]

    def fit(self, among: Sequence[int]) -> Point:
        def loss(point: Point) -> float:
            return sum(map(self.losses(point).__getitem__, among))

        best: Point = (0,) * (len(COMPARISONS) + len(FITTED.levels) - 1)
        for step in STEPS:
            start = None
            while start != best:
                start = best
                for at in range(len(best)):
                    for move in (step, -step):
                        while loss(tried := _moved(best, at, move)) < loss(best) - LEAST_GAIN:
                            best = tried
        return best

    def held_out(self) -> list[float]:
        """Each child's loss, with numbers fitted to the children of the other folds."""
        everyone = range(len(self._children))
        fits = [self.fit([n for n in everyone if n % FOLDS != fold]) for fold in range(FOLDS)]
        return [self.losses(fits[n % FOLDS])[n] for n in everyone]


def _moved(point: Point, at: int, by: float) -> Point:
    return *point[:at], point[at] + by, *point[at + 1 :]


def row(label: str, losses: Sequence[float], baseline: Sequence[float], answers: int) -> str:
    """The standard error counts each child once, since one child's answers go together."""
    ratio = sum(losses) / sum(baseline)
    spread = stdev(own - ratio * base for own, base in zip(losses, baseline, strict=True))
    error = spread * sqrt(len(losses)) / sum(baseline)
    return f"| {label} | {sum(losses) / answers:.4f} | {1 - ratio:.1%} | {error:.1%} |"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, help=f"a CSV file with {', '.join(COLUMNS)}")
    parser.add_argument(
        "--fit", action="store_true", help="also fit and cross-validate, which takes minutes"
    )
    options = parser.parse_args(arguments)
    try:
        children = read(options.path)
    except (OSError, ValueError, csv.Error) as error:
        parser.exit(1, f"{options.path}: {error}\n")
    baseline, answers = list(map(running_share_loss, children)), sum(map(len, children))
    print(f"{len(children)} children, {answers} answers\n")
    print("| Forecast | Log loss | Below the running share | Standard error |\n|---|---|---|---|")
    print(f"| Running share, started at 3 of 4 | {sum(baseline) / answers:.4f} | | |")
    losses = [model_loss(child, FITTED) for child in children]
    print(row("The model as shipped", losses, baseline, answers))
    if options.fit:
        fitter = Fitter(children)
        print(row("The model, fitted to other children", fitter.held_out(), baseline, answers))
        print(f"\nFitted to them all: {numbers_at(fitter.fit(range(len(children))))}")


if __name__ == "__main__":
    main()
