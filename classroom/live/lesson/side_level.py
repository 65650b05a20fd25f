"""The level at which a waiting child's side game is dealt."""

from classroom.live.learners import needs_of
from classroom.live.lesson.groups import setups_ahead
from classroom.live.lesson.presence import player_at
from classroom.live.models import Player
from classroom.live.play.sql import current_tables
from games.learner.level_games import level_within
from games.learner.levels import Level
from games.setups import Setup


def level_for(session_id: int, tablet: str) -> Level:
    """The child's, or the lower of a pair's. This reads all their play, so it is slow."""
    player = player_at(session_id, tablet)
    if player is None:
        return Level.TO_10
    children = [child for child in (player.student, player.partner) if child]
    unknown = level_within(_setup_for(player))
    levels = [needs.level or unknown for needs in needs_of(children).values()]
    return min(levels, key=list(Level).index, default=unknown)


def _setup_for(player: Player) -> Setup:
    """What the child is playing, or is about to."""
    for table in current_tables([player.table_id] if player.table_id else []):
        return table.setup
    return setups_ahead(player.session_id, [player.pk]).get(player.pk, player.session.setup)
