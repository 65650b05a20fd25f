"""Whole games between simulated children, through the real rules."""

from collections.abc import Mapping
from math import inf
from random import Random

from games.learner.asking import Asker
from games.length import Stopwatch
from games.moves import Mover
from games.records import FORMAT, Record, questions_of, write_move
from games.setups import Setup
from games.simulated.child import Child

MOST_MOVES = 20_000
"""A table where nobody ever answers rightly might never finish."""


def play_game(setup: Setup, children: Mapping[str, Child], random: Random) -> Record:
    """One game, with the children seated in the order given, under their names."""
    return _play(setup, children, random, Stopwatch(), inf)


def play_for(
    minutes: float, setup: Setup, children: Mapping[str, Child], random: Random
) -> list[Record]:
    """Game after game, by the assumed times. The last stops where the time runs out."""
    watch = Stopwatch()
    records = []
    while watch.seconds < 60 * minutes:
        records.append(_play(setup, children, random, watch, 60 * minutes))
    return records


def _play(
    setup: Setup, children: Mapping[str, Child], random: Random, watch: Stopwatch, seconds: float
) -> Record:
    rules, seated = setup.rules, list(children.values())
    shuffle = Asker(random)
    first = random.randrange(len(seated))
    state = rules.start(len(seated), first, setup.options, shuffle)
    watch.deal()
    moves = []
    for _ in range(MOST_MOVES):
        if state.finished or watch.seconds >= seconds:
            break
        mover = Mover(seat := min(rules.asked(state)), hinted=state.helps(seat))
        view = rules.view(state, mover.seat)
        move = seated[mover.seat].move(rules.key, view, random)
        state = rules.apply(state, mover, move, shuffle).state
        watch.move(view, move, state)
        moves.append(write_move(mover, move))
    return Record(
        format=FORMAT,
        game=rules.key,
        players=list(children),
        first=first,
        options=setup.options,
        shuffles=shuffle.made,
        moves=moves,
        questions=questions_of(state),
    )
