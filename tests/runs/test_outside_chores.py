"""Each process here is new, so that the chore is unknown until something imports it."""

import importlib.util
import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import pagym
from pagym.env import PersonalAgentEnv
from pagym.runs.regrading import regrade

EXAMPLE = Path(__file__).resolve().parents[2] / "examples/bulk_pickup.py"
CHORE = "town.bulk_pickup"
TASKS = f"catch_up --level 2 --chores {CHORE} --import bulk_pickup"

pytestmark = pytest.mark.slow
on_ray = pytest.param("ray", marks=pytest.mark.ray)


def python(*words, folder):
    environment = os.environ | {"PYTHONPATH": str(EXAMPLE.parent)}
    done = subprocess.run(
        [sys.executable, *words], cwd=folder, env=environment, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def chores_passed(folder):
    return [(job.chore, job.passed) for played in pagym.load_run(folder) for job in played.grade.jobs]


@pytest.mark.parametrize("where", ["local", on_ray])
def test_a_scripts_chore_reaches_the_workers(tmp_path, where):
    if where == "ray" and not importlib.util.find_spec("ray"):
        pytest.skip("the ray extra is not installed")
    arguments = f"seeds=range(3), level=2, chores=['{CHORE}'], agent='reference', workers=2, ray={where == 'ray'}"
    script = f"{EXAMPLE.read_text()}\nimport pagym\npagym.rollout('catch_up', out='run', {arguments})"
    python("-c", script, folder=tmp_path)
    assert chores_passed(tmp_path / "run") == [(CHORE, True)] * 3


def test_a_modules_chore_is_listed_and_reaches_the_workers_and_its_run_needs_no_import(tmp_path):
    listed = json.loads(python("-m", "pagym", "list", "--json", "--import", "bulk_pickup", folder=tmp_path))
    assert [list(row["chores"])[-1] for row in listed if "chores" in row] == [CHORE]
    python(*f"-m pagym rollout {TASKS} --seeds 0:3 --workers 2 --out run".split(), folder=tmp_path)
    assert chores_passed(tmp_path / "run") == [(CHORE, True)] * 3
    assert regrade(tmp_path / "run").changed == 0


def test_its_bundle_plays_without_the_module_and_only_the_reference_asks_for_it(tmp_path):
    python(*f"-m pagym bundle {TASKS} --seeds 0 --out .".split(), folder=tmp_path)
    env = PersonalAgentEnv(tmp_path / "catch_up_0")
    env.reset()
    for call in json.loads((tmp_path / "catch_up_0/oracle.json").read_bytes())["oracle_tool_call_plan"]:
        env.step(call)
    assert env.grade().success
    with pytest.raises(pagym.UsageError, match=r"chore town\.bulk_pickup is unknown.*Import it"):
        pagym.run_episode(env, "reference")


def test_its_pickle_names_the_chore_that_is_missing(tmp_path):
    made = f"PersonalAgentEnv('catch_up', level=1, chores=['{CHORE}'])"
    imports = "import pickle, bulk_pickup; from pagym.env import PersonalAgentEnv"
    pickled = python("-c", f"{imports}; print(pickle.dumps({made}).hex())", folder=tmp_path)
    with pytest.raises(pagym.UsageError, match=r"no chore 'town\.bulk_pickup'\. Import"):
        pickle.loads(bytes.fromhex(pickled))
