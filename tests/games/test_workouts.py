from collections import Counter
from random import Random

import pytest

from games.alone import Answered
from games.cards import in_order
from games.courses import STEPS
from games.decks import deck_named
from games.errors import BadSetup
from games.learner.levels import Level
from games.learner.workouts import AIMS, course_of, next_question, sheet_questions, workout_setup
from games.moves import Sort
from games.options import Options
from games.patterns import Pattern, could_show
from games.questions import NearestQuestion, SayQuestion, SortQuestion
from games.simulated import Child

EVERY = [(aim, deck) for aim in AIMS.values() for deck in course_of(aim).materials]
PATTERNS = [(aim, deck) for aim, deck in EVERY if isinstance(aim, Pattern)]
SURE, LOST = Child(slip=0), Child(slip=1)


def worked(aim, deck, child, seed=0):
    options, random, answered = workout_setup(aim, deck).options, Random(seed), []
    while posed := next_question(options, answered, random):
        answer = posed.question.answer(child.answer(posed.question, random))
        answered.append(Answered(posed, answer, hinted=bool(posed.help)))
    return answered


def stubborn(pattern):
    return Child((pattern,), habit=1, slip=0)


def cards_of(question):
    if isinstance(question, SayQuestion):
        return question.before, question.right_move().total
    if isinstance(question, NearestQuestion):
        return question.drawn, *question.hand
    return question.answer(question.right_move()).compared


@pytest.mark.parametrize("pattern", Pattern)
def test_a_pattern_has_a_workout_with_each_deck_that_practises_it(pattern):
    assert set(pattern.thinking.workout.materials) == set(pattern.thinking.decks)


@pytest.mark.parametrize(("aim", "deck"), EVERY)
def test_a_workout_goes_from_an_example_through_help_to_none_and_asks_nothing_twice(aim, deck):
    for seed, child in enumerate([SURE, LOST, Child(slip=0.3)] * 4):
        posed = [one.posed for one in worked(aim, deck, child, seed)]
        assert [bool(one.example) for one in posed] == [True] + [False] * (len(posed) - 1)
        assert [bool(one.help) for one in posed[:4]] == [True, True, True, False]
        assert all(len(posed) - at - 1 <= one.left for at, one in enumerate(posed))
        questions = [posed[0].example, *(one.question for one in posed)]
        sorts = [frozenset(one.cards) for one in questions if isinstance(one, SortQuestion)]
        assert (len(set(questions)), len(set(sorts))) == (len(questions), len(sorts))


@pytest.mark.parametrize(("aim", "deck"), EVERY)
def test_every_card_is_of_the_deck_and_within_the_level(aim, deck):
    material, random = course_of(aim).materials[deck], Random(0)
    makers = filter(None, (material.practice, material.contrast))
    made = [make(random, step) for make in makers for step in STEPS for _ in range(60)]
    cards = {card for question in (*material.examples, *made) for card in cards_of(question)}
    assert workout_setup(aim, deck).deck is deck_named(deck)
    assert all(map(deck_named(deck).holds, cards))
    assert isinstance(aim, Pattern) or max(cards) <= aim.highest


@pytest.mark.parametrize(("pattern", "deck"), PATTERNS)
def test_eight_questions_without_help_could_show_the_pattern(pattern, deck):
    for seed, child in enumerate([SURE, LOST, stubborn(pattern)] * 3):
        unaided = [one.answer for one in worked(pattern, deck, child, seed) if one.unaided]
        assert sum(could_show(pattern, answer) for answer in unaided) >= 8


@pytest.mark.parametrize(("pattern", "deck"), PATTERNS)
def test_keeping_the_pattern_does_not_pay(pattern, deck):
    answered = [one for seed in range(5) for one in worked(pattern, deck, stubborn(pattern), seed)]
    unaided = [one.answer.right for one in answered if one.unaided]
    assert sum(unaided) < len(unaided) / 2


@pytest.mark.parametrize(
    "rivals",
    [
        (Pattern.LONGER_IS_LARGER, Pattern.SHORTER_IS_LARGER),
        (Pattern.LARGER_DENOMINATOR, Pattern.SMALLER_DENOMINATOR),
        (Pattern.ONES_FIRST, Pattern.TENS_ONLY),
    ],
)
def test_nor_does_taking_up_its_opposite(rivals):
    for aim, opposite in (rivals, rivals[::-1]):
        runs = [worked(aim, None, stubborn(opposite), seed) for seed in range(10)]
        assert sum(not one.answer.right for run in runs for one in run) >= 2 * len(runs)


def test_where_a_card_lies_says_nothing():
    posed = [one.posed for seed in range(60) for one in worked(Level.TO_100, "", LOST, seed)]
    sorts = [one.question.cards for one in posed if isinstance(one.question, SortQuestion)]
    in_place = Counter((len(cards) > 2, cards == in_order(cards)) for cards in sorts)
    assert 0.4 < in_place[False, True] / (in_place[False, True] + in_place[False, False]) < 0.6
    assert not in_place[True, True]


def test_questions_grow_for_a_child_who_is_right_and_help_returns_for_one_who_is_not():
    sure = worked(Pattern.ONES_FIRST, "", SURE)
    lost = worked(Pattern.ONES_FIRST, "", stubborn(Pattern.ONES_FIRST))
    assert max(len(cards_of(one.posed.question)) for one in sure) >= 5
    assert not any(one.posed.help for one in sure[3:])
    assert max(len(cards_of(one.posed.question)) for one in lost) == 2
    assert any(one.posed.help for one in lost[3:-1])
    assert (len(sure), len(lost), lost[-1].answer.right) == (14, 15, True)


def test_a_bots_wrong_answers_bring_no_help():
    options, random, answered = workout_setup(Level.TO_10).options, Random(0), []
    while posed := next_question(options, answered, random):
        backwards = Sort(in_order(posed.question.cards)[::-1])
        answered.append(Answered(posed, posed.question.answer(backwards), own=False))
    assert sum(bool(one.posed.help) for one in answered) == 3


@pytest.mark.parametrize(
    ("aim", "seen_with", "deck"),
    [
        (Pattern.FIRST_DIGIT, None, "thousand"),
        (Pattern.FIRST_DIGIT, "", None),
        (Pattern.LONGER_IS_LARGER, "per-cento", "decimals"),
        (Pattern.ONE_BOUND, "fractions", "fractions"),
        (Level.TO_1000, "fractions", "thousand"),
    ],
)
def test_a_workout_keeps_to_the_deck_if_it_can(aim, seen_with, deck):
    assert workout_setup(aim, seen_with).options.deck == deck


def test_an_unknown_aim_is_refused():
    with pytest.raises(BadSetup, match=r"no workout “sums”\. The workouts are: ones-first, "):
        next_question(Options(aim="sums"), [], Random(0))


@pytest.mark.parametrize(("aim", "deck"), EVERY)
def test_a_sheet_has_an_example_and_ten_other_questions(aim, deck):
    example, questions = sheet_questions(aim, deck, Random(0))
    assert len({example, *questions}) == 11
    assert len(cards_of(questions[0])) <= len(cards_of(questions[-1]))
