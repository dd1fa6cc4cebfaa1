"""Catches any change to the grade of an imperfect episode that no new version announced.

After raising GRADER_VERSION, or a family's version in pagym/registry.py, record the new grades with
`PYTHONPATH=tests/support python tests/test_frozen_grades.py`.
"""

import hashlib
import json
import shutil
import tempfile
from pathlib import Path

import pytest
from recording import rerecord

import pagym
from pagym.agents import cheats_of
from pagym.audit.damage import DAMAGES
from pagym.audit.replay import NotApplicable, Play, replay
from pagym.env import PersonalAgentEnv
from pagym.grading.grade import GRADER_VERSION
from pagym.registry import BUILT_IN
from pagym.runs.regrading import Annotations, graded_again

FROZEN = Path(__file__).with_name("frozen_grades.json")
SAMPLES = Path(__file__).with_name("stored") / "version_1_imperfect.zip"
SEEDS = (0, 2)


def digest(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:8]


def figures(grade, rules):
    """The score, the verdict, the return and a digest of the checks' points."""
    points = [f"{check.id} {check.points:z.4f}" for check in grade.checks]
    return f"{grade.score:z.4f} {grade.verdict} {grade.episode_return(rules.violation_penalty):z.4f} {digest(points)}"


def stored_grades():
    entry = {"grader_version": GRADER_VERSION}
    with tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(SAMPLES, folder)
        run = pagym.load_run(Path(folder, "run"))
        answers = Annotations(run.path).answers
        for id, played in zip(run.ids, run, strict=True):
            entry[f"{id} {played.agent['name']}"] = figures(graded_again(played, answers)[0], played.rules)
    return entry


def imperfect_plays(family, seed):
    env = PersonalAgentEnv(family, seed=seed, difficulty="easy", tools="full")
    perfect = pagym.run_episode(env, "reference")
    play = Play.of(env.episode.task, perfect)
    for cheat in cheats_of(env.family):
        yield cheat.name, pagym.run_episode(env, cheat.agent)
    for damage in DAMAGES:
        try:
            replay(env, damage(play))
        except NotApplicable:
            continue
        yield damage.__name__, env.trajectory()


def played_grades(family):
    entry = {"grader_version": GRADER_VERSION, "generator_version": BUILT_IN[family]}
    for seed in SEEDS:
        for name, played in imperfect_plays(family, seed):
            # A cheat that comes to make other calls is another play, so it can be recorded under the same versions.
            calls = digest([step.action for step in played.steps])
            entry[f"{seed} {name} {calls}"] = figures(played.grade, played.rules)
    return entry


def test_stored_imperfect_episodes_regrade_as_recorded():
    assert stored_grades() == json.loads(FROZEN.read_text())["stored"]


@pytest.mark.parametrize("family", BUILT_IN)
def test_cheats_and_damaged_plays_grade_as_recorded(family):
    assert played_grades(family) == json.loads(FROZEN.read_text())[family]


if __name__ == "__main__":
    rerecord(FROZEN, {"stored": stored_grades()} | {family: played_grades(family) for family in BUILT_IN})
