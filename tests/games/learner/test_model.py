import json
from io import StringIO
from pathlib import Path
from random import Random

import msgspec
import pytest
from django.core.management import call_command

from games.learner.levels import Level
from games.learner.model import Learner
from games.learner.records import Players
from games.learner.topics import Topic
from games.options import Options
from games.patterns import Pattern, answers_by_seat
from games.questions import SortQuestion
from games.records import read_record
from games.setups import Setup
from games.simulated import Child, play_game
from games.tasks import ClaimAnswer
from tests.games.learner.sorting import backwards, muddled, record, right

RECORDS = [
    path
    for path in sorted(Path(__file__).parents[1].glob("records/*.json"))
    if path.stem != "expected"
]


def followed(*records):
    players = Players()
    for each in records:
        players.add(each)
    return players["A"]


def level(*records):
    return followed(*records).standing.level


def card_games(child, game="between", games=4, **options):
    setup, random = Setup(game, Options(**options)), Random(1)
    return [
        play_game(setup, {"A": child, "B": Child(), "C": Child()}, random) for _ in range(games)
    ]


@pytest.mark.parametrize("true", list(Level))
def test_the_level_is_the_first_range_that_goes_badly(true):
    ranges = [it for it in Level if it is not Level.BEYOND and it.step <= true.step]
    assert level(record(*(muddled(it, 8) if it is true else right(it) for it in ranges))) is true


def test_too_little_play_gives_no_level_and_sums_give_none():
    assert level(record(right("to-100", 7))) is None
    assert level(*card_games(Child(), "hundred", games=1)) is None


def test_nothing_is_claimed_of_a_range_that_was_not_tried():
    secure = followed(record(right("to-100", 40))).standing
    assert (secure.level, secure.ready_for_more) == (Level.TO_1000, True)
    unsure = followed(record(muddled("to-100", 40))).standing
    assert (unsure.level, unsure.ready_for_more) == (Level.TO_100, False)


def test_one_mistake_with_larger_numbers_is_not_ready_for_more():
    standing = followed(record(right("to-100", 9), muddled("to-1000", 1))).standing
    assert (standing.level, standing.ready_for_more) == (Level.TO_1000, False)


@pytest.mark.parametrize("asked", [1, 2])
def test_a_child_is_not_held_at_a_range_in_which_all_was_right(asked):
    laid = right("to-10", 2), right("to-20", asked), muddled("to-100", 11)
    assert level(record(*laid)) is Level.TO_100


def test_a_slip_with_small_numbers_is_outvoted():
    slipped = muddled("to-10", 1) + right("to-10", 2)
    assert level(record(slipped, right("to-100"), muddled("to-1000"))) is Level.TO_1000


def test_a_pattern_is_not_taken_for_a_low_level():
    laid = [backwards(it, 4) + right(it, 3) for it in ("to-10", "to-20", "to-100")]
    assert level(record(*laid, muddled("to-1000"))) is Level.TO_1000


@pytest.mark.parametrize("pattern", ["ones-first", "tens-only", "descending", "one-bound"])
def test_nor_is_it_in_card_games(pattern):
    assert level(*card_games(Child((Pattern(pattern),)), hand_size=6, rounds=2)) is Level.TO_1000


def test_always_answering_none_is_not_secure():
    hand = (25, 47, 62, 88)
    none = [ClaimAnswer(hand, 30, 39, ()), ClaimAnswer(hand, 33, 56, ())]
    assert Learner().after(none * 15).level is Level.TO_100


def test_recent_play_weighs_more():
    bad, good = record(muddled("to-100", 60)), record(right("to-100", 90))
    assert (level(bad, good), level(good, bad)) == (Level.TO_1000, Level.TO_100)


def test_a_child_outlives_a_range_that_they_no_longer_play():
    assert level(record(muddled("to-20", 80)), *[record(right("to-100", 20))] * 3) is Level.TO_1000


def test_easy_play_does_not_wear_away_what_a_check_up_found():
    checkup = record(right("to-1000"), muddled("to-10000"))
    assert level(checkup, *[record(right("to-100", 20))] * 20) is Level.TO_10000


def test_support_can_lower_a_level_but_never_lift_it():
    alone = record(right("to-20"), muddled("to-100"))
    helped = record(right("to-100", 50), right("to-1000", 50), supported=True)
    assert (level(helped), level(alone, helped)) == (None, Level.TO_100)
    secure = record(right("to-20"), right("to-100"))
    assert level(secure, record(muddled("to-100", 20), supported=True)) is Level.TO_100
    slips = record(right("to-100", 9), muddled("to-100", 1), supported=True)
    assert level(secure, *[slips] * 20) is Level.TO_1000


@pytest.mark.parametrize(
    ("patterns", "state"),
    [((), "secure"), ((Pattern.DESCENDING,), "secure"), ((Pattern.LONGER_IS_LARGER,), "not yet")],
)
def test_another_deck_is_judged_apart(patterns, state):
    games = card_games(Child(patterns), deck="decimals", hand_size=8, rounds=2)
    standing = followed(*games).standing
    assert (standing.level, standing.decks) == (None, {"decimals": state})


def test_harder_comparisons_and_longer_hands_have_lower_chances():
    hands = [(5, 72), (21, 76), (27, 72), (27, 72, 45, 54)]
    chances = [Learner().chance(SortQuestion(hand)) for hand in hands]
    assert chances == sorted(set(chances), reverse=True)


def test_stored_games_come_to_what_the_model_learns_game_by_game():
    games = [record(muddled("to-20", 5), right("to-100", 4)), record(right("to-100", 3))] * 2
    learner = Learner()
    for game in games:
        learner = learner.after(answers_by_seat(game)[0])
    standing = followed(*games).standing
    assert standing.level is learner.level is not None
    assert standing.results[Topic.TO_100] == (14, 14)


def levels(*paths):
    out = StringIO()
    call_command("levels", *map(str, paths), stdout=out)
    return json.loads(out.getvalue())


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_the_command_gives_a_chance_for_every_attempt(path):
    game, found = read_record(path.read_bytes()), levels(path)
    assert list(found) == list(game.players)
    for player, answers in zip(found.values(), answers_by_seat(game), strict=True):
        assert player["level"] in (None, *Level)
        assert len(player["chances"]) == len(answers)
        assert all(0 < chance < 1 for chance in player["chances"])


def test_a_chance_does_not_know_its_own_answer_or_later_ones():
    start = right("to-100", 5)
    lasts = (right("to-100", 3), muddled("to-100", 3), backwards("to-100", 3))
    good, *bad = (followed(record(start, last)).chances for last in lasts)
    for chances in bad:
        assert chances[:6] == good[:6]
        assert chances[7] < good[7]


def test_a_broken_file_is_named_and_nothing_is_printed(tmp_path, capsys):
    good, broken = tmp_path / "good.json", tmp_path / "broken.json"
    good.write_bytes(msgspec.json.encode(record(right("to-10"))))
    broken.write_text("{")
    with pytest.raises(SystemExit, match="1"):
        call_command("levels", str(good), str(broken))
    printed = capsys.readouterr()
    assert (printed.out, "broken.json" in printed.err) == ("", True)
