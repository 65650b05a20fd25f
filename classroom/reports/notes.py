"""What a note for parents has room for."""

from classroom.reports.children import ChildReport
from games.decks import PRINTED
from games.learner.levels import BEGINNERS

MOST_DECKS = 2
"""With two patterns and the teacher's line, more would not fit on one page."""


class Note:
    def __init__(self, child: ChildReport) -> None:
        latest_first = child.latest_first
        answered = [each for each in latest_first if each.counts.skill_attempts]
        # A check-up tries numbers that the child has not been taught, which would alarm a parent.
        answered = [each for each in answered if each.play.latest_game >= 0] or answered[:1]
        self.child = child
        self.decks, self.earlier = answered[:MOST_DECKS], answered[MOST_DECKS:]
        self.hard_questions = any(each.play.alone for each in self.decks)
        self.names_decks = any(each.deck is not PRINTED for each in answered)
        self.latest = latest_first[0].deck if latest_first else PRINTED
        self.beginner = child.level in BEGINNERS
        self.only_comparing = self.names_decks and not any(it.counts.all_sums for it in answered)
        self.has_signs = any(each.counts.signs for each in latest_first)
