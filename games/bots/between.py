"""Cento Between's bot: Cento's, which also chooses whom to draw from."""

from games.bots.cento import CentoBot
from games.cento import CentoBoard
from games.rules import View


class BetweenBot(CentoBot):
    def best_source(self, view: View) -> int:
        """A draw spares its giver a point, so help whoever is furthest behind."""
        board: CentoBoard = view.board
        return max(board.sources, key=lambda seat: view.scores[seat] + board.counts[seat])


BOT = BetweenBot()
