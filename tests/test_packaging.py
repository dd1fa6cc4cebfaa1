"""An installed pagym does the main job from another folder, without the source tree."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]

MAIN_JOB = """
import pathlib, sys, gymnasium as gym, pagym, pagym.baselines, pagym.envs, pagym.wrappers
for package in (pagym, pagym.baselines, pagym.envs, pagym.wrappers):
    assert package.__file__.startswith(sys.prefix), package
assert pagym.run_episode(gym.make("PersonalAgent/tax_packet-v0", seed=307), "reference").grade.success
assert pathlib.Path(pagym.__file__).with_name("serve").joinpath("viewer/static/index.html").exists()
assert not any(pathlib.Path(pagym.__file__).parents[1].glob("envs"))
"""


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


@pytest.mark.slow
@pytest.mark.skipif(not (ROOT / ".git").exists() or not shutil.which("git"), reason="needs a git checkout")
def test_a_wheel_and_a_git_install_both_run_the_main_job(tmp_path):
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    python, pagym = tmp_path / "venv/bin/python", tmp_path / "venv/bin/pagym"
    run("git", "clone", "--quiet", ROOT, "clone", cwd=tmp_path)
    run(python, "-m", "pip", "wheel", "--no-deps", "./clone", cwd=tmp_path)
    for number, source in enumerate([next(tmp_path.glob("*.whl")), f"git+{ROOT.as_uri()}"]):
        run(python, "-m", "pip", "install", source, cwd=tmp_path)
        run(python, "-c", MAIN_JOB, cwd=tmp_path)
        printed = run(
            pagym, "rollout", "tax_packet", "--seeds", "0:4", "--workers", "2", "--out", f"run{number}", cwd=tmp_path
        )
        assert "4 of 4 passed" in printed
        run(python, "-m", "pip", "uninstall", "--yes", "pagym", cwd=tmp_path)
