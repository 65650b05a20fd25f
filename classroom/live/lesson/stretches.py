"""Beginning and ending stretches of play. The caller holds the session's lock.

A `Player` row is one stretch: one tablet under one name. When a seat passes to another tablet or
another name, a new row takes it, and the old one keeps what was played until then.
"""

from collections.abc import Callable

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from msgspec.structs import replace

from classroom.live.lesson import own_checkups
from classroom.live.models import Attempt, Comeback, Game, Handover, Player, RangeChoice, Seat, Sign
from classroom.live.play import side_games
from classroom.live.play.dealing import clear_away, deal_again
from classroom.live.play.halves import halve
from classroom.live.play.moves import save_snapshot
from classroom.live.play.sql import current_tables, lock_table
from classroom.live.play.tables import LiveTable
from classroom.rosters.models import Student

OF_THE_SEAT = ("table_id", "next_table_id", "turns", "stand_in")
OF_THE_TABLET = ("tablet", "online", "since", "heard_at")
"""The fields that a new stretch takes over."""
FOUND = (Attempt, RangeChoice, Sign, Comeback)
HAS_FINDINGS = Q(
    *(Exists(kind.objects.filter(player=OuterRef("pk"))) for kind in FOUND),
    _connector=Q.OR,
)
HAS_PLAYED = HAS_FINDINGS | Exists(Player.objects.filter(HAS_FINDINGS, pair=OuterRef("pk")))


def has_played(player: Player) -> bool:
    return Player.objects.filter(HAS_PLAYED, pk=player.pk).exists()


def forget_if_only_waited(player: Player) -> None:
    """The name was a wrong tap. A few side questions are not worth asking the teacher about.

    A whole workout is, since the tablet may have been passed on.
    """
    rows = Player.objects.filter(Q(pk=player.pk) | Q(pair=player))
    waited = side_games.of_player(player)
    played = (kind.objects.filter(player__in=rows, game__side=False).exists() for kind in FOUND)
    if not (any(played) or waited.filter(finished=True).exists()):
        waited.delete()


def go_on_as(
    player: Player, student: Student | None, partner: Student | None, tablet: str
) -> Player:
    """The stretch in which `tablet` plays this player's seat under these names."""
    table = _locked_table(player)
    same_names = player.is_named(student, partner)
    rows = [player, *player.halves.all()]
    questioned = any(row.unsure or row.confirmed for row in rows)
    unbroken = same_names and player.played_on == tablet and not questioned
    # A teacher who left out this child's lesson meant the rest of it too.
    left_out = {row.student_id for row in rows if same_names and row.left_out and not row.unsure}
    if table and not same_names:
        _start_count_again(table, player)
    if not unbroken:
        side_games.put_away(player)
    if not unbroken and has_played(player):
        player = _hand_over(player, table)
        player.left_out = bool(left_out) and partner is None
    elif not unbroken:
        player.halves.all().delete()
        player.left_out &= same_names
        player.confirmed = False
    if player.tablet != tablet:
        player.online, player.since, player.stand_in = False, timezone.now(), False
    player.student, player.partner, player.paired = student, partner, partner is not None
    player.tablet = player.played_on = tablet
    player.save()
    if player.table_id and not unbroken:
        halve(player, left_out)
        own_checkups.put_right(player, same_names)
    return player


def let_go(player: Player) -> None:
    """The tablet leaves, and the seat waits for the next one to tap this name."""
    player.online, player.since = False, timezone.now()
    player.tablet, player.stand_in, player.wants_teacher = "", False, False
    player.save()


def retire(player: Player) -> None:
    """Take a player out of the session, keeping their play. A bot finishes their game."""
    clear_away(Game.objects.filter(table=player.table_id, table__number=None))
    side_games.put_away(player)
    _close(player)
    if player.table_id and not Player.objects.filter(table=player.table_id, removed=False).exists():
        # Latecomers would wait for ever for a game that nobody is playing.
        for table in current_tables([player.table_id]):
            deal_again(player.session, table)


def keep_one(one: Player, other: Player) -> Player:
    """Two places turn out to be one child's. The one in use stays, and on a tie, `one`."""
    kept, spare = sorted((one, other), key=lambda p: (not p.tablet, not p.online, not p.paired))
    retire(spare)
    return kept


def latest(player: Player) -> Player:
    """Whoever has this player's seat now, for a button that was drawn before it passed on."""
    player = player.pair or player
    while player.continued_as:
        player = player.continued_as
    return player


def players_by_move(game: Game) -> Callable[[int], list[int | None]]:
    """For a move's number, the id of the player who then had each seat."""
    now = list(game.seats.values_list("player", flat=True))
    earlier = list(game.handovers.order_by("-pk"))

    def players(move_number: int) -> list[int | None]:
        found: list[int | None] = [*now]
        for handover in earlier:
            if move_number <= handover.after_move:
                found[handover.seat] = handover.player_id
        return found

    return players


def _locked_table(player: Player) -> LiveTable | None:
    # A move that is under way must land before the seat changes hands, or after it.
    game = Game.objects.filter(table=player.table_id, current=True).values_list("pk").first()
    return game and lock_table(game[0])


def _start_count_again(table: LiveTable, player: Player) -> None:
    """The game's end must not praise a child for another's right answers."""
    for seat, (who, desk) in enumerate(zip(table.occupants, table.snapshot.desks, strict=True)):
        if who.player_id == player.pk and desk.right:
            save_snapshot(table, table.snapshot.with_desk(seat, replace(desk, right=0)))


def _hand_over(old: Player, table: LiveTable | None) -> Player:
    kept = {name: getattr(old, name) for name in (*OF_THE_SEAT, *OF_THE_TABLET)}
    new = Player.objects.create(session=old.session, **kept)
    old.continued_as = new
    _close(old)
    if table and (seat := Seat.objects.filter(game=table.game_id, player=old).first()):
        Handover.objects.create(
            game_id=table.game_id, seat=seat.number, after_move=table.snapshot.moves, player=old
        )
        seat.player = new
        seat.save()
    return new


def _close(player: Player) -> None:
    player.removed, player.next_table, player.tablet = True, None, ""
    player.online = player.wants_teacher = False
    player.save()
