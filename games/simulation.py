"""Games played out by bots."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from games.bots import Level, choose
from games.chance import RandomShuffler
from games.moves import Move, Mover
from games.options import Options
from games.rules import Rules, State, View


class BotMove(NamedTuple):
    view: View
    """What the bot saw before it moved."""
    move: Move
    state: State


def play_out(
    rules: Rules[Any], options: Options, levels: Sequence[Level], first: int, random: Random
) -> Iterator[BotMove]:
    """Deal to one bot for each of `levels`, and give every move to the end of the game."""
    shuffle = RandomShuffler(random)
    state = rules.start(len(levels), first, options, shuffle)
    while not state.finished:
        seat = min(rules.asked(state))
        view = rules.view(state, seat)
        move = choose(rules.key, levels[seat], view, random)
        state = rules.apply(state, Mover(seat), move, shuffle).state
        yield BotMove(view, move, state)
