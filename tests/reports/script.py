"""Short games whose every move is written out, so that a test can count them by eye."""

from datetime import UTC, datetime, timedelta
from random import Random

import msgspec

from classroom.live.archive import save_record
from classroom.live.models import Player, Session, Table
from games.options import Options
from games.playing_cards import DECK
from games.records import FORMAT, Record
from games.setups import Setup
from games.simulated import Child, play_game

MONDAY = datetime(2026, 3, 2, 10, tzinfo=UTC)


def week(number, days=0):
    return MONDAY + timedelta(weeks=number, days=days)


def _record(game, options, top, deck, moves, players=2):
    return Record(
        format=FORMAT,
        game=game,
        players=list("ABC"[:players]),
        first=0,
        options=options,
        shuffles=[[*top, *(card for card in deck if card not in top)]],
        moves=[{"seat": seat, "move": move, **fields} for seat, move, fields in moves],
    )


def cento(*, careful=False, helped=False, highest=100):
    """Seat 0 lays 71 before 28, picks one wrong card where there was none to find, chooses a width
    of 60 where 17 was possible, and then plays a last card. Seat 1 sorts rightly, misses the one
    card there was to find, and chooses the narrowest width, 11.

    A `careful` seat 0 makes neither mistake. A `helped` one sorts after a hint and is timed out
    of the claim.
    """
    right = careful or helped
    moves = [
        *([] if right else [(0, "sort", {"cards": [71, 28, 50]})]),
        (0, "sort", {"cards": [28, 50, 71], "hinted": helped}),
        (1, "sort", {"cards": [10, 40, 80]}),
        (0, "draw", {"from": 1, "position": 0}),
        (0, "play", {"card": 71}),
        (1, "claim", {"cards": []}),
        (1, "draw", {"from": 0, "position": 0}),
        (1, "play", {"card": 40}),
        *([] if right else [(0, "claim", {"cards": [50]})]),
        (0, "claim", {"cards": [], "by": "clock" if helped else None}),
        (0, "draw", {"from": 1, "position": 0}),
        (0, "play", {"card": 50}),
    ]
    options = Options(hand_size=3, highest=highest)
    return _record("cento", options, [50, 71, 28, 80, 10, 40], range(1, highest + 1), moves)


def hundred():
    """Seat 0 gets 0 + 7 right, and 100 after a ten. Seat 1 says 3 for 7 + 6, and gets 100 - 10
    right. Seat 2 is for a bot. The game is left unfinished."""
    turns = [
        (0, "7H", [7]),
        (1, "6H", [3, 13]),
        (2, "KH", [13]),
        (0, "10S", [100]),
        (1, "JS", [90]),
    ]
    moves = [
        move
        for seat, card, totals in turns
        for move in [(seat, "play", {"card": card}), *((seat, "say", {"total": t}) for t in totals)]
    ]
    top = ["7H", "10S", "KS", "6H", "JS", "3C", "KH", "KD", "KC"]
    return _record("hundred", Options(), top, DECK, moves, players=3)


def switch():
    """Both sort two cards rightly. Seat 0 discards 25, which had a place, then places 15 rightly.
    Seat 1 puts 45 between 20 and 40."""
    moves = [
        (0, "sort", {"cards": [10, 30]}),
        (1, "sort", {"cards": [20, 40]}),
        *((seat, "spread", {"gaps": [0, 1, 0]}) for seat in (0, 1)),
        (0, "take", {}),
        (0, "discard", {}),
        (1, "take", {}),
        (1, "place", {"position": 1}),
        (1, "discard", {}),
        (0, "take", {}),
        (0, "place", {"position": 1}),
    ]
    top = [10, 30, 1, 20, 40, 2, 25, 45, 15]
    return _record("switch", Options(hand_size=3, rounds=1), top, range(1, 51), moves)


def simulated(*patterns, games=6, seed=0):
    """Games of Cento Between in which seat 0 always follows `patterns` and nobody slips."""
    children = {"A": Child(patterns, habit=1, slip=0), "B": Child(slip=0)}
    setup, random = Setup("between", Options(hand_size=6, rounds=1)), Random(seed)
    return [play_game(setup, children, random) for _ in range(games)]


def store(students, records, at=MONDAY, kind="lesson", school_class=None, **player_fields):
    """An ended session in which `students` sat in order. `player_fields` go to the first."""
    session = Session.objects.create(
        school_class=school_class or students[-1].school_class,
        kind=kind,
        stage="ended",
        opened_at=at,
        ended_at=at,
        setup_data=msgspec.to_builtins(Setup(records[0].game)),
    )
    table = Table.objects.create(session=session, number=1)
    players = [
        Player.objects.create(session=session, student=student, **({} if seat else player_fields))
        for seat, student in enumerate(students)
    ]
    for number, record in enumerate(records):
        bots = [None] * (len(record.players) - len(players))
        save_record(table, [*players, *bots], record, at + timedelta(minutes=number))
    return session
