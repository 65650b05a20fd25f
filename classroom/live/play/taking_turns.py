"""Which of a pair answers next.

Strict alternation would lock onto a game's own cycle, and give one child every claim and the other
every turn. So each kind of question goes to the child who has had fewer of that kind.
A check-up is one child's from end to end, so it is shared out as a single question is.
"""

from msgspec import Struct

from games.rules import State, on_second_try

SETTING_UP = ("sort", "spread")
CHECKUP = "checkup"


class Rota(Struct, frozen=True, omit_defaults=True):
    """A pair's latest question, and who is behind in each kind. A child is 0 or 1."""

    child: int = 1
    kind: str = ""
    turn: int | None = None
    owed: dict[str, int] = {}

    @classmethod
    def for_checkup(cls, child: int, other_waits: bool) -> "Rota":
        return cls(child, CHECKUP, owed={CHECKUP: 1 - child} if other_waits else {})

    def for_question(self, state: State, seat: int, asked: str, first_move: bool) -> "Rota":
        """The rota once this question is given out. The steps of one turn are one question."""
        kind, turn = _kind(state, seat, asked, first_move), sum(state.turns)
        if (kind, turn) == (self.kind, self.turn) or (self.kind and on_second_try(state, seat)):
            return self
        return self._given(kind, turn)

    def in_checkup(self) -> "Rota":
        return self if self.kind == CHECKUP else self._given(CHECKUP, None)

    def _given(self, kind: str, turn: int | None) -> "Rota":
        owed = dict(self.owed)
        if kind in owed:
            child = owed.pop(kind)
        else:
            child = 1 - self.child
            owed[kind] = 1 - child
        return Rota(child, kind, turn, owed)

    def for_next_game(self) -> "Rota":
        return Rota(self.child, owed=self.owed)


def _kind(state: State, seat: int, asked: str, first_move: bool) -> str:
    if asked in SETTING_UP:
        # Sorting a whole hand is not like fitting in a card or two.
        return "deal" if first_move else asked
    return "turn" if seat == state.active else asked
