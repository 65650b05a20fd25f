"""How well each player has done lately, for seating like with like."""

from collections.abc import Sequence
from datetime import timedelta
from statistics import mean, median_high

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from classroom.live.learners import needs_of
from classroom.live.models import Attempt, Player
from games.learner.levels import Level
from games.learner.topics import OTHER_DECKS

LEVEL_DAYS = 60


def levels_of(players: Sequence[Player], deck: str = "") -> dict[int, float]:
    """By player id, from 0 to 1. A child of whom nothing is known counts as the middle one.

    All are compared on one deck: this one, if half of the children have played with it. With
    whole numbers a child's level comes first, and their share orders those at one level.
    """
    children = {child for player in players for child in player.children}
    # Saying "none" rightly, or repeating the total, is too easy to tell children apart.
    attempts = Attempt.objects.filter(
        Q(telling=True) | Q(right=False),
        player__student__in=children,
        player__paired=False,
        player__left_out=False,
        player__unsure=False,
        at__gte=timezone.now() - timedelta(days=LEVEL_DAYS),
    )
    played = dict(
        attempts.values_list("game__deck").annotate(Count("player__student", distinct=True))
    )
    if played and 2 * played.get(deck, 0) < len(children):
        deck = max(sorted(played), key=lambda key: (played[key], key == deck))
    attempts = attempts.filter(game__deck=deck)
    unaided, in_all = _shares(attempts.filter(supported=False)), _shares(attempts)
    known = sorted((unaided or in_all).values())
    middle = known[len(known) // 2] if known else 0

    steps = {} if deck in OTHER_DECKS else _steps(players)
    middle_step = median_high(steps.values() or [0])

    def level(child: int) -> float:
        """Answers with support can lower it, but never lift it."""
        share = min(unaided.get(child, middle), in_all.get(child, middle))
        return (steps.get(child, middle_step) + share) / len(Level) if steps else share

    return {one.pk: mean(map(level, one.children)) if one.children else middle for one in players}


def _steps(players: Sequence[Player]) -> dict[int, int]:
    students = [child for player in players for child in (player.student, player.partner) if child]
    return {pk: needs.level.step for pk, needs in needs_of(students).items() if needs.level}


def _shares(attempts: QuerySet[Attempt]) -> dict[int, float]:
    rows = attempts.values_list("player__student").annotate(
        good=Count("pk", filter=Q(right=True)), tried=Count("pk")
    )
    return {student: (good + 1) / (tried + 2) for student, good, tried in rows}
