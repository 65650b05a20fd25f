"""The check-up's choice of questions. `benchmarks.checkup` has its accuracy on large samples."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from games.alone import Answered
from games.cards import in_order
from games.decks import DECKS
from games.learner.checkup import MOST_QUESTIONS, next_question, whole_numbers
from games.learner.checkup.probes import seconds_for
from games.learner.checkup.weighing import accounts_of
from games.learner.levels import Level
from games.learner.model import Learner
from games.options import Options
from games.patterns import Pattern, could_show, named, summarise
from games.questions import ClaimQuestion, SortQuestion
from games.simulated import AT_RANDOM, Child
from games.simulated.checkups import CheckupTrial, score_checkups

CHILDREN = [
    *(Child(level=level) for level in Level),
    Child((Pattern.DESCENDING, Pattern.ONE_BOUND)),
    Child(slip=1, slipping=AT_RANDOM),
]


def take(child, random, deck=None, own=True):
    answered = []
    while posed := next_question(Options(deck=deck), answered, random):
        answer = posed.question.answer(child.answer(posed.question, random))
        answered.append(Answered(posed, answer, own))
    return answered


@pytest.mark.parametrize("deck", [None, *DECKS])
def test_any_child_gets_a_short_check_up_that_keeps_its_promise(deck):
    random = Random(0)
    for child in CHILDREN:
        answered = take(child, random, deck)
        questions = [one.posed.question for one in answered]
        assert 12 <= len(set(questions)) == len(questions) <= MOST_QUESTIONS
        assert sum(map(seconds_for, questions)) < 8 * 60
        assert all(one.posed.left > later.posed.left for one, later in pairwise(answered))
        assert answered[-1].answer.right or answered[-1].posed.left == 0
        if deck is None:
            assert Learner().after(one.answer for one in answered).level
        else:
            assert all(DECKS[deck].holds(card) for one in answered for card in one.answer.compared)


def test_it_starts_and_ends_with_numbers_that_the_child_can_do():
    random = Random(0)
    for _ in range(10):
        answered = take(Child(slip=0, level=Level.TO_100, guess=1), random)
        assert max(answered[0].answer.compared) <= 10
        assert answered[-1].answer.right
        assert "xxxx" not in "".join("." if one.answer.right else "x" for one in answered)


def test_answers_that_were_not_the_childs_own_lead_no_higher():
    answered = take(Child(slip=0), Random(0), own=False)
    assert max(card for one in answered for card in one.answer.compared) <= 10


def test_neighbours_get_different_cards():
    random = Random(0)
    one, other = ({it.posed.question for it in take(Child(slip=0), random)} for _ in range(2))
    assert len(one & other) <= 2


@pytest.mark.parametrize("probe", [*whole_numbers.ORDER, *whole_numbers.SUMS])
def test_a_probe_has_the_step_and_the_patterns_that_it_claims(probe):
    random = Random(0)
    for _ in range(30):
        question = probe.ask(random)
        answer = question.answer(question.right_move())
        assert accounts_of(None).step_of(answer) == probe.step
        assert all(could_show(pattern, answer) for pattern in probe.shows)


def test_the_place_of_a_card_gives_nothing_away():
    random, inside = Random(0), Counter()
    for probe in whole_numbers.ORDER * 60:
        match question := probe.ask(random):
            case SortQuestion(cards) if len(cards) > 2:
                assert in_order(cards) not in (cards, cards[::-1])
            case ClaimQuestion(hand=hand):
                inside.update(map(hand.index, question.right_move().cards))
    assert max(inside.values()) < 1.4 * min(inside.values())


def test_it_meets_the_targets():
    result = score_checkups(CheckupTrial(), 120, Random(0))
    assert result.judged[True] >= 0.85 * result.children
    assert result.found.total() >= 0.9 * result.present.total()
    assert result.mislabelled <= 0.03 * result.children


def test_guessing_is_seldom_taken_for_a_pattern():
    random = Random(0)
    guessers = [Child(level=level) for level in (Level.TO_10, Level.TO_20, Level.TO_100)] * 20
    summaries = (summarise(one.answer for one in take(child, random)) for child in guessers)
    assert sum(bool(named([summary])) for summary in summaries) <= 3


def test_a_decks_check_up_finds_its_patterns_and_who_is_secure():
    trial = CheckupTrial(
        deck="fractions",
        levels=(Level.TO_10, Level.BEYOND),
        levels_with_a_pattern=(Level.BEYOND,),
        among=(Pattern.LARGER_DENOMINATOR, Pattern.SMALLER_DENOMINATOR),
    )
    result = score_checkups(trial, 30, Random(0))
    assert result.judged[False] <= 1
    assert result.found.total() >= result.present.total() - 1
