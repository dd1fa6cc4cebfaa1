import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import toy

import pagym
from pagym.env import PersonalAgentEnv
from pagym.wrappers.harbor import write_task

harbor_task = pytest.importorskip("harbor.models.task.task")


@pytest.fixture
def env():
    return PersonalAgentEnv("subscription_audit", seed=307, difficulty="easy")


def trial(task, jobs):
    """Runs the task's solution under Harbor, and returns the recorded rewards and the verifier's details."""
    switches = {"HARBOR_TELEMETRY": "off", "LITELLM_LOCAL_MODEL_COST_MAP": "True", "HOME": str(jobs.parent)}
    environment = os.environ | switches | {"PYTHONPATH": str(Path(toy.__file__).parent)}
    command = [Path(sys.executable).with_name("harbor"), "run", "-p", task, "-a", "oracle", "-o", jobs, "-y"]
    subprocess.run([*command, "--env", "harbor_backend:LocalEnvironment"], env=environment, check=True, timeout=600)
    (result,) = (json.loads(path.read_text()) for path in jobs.glob("*/*/result.json"))
    assert result["exception_info"] is None, result["exception_info"]
    (details,) = jobs.glob("*/*/verifier/reward-details.json")
    return result["verifier_result"]["rewards"], json.loads(details.read_text())


def test_harbor_loads_the_task_and_the_agent_gets_nothing_secret(env, tmp_path):
    folder = write_task(env, tmp_path)
    task = harbor_task.Task(folder)
    (server,) = task.config.environment.mcp_servers
    assert (server.transport, task.config.agent.timeout_sec) == ("streamable-http", 3600)
    token = json.loads((folder / "tests/client.json").read_text())["secret"]
    assert token not in task.instruction + server.url and "COPY" not in (folder / "environment/Dockerfile").read_text()
    offered = json.loads(next(folder.glob("environment/laptop/*/task.json")).read_text())["allowed_actions"]
    assert offered == [tool["name"] for tool in env.tools()] and not {"grade", "finish", "fork"} & set(offered)


@pytest.mark.parametrize("good", [True, False])
def test_harbor_receives_exactly_our_return(env, tmp_path, good):
    folder = write_task(env, tmp_path / "tasks")
    solution = json.loads((folder / "solution/client.json").read_text())
    if not good:
        solution["plan"] = solution["plan"][:5]
        (folder / "solution/client.json").write_text(json.dumps(solution))
    ours = pagym.run_episode(env, toy.replaying(solution["plan"]))
    rewards, details = trial(folder, tmp_path / "jobs")
    assert rewards == {"reward": ours.reward, "score": ours.grade.score, "success": good} and ours.reward > 0
    assert [check["id"] for check in details["grade"]["checks"]] == [check.id for check in ours.grade.checks]
