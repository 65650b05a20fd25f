from random import Random

import pytest
from msgspec.structs import replace

from games.options import Options
from games.patterns import Count, Pattern, answers_by_seat, diagnose, named, summarise
from games.setups import Setup
from games.simulated import Child, play_game
from games.simulated.trials import CENTO, HUNDRED, USUAL_GAMES, play_together
from games.tasks import SayAnswer, SortAnswer


def sums(*errors):
    """One game's answers to 47 + 6, each out by this much."""
    return summarise(SayAnswer(47, "6C", None, 53 + error) for error in errors)


def games(setups, *patterns):
    child = Child(patterns, habit=0.9)
    return play_together([child, Child(), Child(), Child()], setups, Random(1))[0]


def statuses(summaries):
    return {pattern: verdict.status for pattern, verdict in diagnose(summaries).items()}


DROPS = sums(-10, 0, -10, -10, 0)
CLEAN = sums(0, 0, 0, 0, 0)
SORTED = summarise([SortAnswer((), (56, 31), (31, 56))])


def test_no_games_name_nothing():
    assert diagnose([]) == diagnose([summarise([])]) == {}


def test_a_verdict_gives_true_counts():
    verdict = diagnose([DROPS, SORTED, sums(-10, 0, 3)])[Pattern.NO_CARRY]
    assert (verdict.status, verdict.evidence) == ("named", Count(4, 8, range(3)))


def test_the_same_mistakes_are_slips_among_many_right_answers():
    assert named([sums(-1, -1, -1, 0)]) == ["off-by-one"]
    assert named([sums(-1, -1, -1, *[0] * 20)]) == []


def test_the_same_mistakes_are_slips_in_a_child_who_slips_both_ways():
    assert named([sums(-1, -1, -1, 0, 0, 0, 0, 0)]) == ["off-by-one"]
    assert named([sums(-1, -1, -1, 1, 1, 1, 0, 0)]) == []


def test_mistakes_that_one_pattern_explains_do_not_name_another():
    pairs = [(71, 28), (52, 19), (63, 47), (81, 35), (90, 26), (41, 18)]
    both_fit = [SortAnswer((), pair, pair) for pair in pairs]
    both_fit += [SortAnswer((), pair, pair[::-1]) for pair in pairs[:3]]
    agreeing = [(12, 45), (23, 67), (31, 58), (44, 89), (15, 76), (20, 93)]
    rising = [SortAnswer((), pair, pair) for pair in agreeing]
    falling = [SortAnswer((), (12, 45, 67, 89), (89, 67, 45, 12))] * 2
    assert named([summarise(both_fit + rising)] * 2) == ["ones-first"]
    assert named([summarise(both_fit + falling)] * 2) == ["descending"]


def test_a_child_may_have_several_patterns():
    patterns = [Pattern.TENS_ONLY, Pattern.ONE_BOUND, Pattern.OFF_BY_ONE]
    assert named(games(USUAL_GAMES * 2, *patterns)) == patterns


def test_a_pattern_goes_after_two_clean_games_however_long_it_lasted():
    assert statuses([DROPS] * 50 + [CLEAN]) == {"no-carry": "named"}
    verdict = diagnose([DROPS] * 50 + [CLEAN] * 2)[Pattern.NO_CARRY]
    assert (verdict.status, verdict.since) == ("gone", Count(0, 10, range(50, 52)))


def test_a_pattern_stays_gone_until_it_comes_back():
    history = [DROPS] * 2 + [CLEAN] * 40 + [SORTED] * 40
    assert statuses(history) == {"no-carry": "gone"}
    assert statuses([*history, DROPS, DROPS]) == {"no-carry": "named"}


def test_a_pattern_that_begins_after_a_clean_year_is_counted_from_its_start():
    verdict = diagnose([CLEAN] * 100 + [DROPS] * 2)[Pattern.NO_CARRY]
    assert (verdict.status, verdict.evidence) == ("named", Count(6, 10, range(100, 102)))


def test_a_pattern_that_recent_games_do_not_test_is_not_checked_lately():
    assert statuses([DROPS] + [SORTED] * 11) == {"no-carry": "named"}
    assert statuses([DROPS] + [SORTED] * 12) == {"no-carry": "unchecked"}


def test_games_with_no_attempts_change_nothing():
    assert statuses([DROPS] + [summarise([])] * 30) == {"no-carry": "named"}


def test_a_deck_of_twenty_cannot_show_that_ones_first_has_gone():
    before = games([CENTO] * 3, Pattern.ONES_FIRST)
    small = Setup("cento", Options(hand_size=4, highest=20))
    assert statuses(before + games([small] * 15)) == {"ones-first": "unchecked"}
    assert statuses(before + games([CENTO] * 3)) == {"ones-first": "gone"}


@pytest.mark.parametrize("mark", [{"hinted": True}, {"by": "bot"}, {"by": "clock"}])
def test_moves_that_are_not_a_childs_own_never_count(mark):
    table = dict.fromkeys("ABC", Child((Pattern.OFF_BY_ONE,), habit=1))
    record = play_game(HUNDRED, table, Random(3))
    assert named([summarise(answers_by_seat(record)[0])]) == ["off-by-one"]
    helped = replace(record, moves=[move | mark for move in record.moves])
    assert answers_by_seat(helped) == [[], [], []]


def test_one_hand_laid_backwards_by_a_new_player_names_nothing():
    cards = (9, 23, 47, 58, 71, 90)
    backwards = SortAnswer((), cards, cards[::-1])
    assert named([summarise([backwards])]) == []
    assert named([summarise([backwards]), summarise([backwards])]) == [Pattern.DESCENDING]
