"""Answers a question of a check-up or a workout, rightly at every level."""

from random import Random

from games.bots.base import Level
from games.moves import Move
from games.rules import View


class AnsweringBot:
    def choose(self, level: Level, view: View, random: Random) -> Move:
        move: Move = view.board.question.right_move()
        return move


BOT = AnsweringBot()
