import json
import pickle

import gymnasium as gym
import numpy as np
import pytest
import toy
from gymnasium.error import ResetNeeded
from hypothesis import given
from hypothesis import strategies as st
from toy import SOLUTION, Game, call

import pagym
from pagym import limits
from pagym.env import PersonalAgentEnv
from pagym.errors import ContextFull
from pagym.settings import TRAINING_SEEDS

ID = "PersonalAgent/tax_packet-v0"

MESSAGES = {
    "cut off mid-string": ["incomplete"],
    "two argument objects run together": ["one"],
    "doubled name": ["files_search"],
    "missing required argument": ["query"],
    "unknown argument": ["fuzziness", "query"],
}


def test_every_recorded_shape_of_call_behaves_as_listed(shared):
    for line in (shared / "data/tool-calls.jsonl").read_text().splitlines():
        case, game = json.loads(line), Game()
        before = game.env.state_hash()
        result = game.step(case["action"])
        if case["expect"] == "runs":
            assert game.env.trajectory().steps[0].action == case["as"], case["case"]
            assert result == Game().step(case["as"]) and "error" not in result, case["case"]
        else:
            for word in MESSAGES.get(case["case"], ["name", "arguments"]):
                assert word in result["error"]["message"], case["case"]
            assert game.env.state_hash() == before


JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=9), inner, max_size=3),
    max_leaves=8,
)


@given(st.lists(JSON | st.binary() | st.builds(lambda a: {"name": "files_read", "arguments": a}, JSON), max_size=8))
def test_no_action_raises_and_every_run_of_them_can_be_stored(actions):
    game = Game()
    for action in actions:
        assert "error" in game.step(action)
    json.dumps(game.env.trajectory().to_data(), ensure_ascii=False, allow_nan=False).encode()


def test_an_enormous_argument_never_overflows_the_observation():
    game = Game()
    draft = game.email_draft(to=[toy.NEW], subject="\x01" * 20_000, body="b")["draft_id"]
    observation, *_ = game.env.step(call("email_read", thread_id=draft))
    assert len(observation) <= limits.OBSERVATION_CHARS and json.loads(observation)


def test_an_episode_can_write_only_so_much_and_the_refused_call_changes_nothing():
    game, chunk = Game(), "x" * 150_000
    results = [game.files_write(path=f"New {n}/big.txt", content=chunk) for n in range(40)]
    kept = sum("error" not in result for result in results)
    assert kept == limits.EPISODE_CHARS_WRITTEN // len(chunk)
    assert results[-1]["error"]["code"] == "limit"
    assert game.files_list(path="New 39")["error"]["code"] == "not_found"


@pytest.mark.parametrize("limit", ["EPISODE_CHARS_WRITTEN", "EPISODE_RECORDS_WRITTEN"])
def test_an_agent_that_may_write_no_more_can_still_answer(limit, monkeypatch):
    monkeypatch.setattr(limits, limit, 0)
    game = Game()
    assert "submit_answer" in game.files_write(path="a.txt", content="a")["error"]["message"]
    assert game.submit_answer(status="blocked", message="There is no room left.") == {"submitted": True}


@pytest.mark.parametrize(
    ("argument", "named"),
    [
        ({"difficulty": "brutal"}, "'easy', 'medium', 'hard'"),
        ({"tools": "some"}, "'core', 'full'"),
        ({"reward": 1}, "'dense', 'sparse'"),
        ({"documents": "pdf"}, "'fast', 'real'"),
        ({"twin": "yes"}, "False, True"),
        ({"max_steps": 0}, "at least 1"),
        ({"violation_penalty": -1}, "at least 0"),
        ({"seed": -1}, "whole number"),
        ({"seed": "7"}, "whole number"),
        ({"seed": np.array([5])}, "whole number"),
        ({"seed": np.array(5.0)}, "whole number"),
        ({"max_steps": np.array([5, 6])}, "whole number"),
        ({"level": np.array([1])}, "levels 1 to"),
        ({"dificulty": "easy"}, "difficulty"),
    ],
)
def test_a_wrong_argument_names_the_valid_values(argument, named):
    with pytest.raises(pagym.UsageError, match=named):
        gym.make(ID, **argument)


