import copy
import json
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import msgspec
import pytest

from games.errors import Malformed
from games.moves import Draw, Mover, Take, read_move
from games.records import BrokenRecord, read_record, replay, write_move

RECORDS = Path(__file__).parent / "records"
EXPECTED = json.loads((RECORDS / "expected.json").read_text())


def load(name="cento-small.json"):
    return json.loads((RECORDS / name).read_text())


def line(record):
    data = record if isinstance(record, bytes) else json.dumps(record).encode()
    return msgspec.json.decode(msgspec.json.encode(replay(read_record(data))))


def fault(record):
    with pytest.raises(BrokenRecord) as caught:
        line(record)
    return caught.value


@pytest.mark.parametrize(
    "name", sorted({path.name for path in RECORDS.iterdir()} - {"expected.json"})
)
def test_an_example_gives_its_expected_line(name):
    assert line(load(name)) == EXPECTED[name]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_saved_on_windows_reads_the_same(encoding):
    record = load() | {"players": ["Çağla", "민준", "C"]}
    text = json.dumps(record, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert line(text.encode(encoding)) == EXPECTED["cento-small.json"]


def test_more_keys_are_allowed():
    record = load() | {"class": "2B"}
    record["moves"] = [move | {"at": 1.5} for move in record["moves"]]
    assert line(record) == EXPECTED["cento-small.json"]


def test_a_game_that_stops_early_has_the_scores_and_ranks_so_far():
    record = load()
    result = line(record | {"moves": record["moves"][:9]})
    assert (result["finished"], result["ranks"]) == (False, [None, None, None])
    assert (result["scores"], result["mistakes"]) == ([3, 2, 2], [1, 0, 1])
    assert line(record | {"moves": []})["scores"] == [3, 3, 3]


@pytest.mark.parametrize(
    "mark", [{"by": "bot"}, {"by": "clock"}, {"by": "teacher"}, {"hinted": True}]
)
def test_a_move_with_help_is_no_mistake(mark):
    record = load()
    record["moves"][0] |= mark
    assert line(record)["mistakes"] == [2, 0, 0]


def test_moves_are_written_as_the_format_has_them():
    assert write_move(Mover(1), Draw(2, 0)) == {"seat": 1, "move": "draw", "from": 2, "position": 0}
    assert write_move(Mover(0, "bot"), Take()) == {"seat": 0, "move": "take", "by": "bot"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a game record"),
        (b"[]", "Expected `object`"),
        (b'{"format": 1', "truncated"),
        (b'{"format": 1, "game": "\xe7"}', "not UTF-8"),
        (b"\xff\xfe{", "not UTF-8"),
        (b'{"format": 2, "rounds": []}', "format 2"),
        pytest.param(b'{"format": 1, "moves": ' + b"[" * 100_000, "not a game record", id="deep"),
        pytest.param(b'{"format": ' + b"9" * 5000 + b"}", "not a game record", id="huge"),
    ],
)
def test_a_file_that_is_no_record(data, cause):
    assert cause in str(fault(data))


@pytest.mark.parametrize("key", ["format", "game", "players", "first", "shuffles", "moves"])
def test_a_missing_key_is_named(key):
    record = load()
    del record[key]
    assert f"`{key}`" in str(fault(record))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": True}, "got `bool`"),
        ({"game": "chess"}, "no game “chess”"),
        ({"players": ["A"]}, "not 1"),
        ({"players": "ABC"}, "$.players"),
        ({"first": 3}, "no seat 3"),
        ({"first": -1}, "no seat -1"),
        ({"options": {"jokers": 2}}, "`jokers`"),
        ({"options": {"chips": 2}}, "no option “chips”"),
        ({"options": {"highest": 20}}, "at least 30 cards"),
        ({"shuffles": []}, "Shuffle 1 is missing"),
        ({"shuffles": [[*range(1, 20), 19]]}, "missing [20], extra [19]"),
        ({"shuffles": [[True, *range(2, 21)]]}, "got `bool`"),
        ({"moves": {}}, "$.moves"),
    ],
)
def test_a_fault_before_the_first_move(change, cause):
    broken = fault(load() | change)
    assert broken.move is None
    assert cause in str(broken)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (None, "got `null`"),
        ({"move": "draw", "from": 2, "position": 1}, "`seat`"),
        ({"seat": 1}, "`move`"),
        ({"seat": 1, "move": "pass"}, "'pass'"),
        ({"seat": 1, "move": "draw", "position": 1}, "`from`"),
        ({"seat": True, "move": "draw", "from": 2, "position": 1}, "got `bool`"),
        ({"seat": 1, "move": "draw", "from": 2, "position": 1.0}, "got `float`"),
        ({"seat": 1, "move": "draw", "from": 2, "position": 10**30}, "$.position"),
        ({"seat": 1, "move": "draw", "from": 2, "position": 1, "by": "mum"}, "'mum'"),
        ({"seat": 1, "move": "draw", "from": 2, "position": 3}, "no card at position 3"),
        ({"seat": 0, "move": "draw", "from": 1, "position": 0}, "not your turn"),
        ({"seat": 7, "move": "draw", "from": 1, "position": 0}, "no seat 7"),
    ],
)
def test_a_broken_move_has_its_number_and_cause(move, cause):
    record = load()
    record["moves"][4] = move
    assert str(fault(record)).startswith("move 5: ")
    assert cause in str(fault(record))


