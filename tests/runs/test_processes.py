"""Rollouts as a user starts them: from a script or a shell, and liable to be killed."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import unruly

import pagym

ENVIRONMENT = os.environ | {"PYTHONPATH": str(Path(unruly.__file__).parent)}
UNGUARDED = """
import pagym, toy
print("started")
def generate(settings, seed):
    return toy.generate(settings, seed)
class Mine(toy.Reference):
    pass
pagym.register_family("mine", generate, reference=Mine)
pagym.rollout(["mine"], seeds=range(3), agent=%r, out="run", workers=2)
"""


def run_script(folder, agent):
    (folder / "script.py").write_text(UNGUARDED % agent)
    command = [sys.executable, "script.py"]
    return subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True, timeout=300)


def test_a_script_needs_no_main_guard_and_its_family_reaches_the_workers(tmp_path):
    result = run_script(tmp_path, "reference")
    assert (result.returncode, result.stdout, result.stderr) == (0, "started\n", "")
    assert [trajectory.grade.success for trajectory in pagym.load_run(tmp_path / "run")] == [True] * 3


def test_a_module_that_rolls_out_on_import_does_not_multiply(tmp_path):
    (tmp_path / "eager.py").write_text(
        "import pagym, toy\nAgent = toy.Reference\n"
        "pagym.rollout([toy.FAMILY], seeds=[0], agent='eager:Agent', out='run', workers=2)"
    )
    command = [sys.executable, "-c", "import eager"]
    result = subprocess.run(command, cwd=tmp_path, env=ENVIRONMENT, capture_output=True, text=True, timeout=300)
    assert 'under `if __name__ == "__main__":`' in result.stderr.splitlines()[-1]


@pytest.mark.parametrize(("blow", "status"), [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 130)])
def test_a_killed_rollout_leaves_no_worker_and_resumes(tmp_path, blow, status):
    (tmp_path / "stall").touch()
    (tmp_path / "mine.py").write_text(
        "import pagym, signal\npagym.register_family('numbered', 'unruly:generate', reference='toy:Reference')\n"
        # A shell starts background jobs with Ctrl-C ignored, and a test run may be one.
        "signal.signal(signal.SIGINT, signal.default_int_handler)"
    )
    words = "-m pagym rollout numbered --import mine --seeds 0:8 --agent unruly:Stalling --workers 2 --out run"
    with subprocess.Popen([sys.executable, *words.split()], cwd=tmp_path, env=ENVIRONMENT) as process:
        try:
            unruly.wait_for(lambda: len(list(tmp_path.glob("*.pid"))) == 2 and len(pagym.load_run(tmp_path / "run")))
        finally:
            process.send_signal(blow)
    assert process.returncode == status
    unruly.wait_for(lambda: not any(unruly.is_running(int(path.stem)) for path in tmp_path.glob("*.pid")))

    before = list(pagym.load_run(tmp_path / "run").summaries())
    run = pagym.rollout([unruly.FAMILY], seeds=range(8), agent="unruly:Stalling", out=tmp_path / "run")
    assert 0 < len(before) <= 4
    assert [run.summary(summary.id) for summary in before] == before
    assert [(trajectory.seed, trajectory.grade.success) for trajectory in run] == [(seed, True) for seed in range(8)]
    assert len((run.path / "episodes.jsonl").read_bytes().splitlines()) == 8