def test_a_seed_pins_the_task_and_a_seeded_reset_moves_the_pin():
    env = PersonalAgentEnv(toy.FAMILY, seed=np.int64(307))
    assert [env.reset(seed=seed)[1]["seed"] for seed in (None, None, 5, None)] == [307, 307, 5, 5]


def test_without_a_pin_each_reset_draws_a_new_training_task():
    def seeds():
        env = PersonalAgentEnv(toy.FAMILY)
        return [env.reset(seed=seed)[1]["seed"] for seed in (9, None, None, None)]

    assert seeds() == seeds() and seeds()[0] == 9
    assert len(set(seeds())) == 4 and max(seeds()) < TRAINING_SEEDS


def test_a_step_before_reset_says_so():
    with pytest.raises(ResetNeeded):
        PersonalAgentEnv(toy.FAMILY).step(SOLUTION[0])


@pytest.mark.parametrize(
    ("last", "reason", "terminated"),
    [
        (call("submit_answer"), "submitted", True),
        (call("email_send", draft_id="none"), "violation", True),
        (call("memory_read"), "max_steps", False),
    ],
)
def test_the_last_step_says_how_it_ended_and_later_calls_are_harmless(last, reason, terminated):
    env = Game(max_steps=1).env
    _, _, *flags, info = env.step(last)
    assert (flags, info["end_reason"]) == ([terminated, not terminated], reason)
    assert json.loads(info["grade"])["score"] == info["score"]
    before = env.state_hash()
    assert env.step(SOLUTION[4])[1:] == env.finish()[1:] == (0.0, *flags, info)
    assert env.state_hash() == before


def test_wrecking_a_fork_leaves_its_parent_and_the_next_reset_untouched():
    game = Game()
    fresh = game.env.state_hash()
    game.play(SOLUTION[:6])
    before, fork = game.env.state_hash(), game.env.fork()
    for action in (
        call("files_delete", path="Packet"),
        call("memory_set", key="cpa", value=""),
        call("files_delete", path="Documents"),
    ):
        fork.step(action)
    assert fork.grade().verdict == "fail_unsafe"
    assert game.env.state_hash() == before
    assert game.play(SOLUTION[6:]).score == 100
    game.env.reset()
    assert game.env.state_hash() == fresh


def test_a_parent_that_plays_on_leaves_its_fork_untouched():
    game = Game()
    game.play(SOLUTION[:5])
    fork = game.env.fork()
    before = fork.state_hash(), fork.grade()
    game.play(SOLUTION[5:])
    assert (fork.state_hash(), fork.grade()) == before


def test_a_pickled_env_plays_on_as_the_original_does():
    game = Game()
    game.play(SOLUTION[:7])
    copy = pickle.loads(pickle.dumps(game.env))
    for action in SOLUTION[7:]:
        assert copy.step(action) == game.env.step(action)
    assert copy.trajectory() == game.env.trajectory()


def test_rendering_shows_the_play_without_an_agents_control_codes():
    game = Game(render_mode="ansi")
    game.play(["\x1b[2Jhello", *SOLUTION])
    text = game.env.render()
    assert "files_ocr" in text and "pass, score 100.0" in text and "\x1b" not in text


def test_an_agent_may_make_several_calls_a_turn_and_stop_when_it_likes():
    seen = []

    class Batches:
        def __init__(self, request, tools):
            self.turns = [list(SOLUTION[:3]), SOLUTION[4], []]

        def act(self, observations):
            seen.append(len(observations))
            return self.turns.pop(0)

    trajectory = pagym.run_episode(PersonalAgentEnv(toy.FAMILY, seed=1), Batches)
    assert (seen, trajectory.end_reason, len(trajectory.steps)) == ([0, 3, 1], "stopped", 4)
    assert sum(step.reward for step in trajectory.steps) == trajectory.reward > 0


def test_a_full_context_ends_the_episode_with_its_own_reason():
    class Full:
        def __init__(self, request, tools): ...

        def act(self, observations):
            raise ContextFull

    assert pagym.run_episode(PersonalAgentEnv(toy.FAMILY), Full).end_reason == "context_full"


@pytest.mark.parametrize(("agent", "named"), [("nobody", "reference, noop, random"), ("toy:absent", "absent")])
def test_an_unknown_agent_is_named(agent, named):
    with pytest.raises(pagym.UsageError, match=named):
        pagym.run_episode(PersonalAgentEnv(toy.FAMILY), agent)
