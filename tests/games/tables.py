"""Tables laid out by hand, so that a test of a rule reads like a worked example.

Cards are written in a string: "17 21", "AS 10H". In a Switch row, "_" is a face-down card.
"""

from random import Random

import pytest
from msgspec.structs import replace

from games.chance import RandomShuffler
from games.errors import Illegal
from games.findings import Attempt
from games.moves import Claim, Discard, Draw, Mover, Place, Play, Say, Shift, Sort, Spread, Take
from games.options import Options
from games.registry import GAMES
from games.switch import Slot


class Table:
    def __init__(self, game, players, first=0, top="", **options):
        """Deal a game whose first shuffle puts the cards `top` first."""
        self.rules = GAMES[game]
        self.shuffle = RandomShuffler(Random(0))
        self.findings = []

        def stacked(deck):
            rest = list(deck)
            return (*(rest.pop(rest.index(card)) for card in read(top)), *rest)

        self.state = self.rules.start(players, first, Options(**options), stacked)

    def lay(self, **fields):
        self.state = replace(self.state, **fields)
        return self

    def move(self, move, seat=None, **mover):
        mover = Mover(self.active if seat is None else seat, **mover)
        self.state, findings = self.rules.apply(self.state, mover, move, self.shuffle)
        self.findings += findings
        return self

    def refuses(self, move, reason, seat=None):
        shuffles = len(self.shuffle.made)
        with pytest.raises(Illegal, match=reason):
            self.move(move, seat)
        assert len(self.shuffle.made) == shuffles

    def sort(self, seat, cards, **mover):
        return self.move(Sort(tuple(cards)), seat, **mover)

    def draw(self, position, source=None):
        source = self.view(None).board.sources[0] if source is None else source
        return self.move(Draw(source, position))

    def play(self, card, value=None, **mover):
        return self.move(Play(card, value), **mover)

    def claim(self, seat, cards, **mover):
        return self.move(Claim(tuple(cards)), seat, **mover)

    def nobody_claims(self):
        for seat in self.asked:
            self.claim(seat, [])
        return self

    def spread(self, seat, gaps):
        return self.move(Spread(gaps), seat)

    def take(self, card=None):
        return self.move(Take(card))

    def place(self, position, **mover):
        return self.move(Place(position), **mover)

    def discard(self, **mover):
        return self.move(Discard(), **mover)

    def shift(self, position, to):
        return self.move(Shift(position, to))

    def say(self, total, **mover):
        return self.move(Say(total), **mover)

    def view(self, seat):
        return self.rules.view(self.state, seat)

    def hand(self, seat):
        return list(self.view(seat).board.hand)

    def row(self, seat):
        return " ".join(str(card or "_") for card in self.view(seat).board.rows[seat])

    def found(self, kind):
        return [finding for finding in self.findings if isinstance(finding, kind)]

    @property
    def active(self):
        return self.state.active

    @property
    def asked(self):
        return dict(self.rules.asked(self.state))

    @property
    def ranks(self):
        return list(self.state.ranks)

    @property
    def scores(self):
        return list(self.rules.scores(self.state))

    @property
    def mistakes(self):
        wrong = [attempt.seat for attempt in self.found(Attempt) if not attempt.answer.right]
        return [wrong.count(seat) for seat in self.state.seats]


def read(cards):
    return tuple(int(card) if card.isdigit() else card for card in cards.split())


def cento(hands, game="cento", **options):
    """Hands that are already sorted."""
    table = Table(game, len(hands), **options)
    return table.lay(hands=tuple(map(read, hands)), loose=((),) * len(hands))


def between(hands, totals=None, **options):
    return _with_totals(cento(hands, "between", **options), totals)


def switch(rows, pile="", discards="", totals=None, **options):
    """Rows that are already spread. Their face-down cards are 100, 99, 98 and so on."""
    hidden = iter(range(100, 0, -1))
    slots = tuple(
        tuple(Slot(next(hidden), False) if card == "_" else Slot(card, True) for card in read(row))
        for row in rows
    )
    table = Table("switch", len(rows), **options)
    table.lay(rows=slots, stages=("ready",) * len(rows), pile=read(pile), discards=read(discards))
    return _with_totals(table, totals)


def hundred(hand, total=0, chips=(3, 3, 3), stock="3C 6C 7C 8C 9C", pile="", **options):
    """Seat 0 holds `hand`, and every other seat holds a king, a nine and a four."""
    hands = (read(hand), *(read("KD 9D 4D"),) * (len(chips) - 1))
    table = Table("hundred", len(chips), **options)
    return table.lay(hands=hands, total=total, chips=chips, stock=read(stock), pile=read(pile))


def _with_totals(table, totals):
    return table.lay(rounds=replace(table.state.rounds, totals=totals)) if totals else table
