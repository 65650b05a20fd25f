"""Patterns with large numbers, negatives, decimals and fractions."""

from itertools import chain, combinations, permutations
from random import Random

import pytest

from games.cards import in_order, value
from games.decks import DECKS
from games.patterns import Count, Pattern, Summary, could_show, diagnose, fits, named, summarise
from games.patterns.evidence import explain
from games.patterns.with_support import Answers, diagnose_with_support
from games.questions import SortQuestion
from games.tasks import ClaimAnswer, FitAnswer, PlaceAnswer, SortAnswer


def cards(text):
    return tuple(card if set(card) & set("./%") else int(card) for card in text.split())


def laid(text):
    return SortAnswer((), cards(text), cards(text))


def claim(hand, ends, picked):
    return ClaimAnswer(cards(hand), *cards(ends), cards(picked))


def game(*hands):
    return summarise(map(laid, hands))


def statuses(games):
    return {pattern: verdict.status for pattern, verdict in diagnose(games).items()}


@pytest.mark.parametrize(
    ("answer", "patterns"),
    [
        (laid("129 456 83"), "first-digit"),
        (laid("100 23 41"), "first-digit"),
        (laid("29 65 7 81"), "first-digit"),
        (claim("9 35 310 520", "200 400", "35 310"), "first-digit"),
        (laid("512 734 268"), "ones-first"),
        (laid("129 374 371 500"), "tens-only"),
        (laid("1209 4705 4076 6001"), "tens-only"),
        (laid("-13 -27 0 5"), "ignores-sign"),
        (laid("-13 25 -37 41"), "ignores-sign"),
        (claim("-45 -12 0 30", "21 48", "-45 30"), "ignores-sign"),
        (PlaceAnswer((None, 5, None), -30, 2), "ignores-sign"),
        (laid("0.5 0.45 1.2"), "longer-is-larger"),
        (laid("0.5 0.05 1.2"), "longer-is-larger"),
        (laid("0.45 0.4 1.2"), "shorter-is-larger"),
        (FitAnswer((None, "0.4", None), "0.45", 0), "shorter-is-larger"),
        (laid("1.2 0.45 2.5"), ""),
        (laid("0.47 0.45 1.2"), ""),
        (laid("1/3 1/8 9/10"), "larger-denominator"),
        (laid("1/12 7/8 1/3"), "smaller-denominator"),
        (laid("5/8 3/8 7/8"), ""),
        (laid("2% 1/4 1/20 0.9"), "larger-denominator"),
        (laid("1/4 0.5 0.45 90%"), "longer-is-larger"),
        (laid("45% 0.3 3/4"), ""),
        (laid("90% 3/4 0.3"), "descending"),
        (claim("0.125 0.45 2.5 10%", "0.2 1/2", "0.45 2.5"), "one-bound"),
        (claim("-40 -9 0 45", "-20 30", "-40 -9 0"), "one-bound"),
    ],
)
def test_which_patterns_an_answer_fits(answer, patterns):
    assert [pattern for pattern in Pattern if fits(pattern, answer)] == patterns.split()


@pytest.mark.parametrize(
    ("pattern", "hand"),
    [
        (Pattern.FIRST_DIGIT, "314 371 892"),
        (Pattern.IGNORES_SIGN, "-3 5 12"),
        (Pattern.LONGER_IS_LARGER, "0.4 0.45 1.2"),
        (Pattern.SHORTER_IS_LARGER, "0.45 0.5 1.25"),
        (Pattern.LARGER_DENOMINATOR, "1/3 7/8"),
        (Pattern.SMALLER_DENOMINATOR, "1/8 1/3"),
        (Pattern.ONES_FIRST, "0.28 0.71"),
    ],
)
def test_a_hand_that_a_pattern_gets_right_does_not_test_it(pattern, hand):
    assert not could_show(pattern, laid(hand))


@pytest.mark.parametrize(
    "text",
    [
        "5 50 374 371 4070",
        "-31 -5 0 5 38",
        "0.05 0.4 0.45 0.5 1.2",
        "1/8 1/3 3/8 2/3 6/8",
        "1/20 1/4 0.35 0.4 3/4",
    ],
)
def test_the_chances_of_all_possible_answers_add_up_to_one(text):
    hand = in_order(cards(text))
    for answers in (
        [SortAnswer((), hand[::-1], order) for order in permutations(hand)],
        [SortAnswer(hand[::2], hand[1::2], order) for order in permutations(hand)],
        [
            ClaimAnswer(hand[::2], hand[1], hand[3], picked)
            for picked in chain.from_iterable(combinations(hand[::2], size) for size in range(4))
        ],
    ):
        explained = [explain(answer) for answer in answers]
        assert len(explained[0].traces) >= 2
        for pattern in explained[0].traces:
            assert sum(each.traces[pattern].given for each in explained) == pytest.approx(1)


