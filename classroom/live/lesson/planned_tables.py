"""Tables before they are dealt: their sizes, their numbers, and whether their rules cover them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil

import msgspec
from django.utils.translation import gettext_noop

from classroom.live.models import Player, Session, Table
from classroom.live.play.dealing import setup_for
from games.errors import BadSetup
from games.setups import Setup


@dataclass
class PlannedTable:
    players: list[Player]
    preset: str = ""
    setup: Setup | None = None
    starter: Player | None = None
    number: int | None = None
    """For a table that is there already. The others take the lowest numbers left."""
    deck: str | None = None
    """As a `Table` has it."""
    group: int | None = None
    """Likewise."""

    @property
    def rules(self) -> tuple[str, Setup | None, str | None, int | None]:
        """Equal for tables that play alike."""
        return self.preset, self.setup, self.deck, self.group

    def unsaved(self, session: Session, number: int = 1) -> Table:
        setup_data = self.setup and msgspec.to_builtins(self.setup)
        return Table(
            session=session,
            number=number,
            preset=self.preset,
            setup_data=setup_data,
            deck=self.deck,
            group=self.group,
        )


def table_sizes(children: int, about: int, fewest: int, fits: Callable[[int], bool]) -> list[int]:
    """Even tables of at most `about`, or a little more where that spares a table too small."""
    if children == 0:
        return []
    while about > fewest and not fits(about):
        about -= 1
    tables = ceil(children / about)
    while tables > 1:
        smallest, largest_then = children // tables, ceil(children / (tables - 1))
        better = smallest < fewest or (smallest < about - 1 and largest_then <= about + 1)
        if not better or not fits(largest_then):
            break
        tables -= 1
    return [(children + extra) // tables for extra in reversed(range(tables))]


def numbered(plan: Sequence[PlannedTable]) -> dict[int, PlannedTable]:
    taken = {planned.number for planned in plan}
    free = (number for number in count(1) if number not in taken)
    return {planned.number or next(free): planned for planned in plan}


def check(session: Session, tables: Mapping[int, PlannedTable]) -> None:
    """Raises BadSetup, naming the first table that cannot be dealt."""
    for number, planned in tables.items():
        try:
            setup_for(planned.unsaved(session), len(planned.players))
        except BadSetup as cause:
            text = gettext_noop("Table %(number)s: %(cause)s")
            raise BadSetup(text, number=number, cause=cause) from None
