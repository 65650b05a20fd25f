"""With made-up rows: the real children's are not in the repository."""

from math import log

import pytest

from benchmarks import levels

HEADER = "child,age,left,right,correct\n"


def made_up(path, rows):
    path.write_text(HEADER + "".join(f"{child},6,{row}\n" for child in range(5) for row in rows))
    return path


def test_the_running_share_starts_at_three_of_four(tmp_path):
    child, *others = levels.read(made_up(tmp_path / "a.csv", ["72,27,1", "5,31,0"]))
    assert ([answer.laid for answer in child], len(others)) == ([(27, 72), (31, 5)], 4)
    assert levels.running_share_loss(child) == pytest.approx(-log(3 / 4) - log(1 / 5))


def test_the_fit_finds_which_comparison_is_hard(tmp_path):
    children = levels.read(made_up(tmp_path / "a.csv", ["72,27,0", "5,61,1", "5,61,1", "45,54,0"]))
    comparisons = levels.numbers_at(levels.Fitter(children).fit(range(5))).comparisons
    assert comparisons["longer"] < comparisons["plain"] < comparisons["rearranged"]


def test_a_bad_row_is_named(tmp_path, capsys):
    with pytest.raises(SystemExit):
        levels.main([str(made_up(tmp_path / "a.csv", ["72,27,1", "5,31,yes"]))])
    assert "line 3" in capsys.readouterr().err
