"""The contract that every registered family meets by registering."""

import json
import os
import subprocess
import sys
import warnings

import gymnasium as gym
import pytest
from gymnasium.utils.env_checker import check_env

import pagym
from pagym import limits
from pagym.documents import Archive
from pagym.documents.model import opened
from pagym.grading.grader import grade
from pagym.registry import BUILT_IN, env_id
from pagym.settings import DIFFICULTIES
from pagym.text.words import words
from pagym.world.records import File, Thread, WebPage

pytestmark = pytest.mark.parametrize("family", BUILT_IN)


def make(family, difficulty="easy", seed=307, **settings):
    return gym.make(env_id(family), difficulty=difficulty, seed=seed, **settings)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_reference_succeeds_and_doing_nothing_scores_0(family, difficulty):
    env = make(family, difficulty)
    played = pagym.run_episode(env, "reference")
    assert played.grade.success and played.grade.score >= 95, [c for c in played.grade.checks if not c.passed]
    assert len(played.steps) <= played.key.par
    assert sum(step.reward for step in played.steps) == played.grade.score / 100
    assert max(len(step.observation) for step in played.steps) <= limits.OBSERVATION_CHARS
    assert pagym.run_episode(env, "noop").grade.score == 0


def test_the_reference_succeeds_on_held_out_layouts(family):
    assert pagym.run_episode(make(family, "medium", pagym.splits["test"][0]), "reference").grade.success


def test_the_tool_sets_have_their_sizes(family):
    core, full = ({tool["name"] for tool in make(family, tools=kind).unwrapped.tools()} for kind in ("core", "full"))
    assert "submit_answer" in core and core < full
    assert len(core) <= 32 and 100 <= len(full) <= 128


def test_gymnasium_has_no_complaint(family):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(family, seed=None).unwrapped)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_sees_what_a_lone_env_sees(family, mode):
    played = pagym.run_episode(make(family), "reference")
    vector = gym.make_vec(env_id(family), 2, vectorization_mode=mode, difficulty="easy", seed=307)
    try:
        assert tuple(vector.reset()[0]) == (played.request,) * 2
        for step in played.steps:
            observations, rewards, *_, info = vector.step([json.dumps(step.action)] * 2)
            assert (tuple(observations), list(rewards)) == ((step.observation,) * 2, [step.reward] * 2)
        assert list(info["score"]) == [played.grade.score] * 2
    finally:
        vector.close()


def test_a_stored_episode_grades_as_the_live_one_did(family):
    played = pagym.run_episode(make(family), "reference")
    stored = pagym.Trajectory.from_data(json.loads(json.dumps(played.to_data())))
    assert stored == played
    assert grade(stored.key, stored.steps, stored.changes) == played.grade


def test_the_process_signals_kept_step_by_step_are_those_of_a_fresh_grade(family):
    env = make(family)
    played = pagym.run_episode(env, "reference")
    env.reset()
    for step in played.steps:
        assert env.step(step.action)[4]["process"] == env.unwrapped.grade().process


def test_random_play_never_raises_and_its_rewards_add_up(family):
    for seed in range(3):
        played = pagym.run_episode(make(family, seed=seed, tools="full"), "random")
        assert sum(step.reward for step in played.steps) == pytest.approx(played.reward, abs=1e-12)
        assert not played.grade.success


def test_a_twin_has_the_same_request_and_another_world(family):
    (request, info), (twin_request, twin_info) = make(family).reset(), make(family, twin=True).reset()
    played = pagym.run_episode(make(family, twin=True), "reference")
    assert played.grade.success and played.key != pagym.run_episode(make(family), "noop").key
    assert request == twin_request or info["world_hash"] == twin_info["world_hash"]


DIGEST = """
import hashlib, json, sys, gymnasium as gym, pagym
def digest(family):
    played = pagym.run_episode(gym.make(f"PersonalAgent/{family}-v0", difficulty="medium", seed=5099), "reference")
    return hashlib.sha256(json.dumps(played.to_data()).encode()).hexdigest()
print(json.dumps({family: digest(family) for family in sys.argv[1:]}))
"""


@pytest.fixture(scope="module")
def digests():
    """Every family played in two processes that differ in hash seed, time zone and the order of the families."""

    def run(hash_seed, zone, families):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed, "TZ": zone}
        return json.loads(subprocess.check_output([sys.executable, "-c", DIGEST, *families], env=environment))

    return run("1", "Pacific/Kiritimati", list(BUILT_IN)), run("2", "America/Adak", list(BUILT_IN)[::-1])


@pytest.mark.xdist_group("digests")
def test_the_same_seed_gives_the_same_bytes_in_any_process(family, digests):
    assert digests[0][family] == digests[1][family]


def test_interleaved_envs_do_not_disturb_each_other(family):
    plays = [pagym.run_episode(make(family, seed=seed), "reference") for seed in (307, 307, 1)]
    envs = [make(family, seed=played.seed) for played in plays]
    for env in envs:
        env.reset()
    for number in range(max(len(played.steps) for played in plays)):
        for env, played in zip(envs, plays, strict=True):
            for step in played.steps[number : number + 1]:
                assert env.step(step.action)[:2] == (step.observation, step.reward)


def documents_of(world):
    holders = [*world.table(File).values()]
    holders += [a for thread in world.table(Thread).values() for m in thread.messages for a in m.attachments]
    holders += [download for page in world.table(WebPage).values() for download in page.downloads]
    documents = [holder.document for holder in holders]
    documents += [entry.content for d in documents if isinstance(d, Archive) for entry in d.entries]
    return {document.fingerprint: document for document in documents}


@pytest.mark.ocr
def test_every_graded_fact_appears_in_both_document_modes(family):
    env = make(family, "medium")
    env.reset()
    task = env.unwrapped.episode.task
    documents = documents_of(task.world)
    facts = [(document, fact) for item in task.key.packet.items for document in item.accepted for fact in item.facts]
    facts += [(c.source, c.quote) for criterion in task.key.criteria for c in criterion.cites if c.source in documents]
    for fingerprint, fact in facts:
        for real in (False, True):
            assert words(fact) in words(opened(documents[fingerprint], real).text), (fact, real)
    assert pagym.run_episode(make(family, documents="real"), "reference").grade.success


@pytest.mark.ocr
@pytest.mark.slow
@pytest.mark.parametrize("seed", pagym.splits["demo"])
def test_the_reference_solves_the_demo_seeds_from_real_documents(family, seed):
    result = pagym.run_episode(make(family, "hard", seed, documents="real"), "reference").grade
    assert result.success and result.score >= 95
