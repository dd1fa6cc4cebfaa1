import dataclasses
import importlib.util
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import unruly

import pagym
from pagym.runs.workers.ray_cluster import loopback_environment

needs_ray = pytest.mark.skipif(not importlib.util.find_spec("ray"), reason="the ray extra is not installed")


def test_the_switches_are_set_inside_and_gone_outside(monkeypatch):
    monkeypatch.delitem(sys.modules, "ray", raising=False)
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "1")
    before = dict(os.environ)
    with loopback_environment():
        home = Path.home()
        assert os.environ["RAY_USAGE_STATS_ENABLED"] == os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] == "0"
        assert json.loads((home / "ray_bootstrap_config.yaml").read_text()) == {}
    assert dict(os.environ) == before
    assert not home.exists()


def test_the_switches_refuse_to_come_too_late(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", object())
    with pytest.raises(RuntimeError, match="imported before"), loopback_environment():
        pass


@needs_ray
@pytest.mark.ray
def test_ray_holds_the_same_trajectories_even_if_an_actor_dies(tmp_path):
    def hook(seed):
        if seed == 3 and "ray" in sys.modules and sys.modules["ray"].is_initialized():
            address = sys.modules["ray"].util.get_node_ip_address()
            if unruly.is_first(tmp_path / "died"):
                (tmp_path / "seen").write_text(f"{address} {Path.home()}")
                os._exit(1)

    family = dataclasses.replace(unruly.FAMILY, generate=lambda settings, seed: unruly.generate(settings, seed))
    arguments = {"seeds": range(20), "trials": 2, "agent": unruly.hooked(hook)}
    before = dict(os.environ)
    on_ray = pagym.rollout([family], out=tmp_path / "ray", ray=True, workers=2, concurrency=2, **arguments)
    assert dict(os.environ) == before
    assert (tmp_path / "seen").read_text() == f"127.0.0.1 {Path.home()}"
    assert list(on_ray) == list(pagym.rollout([family], out=tmp_path / "here", **arguments))
    assert [summary.success for summary in on_ray.summaries()] == [True] * 40


@needs_ray
@pytest.mark.ray
@pytest.mark.slow
def test_a_dead_node_costs_only_a_retry(tmp_path):
    script = Path(unruly.__file__).with_name("ray_nodes.py")
    subprocess.run([sys.executable, script], cwd=tmp_path, check=True, timeout=600)
    assert (tmp_path / "killed").exists() and any(tmp_path.glob("*.interrupted"))
    here = list(pagym.rollout([unruly.FAMILY], seeds=range(40), agent="reference", out=tmp_path / "here"))
    assert list(pagym.load_run(tmp_path / "run")) == here
    assert list(pagym.load_run(tmp_path / "joined")) == here[:2]
    assert len((tmp_path / "run/episodes.jsonl").read_bytes().splitlines()) == 40
