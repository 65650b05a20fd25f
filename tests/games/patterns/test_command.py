import json
from random import Random

import msgspec
import pytest
from django.core.management import call_command
from msgspec.structs import replace

from games.patterns import Pattern
from games.simulated import Child, play_game
from games.simulated.trials import CENTO

CAREFUL = Child(slip=0)
ONES_FIRST = Child((Pattern.ONES_FIRST,), habit=1, slip=0)


@pytest.fixture
def write(tmp_path):
    def write(record):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        path.write_bytes(msgspec.json.encode(record))
        return str(path)

    return write


@pytest.fixture
def diagnose(capsys):
    def diagnose(*files):
        call_command("diagnose", *files)
        return json.loads(capsys.readouterr().out)

    return diagnose


def test_every_name_gets_a_list_whichever_seat_it_has(write, diagnose):
    first = play_game(CENTO, {"민준": ONES_FIRST, "Işıl": CAREFUL}, Random(0))
    second = play_game(CENTO, {"Cy": CAREFUL, "민준": ONES_FIRST}, Random(1))
    unplayed = replace(second, players=["Di", "Cy"], moves=[])
    assert diagnose(write(first), write(second), write(unplayed)) == {
        "민준": ["ones-first"],
        "Işıl": [],
        "Cy": [],
        "Di": [],
    }


def test_files_are_read_oldest_first(write, diagnose):
    random = Random(0)
    had, has_not = (
        [write(play_game(CENTO, {"A": child, "B": CAREFUL}, random)) for _ in range(4)]
        for child in (ONES_FIRST, CAREFUL)
    )
    assert diagnose(*had, *has_not)["A"] == []
    assert diagnose(*has_not, *had)["A"] == ["ones-first"]


def test_a_broken_file_is_named_and_no_diagnosis_is_printed(write, capsys):
    record = play_game(CENTO, {"A": CAREFUL, "B": CAREFUL}, Random(0))
    broken = write(replace(record, moves=[*record.moves[:2], {"seat": 9, "move": "discard"}]))
    with pytest.raises(SystemExit, match=r"^1$"):
        call_command("diagnose", write(record), broken, "missing.json")
    out, err = capsys.readouterr()
    assert out == ""
    assert f"{broken}: move 3: There is no seat 9." in err
    assert "missing.json: This file cannot be read" in err
