"""Keeping each check-up to one child, whatever happens to the names at a tablet.

Its questions are chosen from its answers so far, so no child may go on with another's.
The caller holds the session's lock.
"""

from django.utils import timezone
from msgspec.structs import replace

from classroom.live.models import Attempt, Game, Handover, Player
from classroom.live.play.dealing import clear_away, deal
from classroom.live.play.moves import save_snapshot
from classroom.live.play.sql import lock_table
from classroom.live.play.tables import LiveTable
from classroom.live.play.taking_turns import Rota
from games.alone import Checkup


def put_right(player: Player, same_names: bool = False) -> None:
    """Put on this player's table the check-up of one of its children, from where they left it."""
    on_table = Game.objects.filter(table=player.table_id, current=True, key=Checkup.key).first()
    table = on_table and lock_table(on_table.pk)
    if not table or not player.children or (same_names and not table.snapshot.moves):
        return
    children = list(player.halves.values_list("student", flat=True)) if player.partner_id else []
    children = children or list(player.children)
    begun = _begun(player, table)
    to_take = [child for child in children if child not in begun or not begun[child].finished]
    at_it = [child for child in children if begun.get(child) == on_table]
    child = (at_it or to_take or children)[0]
    # In a lesson's second check-up, having finished the first says nothing of whose turn is next.
    other_waits = table.up_next is not None if same_names and at_it else set(to_take) - {child}
    if not at_it and (child in begun or table.snapshot.moves):
        table = _swap(table, player, begun.get(child))
    rota = Rota.for_checkup(children.index(child), bool(other_waits)) if children[1:] else None
    desk = replace(table.snapshot.desks[0], rota=rota)
    save_snapshot(table, table.snapshot.with_desk(0, desk))


def _begun(player: Player, table: LiveTable) -> dict[int | None, Game]:
    """Each child's latest check-up with this deck in this session, by student."""
    answers = Attempt.objects.filter(
        player__session=player.session_id,
        player__student__in=player.children,
        player__unsure=False,
        game__key=Checkup.key,
        game__deck=table.setup.deck.key,
    )
    latest = dict(answers.order_by("pk").values_list("player__student", "game"))
    games = Game.objects.in_bulk(latest.values())
    return {
        child: games[pk]
        for child, pk in latest.items()
        if pk == table.game_id or not games[pk].current
    }


def _swap(last: LiveTable, player: Player, begun: Game | None) -> LiveTable:
    assert player.table
    clear_away(Game.objects.filter(pk=last.game_id))
    if begun:
        begun.table, begun.current = player.table, True
        begun.number = max(begun.number, last.number) + 1
        begun.save(update_fields=["table", "current", "number"])
        seat = begun.seats.get()
        Handover.objects.create(
            game=begun, seat=0, after_move=begun.moves.count(), player_id=seat.player_id
        )
        begun.seats.update(player=player)
    table = lock_table((begun or deal(player.table, [player], after=last.number)).pk)
    assert table
    # The time spent away from it is not thinking time.
    asked_at = timezone.now().timestamp() if table.asked else None
    desk = replace(table.snapshot.desks[0], asked_at=asked_at, again_at=None)
    return replace(table, snapshot=table.snapshot.with_desk(0, desk))
