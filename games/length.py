"""How long a table of children takes over a set-up, estimated by letting gentle bots play it."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from msgspec import Struct

from games.bots import Level
from games.moves import Claim, Discard, Draw, Move, Place, Play, Say, Shift, Sort, Spread, Take
from games.rules import View
from games.setups import Setup, next_starter
from games.simulation import BotMove, play_out

# Every time below is an assumption. None was measured with children.
SECONDS: dict[type, float] = {
    Sort: 4,
    Draw: 6,
    Play: 8,
    Claim: 12,
    Spread: 15,
    Take: 6,
    Place: 9,
    Discard: 6,
    Shift: 12,
    Say: 9,
}
SECONDS_FOR_OTHER_MOVES = 8
SECONDS_A_SORTED_CARD = 3
SECONDS_AFTER_A_TURN = 2
SECONDS_FOR_A_DEAL = 15
PACES = (0.8, 1, 1.25)
"""A quick, a usual and a slow table."""

MOST_MOVES = 4_000
MOST_RUNS = 60
LEAST_PROGRESS = 1e-6


class Length(Struct, frozen=True):
    minutes: int
    """The median."""
    shortest: int
    """One table in ten is quicker."""
    longest: int
    """One table in ten is slower."""
    turns: int
    """The median, of all seats together."""


class _Run(NamedTuple):
    seconds: float
    turns: float
    moves: int


@lru_cache(maxsize=1024)
def expected_length(
    setup: Setup,
    players: int,
    most_moves: int = MOST_MOVES,
    rest: Callable[[], object] = lambda: None,
) -> Length:
    """Simulates `most_moves` at most, calling `rest` after each. Raises BadSetup."""
    random = Random(0)
    runs: list[_Run] = []
    left = most_moves
    while left > 0 and len(runs) < MOST_RUNS:
        run = _run(setup, players, random, left, rest)
        left -= run.moves
        # A run that was cut short is only a guess, so it counts when there is nothing better.
        if left > 0 or not runs:
            runs.append(run)
    minutes = [run.seconds * pace / 60 for run in runs for pace in PACES]
    tenths = [max(1, round(cut)) for cut in quantiles(minutes, n=10, method="inclusive")]
    return Length(tenths[4], tenths[0], tenths[8], round(median(run.turns for run in runs)))


def _run(
    setup: Setup, players: int, random: Random, most_moves: int, rest: Callable[[], object]
) -> _Run:
    """One table's games, until everyone has had their turns. Scaled up if the moves run out."""
    levels: tuple[Level, ...] = ("gentle",)
    turns = [0] * players
    seconds, moves, first = 0.0, 0, 0
    while True:
        game = play_out(setup.rules, setup.options, levels * players, first, random)
        played = []
        for move in islice(game, most_moves - moves):
            played.append(move)
            rest()
        state = played[-1].state
        moves += len(played)
        seconds += _game_seconds(played)
        turns = [before + more for before, more in zip(turns, state.turns, strict=True)]
        done = min(1, min(turns) / setup.min_turns) if setup.min_turns else 1
        if moves == most_moves or done == 1:
            done = max(LEAST_PROGRESS, min(done, setup.rules.progress(state)))
            return _Run(seconds / done, sum(turns) / done, moves)
        first = next_starter(first, turns)


def _game_seconds(played: list[BotMove]) -> float:
    seconds: float = SECONDS_FOR_A_DEAL + SECONDS_AFTER_A_TURN * sum(played[-1].state.turns)
    busy: defaultdict[int | None, float] = defaultdict(float)
    for view, move, _state in played:
        busy[view.seat] += _move_seconds(move, view)
        # Seats that are asked together answer together, so only the slowest of them counts.
        if len(view.waiting) == 1:
            seconds += max(busy.values())
            busy.clear()
    return seconds


def _move_seconds(move: Move, view: View) -> float:
    seconds = SECONDS.get(type(move), SECONDS_FOR_OTHER_MOVES)
    if isinstance(move, Sort):
        seconds += SECONDS_A_SORTED_CARD * len(getattr(view.board, "loose", move.cards))
    return seconds
