"""Bringing the digests up to date. This is never done on the path of a move."""

import logging
import zlib
from collections import defaultdict
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import msgspec
from django.db import Error, connection, transaction
from django.db.models import Case, Count, Exists, F, OuterRef, Q, QuerySet, Value, When
from msgspec import Struct

from classroom.hosting import workers
from classroom.learning.conditions import Conditions, in_deck_order
from classroom.learning.models import Digest, DigestedGame
from classroom.learning.pair_kinds import Pairs
from classroom.learning.selection import evidence_players
from classroom.live.models import Attempt, Game, Player, RangeChoice, Seat, Session, Sign
from games import cards
from games.counts import COUNTED, Counts, count
from games.decks import Deck
from games.learner.evidence import EVIDENCE_VERSION, Stored, stored
from games.learner.topics import deck_for
from games.patterns import SUMMARY_VERSION, Summary, summarise
from games.records import FORMAT
from games.setups import Setup
from games.tasks import Answer

logger = logging.getLogger(__name__)

VERSION = f"6.{SUMMARY_VERSION}.{EVIDENCE_VERSION}.{zlib.crc32(' '.join(COUNTED).encode()):x}"
"""The first number goes up with any change to what is stored, or to how it is worked out. The last
part follows the names of the counts, which are stored by position."""
UNREAD = "unread"
"""The version of a game in a newer format, which has no digests."""
GAMES_AT_ONCE = 100
"""Moves wait while these are saved."""
MANY_GAMES = 200
MOST_UNSAVED = 12
"""How many of a child's games live play works out for itself. More are stale only after an
upgrade, until a report is opened."""
_GAME_FIELDS = ("number", "format", "key", "setup_data", "started_at")


class Figures(Struct, frozen=True, array_like=True, gc=False):
    level: Conditions
    counts: Counts
    pairs: Pairs
    evidence: Stored = {}
    """For the child's level."""
    parts: tuple["Figures", ...] = ()
    """One for each deck, where a check-up or a workout asked about the numbers of several."""

    @property
    def by_deck(self) -> tuple["Figures", ...]:
        return self.parts or (self,)


read_figures = msgspec.msgpack.Decoder(Figures).decode
read_summary = msgspec.msgpack.Decoder(Summary).decode


@dataclass
class _Findings:
    answers: list[Answer] = field(default_factory=list)
    widths: list[tuple[cards.Value, cards.Value]] = field(default_factory=list)
    signs: list[str] = field(default_factory=list)


def refresh(players: QuerySet[Player]) -> None:
    """Digest every game in these players' sessions that has moved on since it was last done."""
    ids = stale_for(players)
    # Another process could not see what an open transaction has written.
    if len(ids) > MANY_GAMES and not connection.in_atomic_block:
        try:
            workers.submit(partial(digest_stale, ids)).result()
        except (BrokenExecutor, Error, OSError) as error:
            logger.warning("The server makes the digests itself, after %s.", type(error).__name__)
        ids = stale_for(players)
    digest_stale(ids)


def digest_ended(session: Session, **_: Any) -> None:
    """Spares the next report a backlog. Nothing depends on it: a report does whatever is left."""
    _digest(stale_for(evidence_players().filter(session=session))[:GAMES_AT_ONCE])


def stale(games: QuerySet[Game]) -> QuerySet[Game]:
    version = Case(When(format__gt=FORMAT, then=Value(UNREAD)), default=Value(VERSION))
    return games.exclude(digested__number=F("number"), digested__version=version).order_by()


def unread_games(players: QuerySet[Player]) -> int:
    """How many of these players' games no report counts, because a later release stored them."""
    newer = Game.objects.filter(format__gt=FORMAT, table__session__in=players.values("session"))
    seats = Seat.objects.filter(Q(player__in=players) | Q(player__halves__in=players))
    return newer.filter(Exists(seats.filter(game=OuterRef("pk")))).count()


def stale_for(players: QuerySet[Player]) -> list[int]:
    games = Game.objects.filter(table__session__in=players.values("session"))
    return list(stale(games).values_list("pk", flat=True))


def digest_stale(ids: list[int]) -> None:
    """Games that someone else has digested in the meantime are passed over."""
    for start in range(0, len(ids), GAMES_AT_ONCE):
        _digest(ids[start : start + GAMES_AT_ONCE])


