"""What an earlier release stored must still open, whole. The archives in tests/stored are never regenerated."""

import json
import shutil
from pathlib import Path

import gymnasium as gym
import pytest
import toy

import pagym
from pagym.grading.grade import GRADER_VERSION
from pagym.grading.grader import grade

STORED = Path(__file__).with_name("stored")


@pytest.fixture(scope="module")
def version_1(tmp_path_factory):
    shutil.unpack_archive(STORED / "version_1.zip", folder := tmp_path_factory.mktemp("version_1"))
    return folder


def test_a_version_1_run_of_every_family_opens_and_grades_as_it_did(version_1):
    run = pagym.load_run(version_1 / "run")
    assert len({played.family for played in run}) == 16
    for played in run:
        again = grade(played.key, played.steps, played.changes)
        assert played.tools and sum(step.reward for step in played.steps) == played.reward == 1
        assert again.success and (again.score == played.grade.score or played.grade.grader_version < GRADER_VERSION)


def test_a_version_1_bundle_replays_to_success(version_1):
    folder = version_1 / "clarification_1"
    plan = json.loads((folder / "oracle.json").read_text(encoding="utf-8"))["oracle_tool_call_plan"]
    assert pagym.run_episode(gym.make("PersonalAgent/bundle-v0", path=folder), toy.replaying(plan)).grade.success
