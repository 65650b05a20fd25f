import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import call_command

from tests.games.test_records import EXPECTED, RECORDS, load

REPLAY = [sys.executable, str(Path(__file__).parents[2] / "manage.py"), "replay"]


def test_it_prints_a_line_for_each_file_and_makes_no_database(tmp_path):
    files = [RECORDS / name for name in EXPECTED]
    env = os.environ | {"HUNDREDFOLD_DATA": str(tmp_path)}
    done = subprocess.run([*REPLAY, *files], env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert [json.loads(line) for line in done.stdout.splitlines()] == list(EXPECTED.values())
    assert not list(tmp_path.glob("*.sqlite3"))


def test_it_names_each_bad_file_goes_on_and_exits_with_1(tmp_path, capsys):
    record = load()
    record["moves"][5]["card"] = 99
    illegal, empty, missing = (tmp_path / name for name in ("illegal", "empty", "100%s"))
    illegal.write_text(json.dumps(record))
    empty.touch()
    with pytest.raises(SystemExit, match=r"^1$"):
        call_command("replay", illegal, empty, missing, tmp_path, RECORDS / "switch-3.json")
    out, err = capsys.readouterr()
    assert json.loads(out) == EXPECTED["switch-3.json"]
    faults = err.splitlines()
    assert len(faults) == 4
    assert faults[0] == f"{illegal}: move 6: You do not hold the card 99."
    assert faults[1].startswith(f"{empty}: This is not a game record")
    assert faults[2].startswith(f"{missing}: This file cannot be read")
    assert faults[3].startswith(f"{tmp_path}: This file cannot be read")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe differently")
def test_a_reader_that_stops_early_gets_no_traceback():
    command = [*REPLAY, RECORDS / "cento-small.json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
