"""Why a child needs help, where no pattern says so: the dashboard's rule, in whole sentences."""

from collections.abc import Collection, Iterator

from django.utils.translation import gettext, ngettext

from classroom.learning.counts import Counts, Skill
from classroom.live.dashboard.figures import WORRYING_SHARE, Figures, Rate, Trouble, troubles
from games.patterns import Pattern

SIGNS = {Trouble.HINTS, Trouble.TIMEOUTS, Trouble.DISCARDS}
SKILLS = {
    Trouble.SORTS: (Skill.ORDER,),
    Trouble.MISSED_CARDS: (Skill.FIND,),
    Trouble.PLACES: (Skill.PLACE,),
    Trouble.SUMS: (Skill.ADD, Skill.CROSS),
    Trouble.CROSSINGS: (Skill.CROSS,),
}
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
    found = _troubles(counts)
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
        sentences[skill] % counts.share(skill)._asdict()
        for trouble in found
        for skill in SKILLS.get(trouble, ())
        if skill not in explained and _weak(counts, skill)
    ]
    if Skill.FIND not in explained and Trouble.WRONG_CARDS in found:
        sentence = ngettext(
            "Picked %(wrong)s wrong cards in %(ranges)s range.",
            "Picked %(wrong)s wrong cards in %(ranges)s ranges.",
            counts.claims,
        )
        reasons.append(sentence % {"wrong": counts.wrong_cards, "ranges": counts.claims})
    if SIGNS & found.keys():
        reasons += _signs(counts)
    if Trouble.MISTAKES in found and not patterns:
        sentence = gettext("Made %(times)s mistakes in %(chances)s tasks.")
        reasons.append(sentence % found[Trouble.MISTAKES]._asdict())
    return reasons


def many_wrong_cards(counts: Counts) -> bool:
    return Trouble.WRONG_CARDS in _troubles(counts)


def many_signs(counts: Counts) -> bool:
    return bool(SIGNS & _troubles(counts).keys())


def _troubles(counts: Counts) -> dict[Trouble, Rate]:
    figures = Figures(
        attempts=counts.attempts + counts.other_totals,
        mistakes=counts.mistakes,
        sorts=counts.sorts,
        sorts_right=counts.sorts_right,
        claims=counts.claims,
        claims_with_wrong_cards=counts.wrong_cards - counts.further_wrong_cards,
        cards_to_find=counts.cards_to_find,
        cards_found=counts.cards_found,
        places=counts.placings,
        places_right=counts.placings_right,
        sums=counts.sums + counts.crossings,
        sums_right=counts.sums_right + counts.crossings_right,
        crossings=counts.crossings,
        crossings_right=counts.crossings_right,
        hints=counts.hints,
        timeouts=counts.timeouts,
        discards=counts.discards,
    )
    return troubles(figures)


def _weak(counts: Counts, skill: Skill) -> bool:
    """Sums are judged together, and told only of the kind in which they went wrong."""
    right, tries = counts.share(skill)
    return Rate(tries - right, tries).reaches(1, WORRYING_SHARE)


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