BY_FIRST_DIGIT = game(*["120 35 456 7 89", "19 240 3 518 62"] * 3)
RIGHT_TO_1000 = game(*["7 35 89 120 456", "3 19 62 240 518"] * 3)
RIGHT_TO_100 = game(*["7 35 65 89 100", "3 9 19 24 62"] * 5)


def test_right_answers_with_easier_numbers_neither_clear_a_pattern_nor_count():
    seen = [BY_FIRST_DIGIT] * 2
    verdict = diagnose([RIGHT_TO_100] * 9 + seen + [RIGHT_TO_100] * 5)[Pattern.FIRST_DIGIT]
    assert (verdict.status, verdict.evidence) == ("named", Count(12, 12, range(9, 16)))
    verdict = diagnose(seen + [RIGHT_TO_100] * 12)[Pattern.FIRST_DIGIT]
    assert (verdict.status, verdict.since.chances) == ("unchecked", 0)
    assert statuses(seen + [RIGHT_TO_1000] * 2) == {"first-digit": "gone"}


def test_right_answers_with_harder_numbers_clear_a_pattern():
    seen = [game(*["100 35 65 7 89", "19 24 3 62 9"] * 3)] * 2
    assert statuses(seen) == {"first-digit": "named"}
    assert statuses(seen + [RIGHT_TO_1000] * 2) == {"first-digit": "gone"}


def test_neither_support_nor_easier_numbers_clear_a_pattern():
    games = [Answers(BY_FIRST_DIGIT, BY_FIRST_DIGIT)] * 2
    games += [Answers(RIGHT_TO_1000, Summary()), Answers(RIGHT_TO_100, RIGHT_TO_100)] * 3
    assert diagnose_with_support(games)[Pattern.FIRST_DIGIT].verdict.status == "named"


def test_guessing_at_fractions_does_not_hide_a_pattern_with_whole_numbers():
    whole = ["12 34 31 58", "25 47 42 90", "19 66 63 71", "14 18 52 77", "20 45 83 88"] * 2
    guesses = ["2/3 1/8 9/10 1/4 5/12 3/7", "5/6 2/11 1/2 7/9 1/5 3/10"] * 10
    alone, mixed = game(*whole), game(*whole, *guesses)
    assert named([alone]) == named([mixed]) == [Pattern.TENS_ONLY]
    assert alone.tallies[Pattern.TENS_ONLY] == mixed.tallies[Pattern.TENS_ONLY]


def test_guessing_at_fractions_does_not_clear_a_pattern():
    backwards = game("90 61 47 35 12 8")
    guesses = game(*["2/3 1/8 9/10 1/4 5/12 3/7", "5/6 2/11 1/2 7/9 1/5 3/10", "1/8 1/3 3/4"] * 4)
    assert statuses([backwards] * 3 + [guesses] * 4) == {"descending": "named"}


def test_telling_the_hundreds_apart_does_not_speak_against_guessing_within_a_ten():
    guessed = game(*["129 374 371 500", "85 248 243 910", "460 617 612 705"] * 2)
    apart = game(*["129 318 374 500", "85 213 248 910"] * 10)
    assert named([guessed, apart, apart]) == [Pattern.TENS_ONLY]


def test_claims_that_fit_both_of_two_opposite_patterns_name_only_the_one_that_sorts_show():
    either = summarise([claim("1/12 2/5 3/7 1/2", "1/9 1/4", "2/5 3/7")] * 6)
    sorts = game("1/2 2/5 3/7 1/9 1/12", "2/3 1/4 5/6 3/10 2/11")
    assert named([sorts, either, either]) == [Pattern.LARGER_DENOMINATOR]


@pytest.mark.parametrize(
    ("deck", "seems"),
    [("decimals", lambda card: int(card[0])), ("negative", lambda card: max(card, -1))],
    ids=["within a whole number", "below zero"],
)
def test_guessing_among_the_hard_cards_is_seldom_taken_for_a_pattern(deck, seems):
    random = Random(0)

    def sort():
        hand = tuple(random.sample(DECKS[deck].draw(random), 6))
        order = sorted(random.sample(hand, 6), key=seems if random.random() < 0.6 else value)
        return SortAnswer((), hand, tuple(order))

    assert sum(bool(named([summarise(sort() for _ in range(15))])) for _ in range(40)) <= 1


def test_whole_numbers_among_fractions_say_nothing_of_a_pattern():
    question = SortQuestion(("3/4", 1, "1/8"))
    summary = summarise([question.answer(question.right_move())])
    assert (summary.attempts, summary.tallies) == (1, {})
