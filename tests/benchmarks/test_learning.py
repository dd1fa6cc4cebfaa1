import json
import runpy
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "learning.py"


@pytest.fixture
def main(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    return runpy.run_path(str(SCRIPT))["main"]


def test_both_rewards_start_alike_and_learn_apart(main, tmp_path):
    out = tmp_path / "runs.json"
    main([*"--episodes 20 --every 20 --runs 1 --pool 2 --dev 2 --json".split(), str(out)])  # noqa: SIM905
    (dense,), (sparse,) = json.loads(out.read_text())["runs"].values()
    assert [point["episodes"] for point in dense["curve"]] == [0, 20]
    assert dense["curve"][0] == sparse["curve"][0]
    assert dense["weights"] != sparse["weights"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--every 30", "multiple"), ("--runs 0", "at least 1"), ("--plot absent/curve.svg", "no folder absent")],
)
def test_bad_options_are_refused_before_training(main, capsys, arguments, cause):
    with pytest.raises(SystemExit):
        main(arguments.split())
    assert cause in capsys.readouterr().err
