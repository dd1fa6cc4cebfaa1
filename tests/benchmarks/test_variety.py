import runpy
from pathlib import Path

import pytest

SCRIPT = str(Path(__file__).parents[2] / "benchmarks" / "variety.py")


@pytest.mark.parametrize(("distinct", "shared", "code"), [(190, 20, 0), (189, 20, 1), (190, 21, 1)])
def test_missing_either_bar_is_an_error(distinct, shared, code):
    training = [(seed % distinct,) for seed in range(200)]
    test = [(0,)] * shared + [("new",)] * (200 - shared)
    assert runpy.run_path(SCRIPT)["report"](training, test) == code


def test_a_run_of_calls_to_one_tool_counts_once():
    (tools,) = runpy.run_path(SCRIPT)["sequences"]([0])
    assert tools[-1] == "submit_answer" and all(map(str.__ne__, tools, tools[1:]))


@pytest.mark.slow
def test_catch_up_meets_both_bars(capsys):
    with pytest.raises(SystemExit) as stop:
        runpy.run_path(SCRIPT, run_name="__main__")
    assert stop.value.code == 0, capsys.readouterr().out
