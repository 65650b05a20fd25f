"""Whole games between simulated children, through the real rules."""

from collections.abc import Mapping
from random import Random

from games.chance import RandomShuffler
from games.moves import Mover
from games.records import FORMAT, Record, write_move
from games.setups import Setup
from games.simulated.child import Child

MOST_MOVES = 20_000
"""A table where nobody ever answers rightly might never finish."""


def play_game(setup: Setup, children: Mapping[str, Child], random: Random) -> Record:
    """One game, with the children seated in the order given, under their names."""
    rules, seated = setup.rules, list(children.values())
    shuffle = RandomShuffler(random)
    first = random.randrange(len(seated))
    state = rules.start(len(seated), first, setup.options, shuffle)
    moves = []
    for _ in range(MOST_MOVES):
        if state.finished:
            break
        mover = Mover(min(rules.asked(state)))
        move = seated[mover.seat].move(rules.key, rules.view(state, mover.seat), random)
        state = rules.apply(state, mover, move, shuffle).state
        moves.append(write_move(mover, move))
    return Record(
        format=FORMAT,
        game=rules.key,
        players=list(children),
        first=first,
        options=setup.options,
        shuffles=shuffle.made,
        moves=moves,
    )
