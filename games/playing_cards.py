"""The 52 playing cards, written `AS`, `10H`, `QD`, and what each does to One Hundred's total."""

from typing import Literal

from msgspec import Struct

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
DECK = tuple(rank + suit for suit in "SHDC" for rank in RANKS)
LIMIT = 100


class Effect(Struct, frozen=True, omit_defaults=True):
    kind: Literal["add", "subtract", "double", "set", "pick", "keep", "reverse"]
    amount: int = 0

    def unclamped(self, total: int, picked: int | None) -> int:
        """The total afterwards, which may be below 0 or over the limit."""
        match self.kind:
            case "add":
                return total + self.amount
            case "subtract":
                return total - self.amount
            case "double":
                return total * 2
            case "set":
                return self.amount
            case "pick":
                return picked or 0
            case "keep" | "reverse":
                return total


_BY_CARD = {
    "AS": Effect("pick"),
    "AC": Effect("pick"),
    "2S": Effect("double"),
    "5H": Effect("subtract", 5),
    "5D": Effect("subtract", 5),
    "QH": Effect("set", 0),
}
_BY_RANK = {
    "A": Effect("add", 1),
    "4": Effect("reverse"),
    "10": Effect("set", LIMIT),
    "J": Effect("subtract", 10),
    "Q": Effect("add", 10),
    "K": Effect("keep"),
}


def effect(card: str) -> Effect:
    rank = card[:-1]
    return _BY_CARD.get(card) or _BY_RANK.get(rank) or Effect("add", int(rank))
