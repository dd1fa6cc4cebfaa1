import gymnasium
import pytest
import toy

from pagym import load_run
from pagym.conversation import messages_of
from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError
from pagym.wrappers import ChatWrapper, RecordTrajectories


def game():
    return PersonalAgentEnv(toy.FAMILY, seed=0)


def test_each_episode_is_stored_once_however_it_ends(tmp_path):
    env = RecordTrajectories(game(), tmp_path)
    env.reset()
    for action in (*toy.SOLUTION, toy.SOLUTION[0]):
        env.step(action)
    assert load_run(tmp_path)[0].grade.success
    endings = env.reset, lambda: env.finish("context_full"), lambda: env.unwrapped.finish("max_steps"), env.close
    for end in endings:
        env.reset()
        env.step(toy.SOLUTION[0])
        end()
    env.close()
    assert [(t.trial, t.end_reason, len(t.steps)) for t in load_run(tmp_path)] == [
        (0, "submitted", 10),
        (1, "stopped", 1),
        (2, "context_full", 1),
        (3, "max_steps", 1),
        (4, "stopped", 1),
    ]


def test_a_vector_shares_one_run_and_its_untouched_episodes_are_left_out(tmp_path):
    envs = gymnasium.vector.SyncVectorEnv([lambda: RecordTrajectories(game(), tmp_path)] * 3)
    envs.reset()
    for _ in range(2):
        envs.step([toy.call("submit_answer")] * 3)
    envs.close()
    assert [(t.trial, t.end_reason) for t in load_run(tmp_path)] == [(trial, "submitted") for trial in range(3)]


def test_around_a_chat_it_stores_the_messages(tmp_path):
    chat = ChatWrapper(game())
    env = RecordTrajectories(chat, tmp_path)
    env.reset()
    env.step("Let me think.")
    env.step(list(toy.SOLUTION))
    assert messages_of(load_run(tmp_path)[0]) == chat.messages


def test_inside_a_chat_it_hears_finish(tmp_path):
    env = ChatWrapper(RecordTrajectories(game(), tmp_path))
    env.reset()
    env.finish("context_full")
    assert [trajectory.end_reason for trajectory in load_run(tmp_path)] == ["context_full"]


def test_another_agents_run_is_refused(tmp_path):
    RecordTrajectories(game(), tmp_path, agent="policy-1")
    with pytest.raises(UsageError, match="policy-1"):
        RecordTrajectories(game(), tmp_path, agent="policy-2")
