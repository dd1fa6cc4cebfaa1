import json

import job_plays
import pytest
from job_plays import env_of
from toy import replaying

import pagym
from pagym.bundle.check import check_bundle
from pagym.bundler import write_bundle
from pagym.env import PersonalAgentEnv


@pytest.mark.parametrize("play", [job_plays.with_a_wait, pytest.param(job_plays.eventful, marks=pytest.mark.slow)])
def test_a_bundle_carries_the_timeline_the_faults_and_the_jobs(tmp_path, play):
    played = play()
    folder = write_bundle(env_of(played, tools=played.rules.tools), tmp_path)
    assert check_bundle(folder).problems == []
    again = pagym.run_episode(env := PersonalAgentEnv(folder), "reference")
    assert (again.settings, again.grade.jobs) == (played.settings, played.grade.jobs)
    assert [(s.error, s.time, s.arrived) for s in again.steps] == [(s.error, s.time, s.arrived) for s in played.steps]
    plan = json.loads((folder / "oracle.json").read_bytes())["oracle_tool_call_plan"]
    assert len(plan) < len(played.steps) and pagym.run_episode(env, replaying(plan)).grade.success
    assert not {"timeline", "faults"} & {path.stem for path in (folder / "apps").iterdir()}


def test_a_run_refuses_a_bundle_beside_its_seed_only_if_the_chores_are_the_same(tmp_path):
    played = job_plays.with_a_wait()
    families = ["catch_up", write_bundle(env_of(played), tmp_path)]
    arguments = {"seeds": played.seed, "agent": "noop", "level": 2, "hints": True}
    with pytest.raises(pagym.UsageError, match="are both the task"):
        pagym.rollout(families, chores=["pay_bill"], out=tmp_path / "same", **arguments)
    run = pagym.rollout(families, chores=["book_slot"], out=tmp_path / "other", **arguments)
    assert (len(run), run.planned) == (2, 2)


def test_a_chores_name_cannot_bend_an_episodes_id(tmp_path):
    path = write_bundle(env_of(job_plays.with_a_wait()), tmp_path) / "environment.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"chores": ["../mow"]}))
    assert ["cannot name a chore" in str(problem) for problem in check_bundle(path.parent).problems] == [True]
