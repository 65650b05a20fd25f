"""Why a child needs help, where no pattern says so."""

from collections.abc import Collection, Iterator

from django.utils.translation import gettext, ngettext

from classroom.reports.counts import Counts, Share, Skill
from games.patterns import Pattern

TO_WORRY = 8
"""A low share of fewer tries than this is too often bad luck, unless it is very low."""
VERY_LOW_PERCENT = 20
FEWEST_SIGNS = 4
SIGNS_ONE_IN = 5
FEWEST_WRONG_CARDS = 5
WRONG_CARD_ONE_IN = 3

EXPLAINS = {
    Pattern.ONES_FIRST: (Skill.ORDER, Skill.FIND, Skill.PLACE),
    Pattern.TENS_ONLY: (Skill.ORDER, Skill.FIND, Skill.PLACE),
    Pattern.DESCENDING: (Skill.ORDER,),
    Pattern.ONE_BOUND: (Skill.FIND,),
    Pattern.NO_CARRY: (Skill.CROSS,),
    Pattern.OFF_BY_ONE: (Skill.ADD, Skill.CROSS),
}


def worries(counts: Counts, patterns: Collection[Pattern] = ()) -> list[str]:
    """A sentence for each reason. A skill that one of `patterns` explains is not told twice."""
    explained = {skill for pattern in patterns for skill in EXPLAINS[pattern]}
    # A wide range is a choice, never a mistake, so that skill has no sentence.
    sentences = {
        Skill.ORDER: gettext("Put %(part)s of %(whole)s hands in the right order."),
        Skill.FIND: gettext("Found %(part)s of %(whole)s cards that were inside a range."),
        Skill.PLACE: gettext("Put %(part)s of %(whole)s cards in a right place."),
        Skill.ADD: gettext("Got %(part)s of %(whole)s totals right that did not cross a ten."),
        Skill.CROSS: gettext("Got %(part)s of %(whole)s totals right that crossed a ten."),
    }
    reasons = [
        sentence % share._asdict()
        for skill, sentence in sentences.items()
        if skill not in explained and _worrying(share := counts.share(skill))
    ]
    if Skill.FIND not in explained and many_wrong_cards(counts):
        sentence = ngettext(
            "Picked %(wrong)s wrong cards in %(ranges)s range.",
            "Picked %(wrong)s wrong cards in %(ranges)s ranges.",
            counts.claims,
        )
        reasons.append(sentence % {"wrong": counts.wrong_cards, "ranges": counts.claims})
    if many_signs(counts):
        reasons += _signs(counts)
    return reasons


def _worrying(share: Share) -> bool:
    return share.low and (share.whole >= TO_WORRY or share.percent <= VERY_LOW_PERCENT)


def many_wrong_cards(counts: Counts) -> bool:
    wrong = counts.wrong_cards
    return wrong >= FEWEST_WRONG_CARDS and wrong * WRONG_CARD_ONE_IN >= counts.claims


def many_signs(counts: Counts) -> bool:
    signs = counts.signs
    return signs >= FEWEST_SIGNS and signs * SIGNS_ONE_IN >= counts.attempts + signs


def _signs(counts: Counts) -> Iterator[str]:
    if times := counts.hints:
        yield ngettext("Used %(times)s hint.", "Used %(times)s hints.", times) % {"times": times}
    if times := counts.timeouts:
        yield ngettext(
            "Ran out of time %(times)s time.", "Ran out of time %(times)s times.", times
        ) % {"times": times}
    if times := counts.discards:
        yield ngettext(
            "Discarded %(times)s card that had a place.",
            "Discarded %(times)s cards that had a place.",
            times,
        ) % {"times": times}
    times = counts.attempts
    yield ngettext("Tried %(times)s task alone.", "Tried %(times)s tasks alone.", times) % {
        "times": times
    }
