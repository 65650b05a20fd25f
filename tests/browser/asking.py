"""Chosen questions on a child's page, judged by the real rules.

A real server chooses its own, so this stands between the two and replaces the table's game.
"""

import json

import msgspec
from msgspec.structs import replace

from games.alone import QuestionSource
from games.chance import RecordedShuffler
from games.moves import Mover, read_move
from games.options import Options
from games.registry import RULES


class Asking(RecordedShuffler, QuestionSource):
    """Make it before the page is opened."""

    def __init__(self, child, game, posed, **options):
        super().__init__(())
        self.rules, self.moves, self.support = RULES[game], [], {}
        self._game = 0
        self._deal(posed, options)
        child.page.route_web_socket("**/ws/**", self._connect)

    def ask(self, *posed, **options):
        """As a new game, which takes the place of whatever is on show."""
        self._deal(posed, options)
        self._send()

    def question(self, game, options, answered):
        left = self._posed[len(answered) :]
        return replace(left[0], left=len(left) - 1) if left else None

    def _deal(self, posed, options):
        self._posed, self._game, self._right = posed, self._game + 1, 0
        self._state = self.rules.start(1, 0, Options(**options), self)

    def _connect(self, page_end):
        self._page_end, self._server = page_end, page_end.connect_to_server()
        self._server.on_message(self._from_server)
        page_end.on_message(self._from_page)

    def _from_server(self, text):
        if (message := json.loads(text))["type"] != "view":
            return self._page_end.send(text)
        self._view = message
        return self._send()

    def _from_page(self, text):
        if (message := json.loads(text))["type"] != "move":
            self._server.send(text)
        elif message["task"] == self._task():
            move = read_move(message["move"])
            self._state = self.rules.apply(self._state, Mover(0), move, self).state
            self._right += self._state.tells_right and not self._state.feedback[0]
            last = {"task": self._task(), "by": "child"}
            self.moves.append(move)
            self._send(last)

    def _task(self):
        return f"{self._game}-{len(self.moves)}"

    def _send(self, last_move=None):
        view = self.rules.view(self._state, 0)
        self._view["support"] |= self.support
        self._view["table"] |= {
            "id": self._game,
            "task": view.asked and self._task(),
            "last_move": last_move,
            "right": self._right,
            "view": msgspec.to_builtins(view),
        }
        self._page_end.send(json.dumps(self._view))
