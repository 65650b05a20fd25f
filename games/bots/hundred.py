"""One Hundred's bot: keep the cards that are safe at 100, and leave the total high."""

from random import Random

from games.bots.base import Level
from games.hundred import HundredBoard
from games.moves import Move, Play, Say
from games.playing_cards import LIMIT, effect
from games.rules import View

SAFE_WORTH = 30
PRESSURE = 0.1
ROOM_FOR_ANY = 10


class HundredBot:
    def choose(self, level: Level, view: View, random: Random) -> Move:
        board: HundredBoard = view.board
        if board.played:
            return Say(_after(board.total, Play(board.played.card, board.played.value)))
        value = _ace_value(level, random)
        plays = [Play(card, value if effect(card).kind == "pick" else None) for card in board.hand]
        if level == "random":
            return random.choice(plays)
        plays = [play for play in plays if _after(board.total, play) <= LIMIT] or plays
        if level == "gentle":
            return random.choice(plays)
        return max(plays, key=lambda play: _merit(board.total, play))


def _ace_value(level: Level, random: Random) -> int:
    if level == "strong":
        return LIMIT
    return random.randint(LIMIT // 2 if level == "gentle" else 0, LIMIT)


def _after(total: int, play: Play) -> int:
    return max(0, effect(str(play.card)).unclamped(total, play.value))


def _merit(total: int, play: Play) -> float:
    """How hard the play presses the next player, less what the card is worth keeping."""
    after = _after(total, play)
    room = LIMIT - (after if after <= LIMIT else total)
    excess = _after(LIMIT, play) - LIMIT
    worth = SAFE_WORTH if excess <= 0 else -min(excess, ROOM_FOR_ANY + 1)
    return -worth - PRESSURE * room


BOT = HundredBot()
