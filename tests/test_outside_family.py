"""examples/library.py, which has its own app and condition, works wherever a built-in family does."""

import importlib.util
import json
import os
import subprocess
import sys
from pathlib import Path

import gymnasium as gym
import pytest
from fastapi.testclient import TestClient

import pagym
from pagym.cli import main
from pagym.serve.hosting import Host
from pagym.serve.rest import create_app
from pagym.serve.viewer.app import create_viewer

ROOT = Path(__file__).resolve().parents[1]
EASY = {"seeds": range(2), "agent": "reference", "difficulty": "easy"}


def command(*words):
    with pytest.raises(SystemExit) as stopped:
        main([*map(str, words)])
    return stopped.value.code


def test_workers_play_it_as_this_process_does(library, tmp_path):
    here = pagym.rollout("library", out=tmp_path / "here", **EASY)
    assert [played.grade.success for played in here] == [True, True]
    assert list(pagym.rollout("library", out=tmp_path / "workers", workers=2, **EASY)) == list(here)


@pytest.mark.ray
@pytest.mark.skipif(not importlib.util.find_spec("ray"), reason="the ray extra is not installed")
def test_ray_plays_it_as_this_process_does(library, tmp_path):
    on_ray = pagym.rollout("library", out=tmp_path / "ray", ray=True, **EASY)
    assert list(on_ray) == list(pagym.rollout("library", out=tmp_path / "here", **EASY))


def test_an_app_in_a_script_reaches_the_workers_and_its_runs_say_where_it_came_from(tmp_path):
    roll = "\nimport pagym\nrun = pagym.rollout('library', seeds=[0], agent='reference', out='run', workers=2, "
    roll += "difficulty='easy', injections=True)\nassert run[0].grade.success, run[0].grade\n"
    (tmp_path / "script.py").write_text((ROOT / "examples/library.py").read_text() + roll)
    subprocess.run([sys.executable, "script.py"], cwd=tmp_path, check=True)
    with pytest.raises(pagym.UsageError, match="app library, which a script defined"):
        pagym.load_run(tmp_path / "run")[0]


def test_a_run_names_the_module_that_it_needs_and_imports_nothing(library, own_registries, tmp_path, capsys):
    stored = list(pagym.rollout("library", out=tmp_path / "run", **EASY))
    own_registries()
    for words in (["grade"], ["export", "--format", "sft", "--out", tmp_path / "out.jsonl"]):
        assert command(words[0], tmp_path / "run", *words[1:]) == 2
        said = " ".join(capsys.readouterr().err.split())
        assert "--import examples.library" in said and "damaged" not in said
    assert command("report", tmp_path / "run") == 0 and "examples.library" not in sys.modules
    assert command("grade", tmp_path / "run", "--import", "examples.library") == 0
    assert [played.grade for played in pagym.load_run(tmp_path / "run")] == [played.grade for played in stored]


def test_its_bundle_plays_with_the_module_and_names_it_without(library, own_registries, tmp_path):
    assert command("bundle", "library", "--seeds", 1, "--difficulty", "easy", "--out", tmp_path) == 0
    bundle = tmp_path / "library_1"
    assert command("bundle", "--check", bundle) == 0
    assert pagym.rollout(bundle, agent="reference", out=tmp_path / "run", workers=2)[0].grade.success
    assert command("bundle", "library", "--seeds", 2, "--format", "harbor", "--out", tmp_path) == 2
    own_registries()
    os.utime(bundle / "task.json")  # so that it is read afresh
    with pytest.raises(pagym.UsageError, match=r"--import examples\.library"):
        gym.make("PersonalAgent/bundle-v0", path=bundle)
    assert "examples.library" not in sys.modules


def test_it_is_served_and_its_episode_is_viewed(library, tmp_path):
    solved = pagym.run_episode(gym.make("PersonalAgent/library-v0", level=1), "reference", seed=3)
    with TestClient(create_app(Host(tmp_path), "token")) as server:
        operator = {"Authorization": "Bearer token"}
        ticket = server.post("/v1/episodes", json={"family": "library", "seed": 3, "level": 1}, headers=operator).json()
        for step in solved.steps:
            server.post("/v1/call", json=step.action, headers={"Authorization": f"Bearer {ticket['key']}"})
        result = server.get(f"/v1/episodes/{ticket['episode_id']}", headers=operator).json()
    assert result["grade"]["success"]
    viewer = TestClient(create_viewer([tmp_path]), base_url="http://127.0.0.1")
    episode = viewer.get(f"/api/runs/0/episodes/{result['stored_as']}").json()
    assert {change["table"] for change in episode["changes"]} == {"answers", "library.loans"}
    assert viewer.get(f"/api/runs/0/episodes/{result['stored_as']}/reference").json()["grade"]["success"]
    loans = viewer.get("/api/laptop/records", params={"family": "library", "level": 1, "table": "library.loans"})
    assert loans.json()["total"] == 8


def test_an_entry_point_loads_it_and_a_broken_one_only_warns(tmp_path):
    (info := tmp_path / "mine-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: mine\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[pagym]\nbroken = no_such_module\nlibrary = examples.library\n")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])}
    for first in ("pagym", "examples.library"):
        script = f"import {first}, gymnasium; print(gymnasium.make('PersonalAgent/library-v0', level=1).reset()[0])"
        done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
        assert "walking holiday" in done.stdout and "entry point broken" in done.stderr, done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_it_passes_the_audit(library, difficulty, capsys):
    assert command("audit", "library", "--seeds", "0:8", "--difficulty", difficulty, "--workers", 2, "--json") == 0
    (report,) = json.loads(capsys.readouterr().out)
    assert [line["status"] for line in report["lines"] if line["name"].startswith("own ")] == ["pass", "pass"]