def unsaved(players: QuerySet[Player], ids: list[int]) -> list[Digest]:
    """These players' digests of the latest of these games. It writes nothing, and takes no lock."""
    attempts = Attempt.objects.filter(game__in=ids, player__in=players).order_by("-game")
    played = defaultdict(list)
    for student, game in attempts.values_list("player__student", "game").distinct():
        played[student].append(game)
    latest = {game for games in played.values() for game in games[:MOST_UNSAVED]}
    return _made(Game.objects.only(*_GAME_FIELDS).in_bulk(latest), Q(player__in=players))


def _digest(ids: list[int]) -> None:
    # The numbers are read before the findings, so a move made in between leaves its game stale.
    if games := stale(Game.objects.only(*_GAME_FIELDS)).in_bulk(ids):
        _save(games, _made(games, Q()))


def _made(games: dict[int, Game], whose: Q) -> list[Digest]:
    seats = Seat.objects.filter(game__in=games).order_by()
    sizes = dict(seats.values_list("game").annotate(Count("pk")))
    digests = []
    readable = Q(game__in=[pk for pk, game in games.items() if game.format <= FORMAT])
    for (player_id, game_id, supported), found in _findings(readable & whose).items():
        game = games[game_id]
        conditions = Conditions.of(game.setup, sizes[game_id], supported)
        figures = _figures(game.setup, conditions, found)
        digests.append(
            Digest(
                player_id=player_id,
                game_id=game_id,
                started=int(game.started_at.timestamp()),
                key=game.key,
                deck=figures.level.deck,
                supported=supported,
                figures=msgspec.msgpack.encode(figures),
                summary=msgspec.msgpack.encode(summarise(found.answers)),
            )
        )
    return digests


def _figures(setup: Setup, conditions: Conditions, found: _Findings) -> Figures:
    """With no deck of its own, a check-up goes under its easiest and a workout under its usual."""
    answers, deck = found.answers, setup.deck
    parts: tuple[Figures, ...] = ()
    if setup.rules.alone and not deck.key and answers:
        asked: dict[Deck, list[Answer]] = defaultdict(list)
        for answer in answers:
            asked[deck_for(answer)].append(answer)
        decks = in_deck_order(asked)
        aimed = "aim" in setup.rules.option_names
        deck = max(decks, key=lambda deck: len(asked[deck])) if aimed else decks[0]
        if len(decks) > 1:
            parts = tuple(_part(conditions, deck, asked[deck]) for deck in decks)
    return Figures(
        conditions._replace(deck=deck.key),
        count(answers, found.widths, found.signs, deck),
        Pairs.of(answers),
        stored(answers, setup.deck.key),
        parts,
    )


def _part(conditions: Conditions, deck: Deck, answers: list[Answer]) -> Figures:
    counts = count(answers, (), (), deck)
    return Figures(conditions._replace(deck=deck.key), counts, Pairs.of(answers))


def _findings(chosen: Q) -> dict[tuple[int, int, bool], _Findings]:
    found: dict[tuple[int, int, bool], _Findings] = defaultdict(_Findings)
    whose = ("player", "game", "supported")
    attempts = Attempt.objects.filter(chosen).order_by("game", "move_number")
    for player, game, supported, data in attempts.values_list(*whose, "answer_data"):
        found[player, game, supported].answers.append(msgspec.convert(data, Answer))
    choices = RangeChoice.objects.filter(chosen, hand_size__gt=1)
    ranges = choices.values_list(*whose, "drawn", "played", "closest")
    for player, game, supported, drawn, played, closest in ranges:
        widths = cards.exact_width(drawn, played), cards.exact_width(drawn, closest)
        found[player, game, supported].widths.append(widths)
    signs = Sign.objects.filter(chosen)
    for player, game, supported, kind in signs.values_list(*whose, "kind"):
        found[player, game, supported].signs.append(kind)
    return found


@transaction.atomic
def _save(games: dict[int, Game], digests: list[Digest]) -> None:
    # A child or a session may have been deleted while the digests were worked out. The lock
    # makes two reports that open at once take turns.
    locked = Game.objects.select_for_update().filter(pk__in=games)
    kept = set(locked.values_list("pk", flat=True))
    named = Player.objects.filter(pk__in={digest.player_id for digest in digests})
    players = set(named.values_list("pk", flat=True))
    Digest.objects.filter(game__in=kept).delete()
    DigestedGame.objects.filter(game__in=kept).delete()
    Digest.objects.bulk_create(
        digest for digest in digests if digest.game_id in kept and digest.player_id in players
    )
    DigestedGame.objects.bulk_create(
        DigestedGame(
            game_id=pk, number=game.number, version=UNREAD if game.format > FORMAT else VERSION
        )
        for pk, game in games.items()
        if pk in kept
    )
