"""The groups of a session, and which of them a child belongs to."""

from collections.abc import Collection, Sequence

import msgspec
from msgspec import Struct

from classroom.live.models import Player, Session
from games.decks import Deck
from games.learner.level_games import setup_at
from games.learner.levels import Level
from games.learner.workouts import AIMS
from games.options import deck_of
from games.patterns import practice_setup
from games.registry import GAMES
from games.setups import Setup


class Group(Struct, frozen=True, omit_defaults=True):
    """Students whom Start seats together, with rules of their own."""

    students: tuple[int, ...]
    setup: Setup
    """A card game, or a workout alone."""
    name: str = ""
    """For teachers only: it may tell of ability."""
    workout: Setup | None = None
    """What each of them does before that game."""

    @property
    def apart(self) -> bool:
        """Whether its tables are its own. A lone follow-up's game takes in classmates."""
        return bool(self.name or self.workout or self.setup.rules.alone)


def groups_of(session: Session) -> list[Group]:
    """Those by which children are seated now."""
    return msgspec.convert(session.groups, list[Group])


def groups_had(session: Session) -> list[Group]:
    """Those that it opened with, even if the whole class has since been given one game."""
    return msgspec.convert(session.groups or session.former_groups, list[Group])


def group_of(session: Session, children: Collection[int]) -> int | None:
    """The place in `groups_of` of this child's group, or of this pair's. None for everyone else."""
    return place_among(groups_of(session), children, session.setup)


def setups_ahead(session_id: int, player_ids: Collection[int]) -> dict[int, Setup]:
    """What each of these players' named group will play, for those who have one."""
    session = Session.objects.only("groups", "setup_data").filter(pk=session_id).first()
    if session is None:
        return {}
    groups, usual = groups_of(session), session.setup
    ahead = {}
    for player in Player.objects.filter(pk__in=player_ids).only("student", "partner"):
        place = place_among(groups, player.children, usual)
        if place is not None and groups[place].apart:
            ahead[player.pk] = groups[place].setup
    return ahead


def place_among(groups: Sequence[Group], children: Collection[int], usual: Setup) -> int | None:
    """A pair from two groups goes with the one that has the easier numbers.

    Everyone else, who play `usual`, count as a group here.
    """
    theirs = [at for at, group in enumerate(groups) if any(pk in group.students for pk in children)]
    if not theirs or len(children) == 1:
        return next(iter(theirs), None)
    place = min(theirs, key=lambda at: _hardness(groups[at].setup))
    one_has_none = any(all(pk not in group.students for group in groups) for pk in children)
    too_hard = groups[place].apart and _hardness(usual) < _hardness(groups[place].setup)
    return None if one_has_none and too_hard else place


def _hardness(setup: Setup) -> tuple[tuple[int, int], int]:
    deck = _numbers(setup)
    return deck.ages, deck.span


def _numbers(setup: Setup) -> Deck:
    aim = AIMS.get(setup.options.aim or "")
    if isinstance(aim, Level):
        setup = setup_at(aim, next(iter(GAMES)), players=2)
    elif aim:
        setup = practice_setup(aim, 2, setup.options.deck)
    return deck_of(setup.options)