def test_a_move_after_the_end():
    record = load()
    record["moves"].append(record["moves"][-1])
    assert str(fault(record)) == "move 22: The game is over."


@pytest.mark.parametrize("name", ["between-short.json", "switch-3.json", "hundred-3.json"])
def test_a_missing_later_shuffle_names_the_move_that_needed_it(name):
    record = load(name)
    broken = fault(record | {"shuffles": record["shuffles"][:1]})
    assert "Shuffle 2 is missing" in str(broken)
    before = {"shuffles": record["shuffles"][:1], "moves": record["moves"][: broken.move - 1]}
    assert not line(record | before)["finished"]


ODD = [
    *(None, True, False, 0, -1, 1, 7, 101, 2**63, -(10**400), 1.0, 1e308, float("nan")),
    *("", "7", "AS", "%s", "%(card)s", "\ud800", "\0", "x" * 999, "sort", "hundred"),
    *([], [[]], [None], [1, 1], [1, "AS"], [0, 0, 1], {}, {"\ud800": 1}, {"move": "discard"}),
]
KEYS = ["value", "card", "by", "hinted", "target", "rounds", "hand_size", "chips", "\ud800"]


def spoil(data, random):
    """Replace, remove or add one value, anywhere."""
    keys = list(data) if isinstance(data, dict) else range(len(data))
    key = random.choice(keys) if keys else None
    odd = copy.deepcopy(random.choice(ODD))
    if keys and isinstance(data[key], dict | list) and random.random() < 0.85:
        spoil(data[key], random)
    elif keys and random.random() < 0.7:
        data[key] = odd
    elif keys and random.random() < 0.5:
        del data[key]
    elif isinstance(data, dict):
        data[random.choice(KEYS)] = odd
    else:
        data.append(odd)


@pytest.mark.parametrize("name", ["cento-small", "between-short", "switch-3", "hundred-first-out"])
def test_a_spoilt_record_replays_or_is_refused_in_printable_words(name):
    random, text = Random(name), (RECORDS / f"{name}.json").read_text()
    causes = set()
    for _ in range(400):
        record = json.loads(text)
        spoil(record["moves"] if random.random() < 0.5 else record, random)
        data = bytearray(json.dumps(record).encode(random.choice(["utf-8", "utf-16"])))
        if random.random() < 0.1:
            data[random.randrange(len(data))] = random.randrange(256)
        try:
            line(bytes(data))
        except BrokenRecord as broken:
            causes.add(str(broken).encode())
    assert len(causes) > 100


def test_a_spoilt_move_is_malformed_or_can_be_stored():
    random = Random(0)
    moves = [move for name in EXPECTED for move in load(name)["moves"]]
    stored = 0
    for _ in range(5000):
        data = copy.deepcopy(random.choice(moves))
        spoil(data, random)
        with suppress(Malformed):
            move = read_move(data)
            assert read_move(json.loads(msgspec.json.encode(move))) == move
            stored += 1
    assert 500 < stored < 4500


@pytest.mark.parametrize(
    "data",
    [
        {"move": "\ud800"},
        {"move": "play", "card": "\ud800"},
        {"move": "play", "card": "x" * 999},
        {"move": "say", "total": 10**9},
        {"move": "spread", "gaps": [1, 2]},
    ],
)
def test_a_malformed_move_has_a_short_reason_that_can_be_sent(data):
    with pytest.raises(Malformed) as caught:
        read_move(data)
    assert len(str(caught.value).encode()) < 200


def test_the_example_in_the_docs_gives_the_line_in_the_docs():
    page = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    record, alone, result = map(json.loads, re.findall(r"```json\n(.*?)```", page, re.DOTALL))
    assert line(record) == result
    assert len(line(alone)["scores"]) == 1
