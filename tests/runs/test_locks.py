import pytest
import toy
from filelock import FileLock

import pagym
from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError
from pagym.runs import locks
from pagym.runs.store import RunWriter


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(locks, "QUIET_SECONDS", 0.01)
    monkeypatch.setattr("pagym.runs.writer.OPENING_SECONDS", 0.05)


@pytest.mark.parametrize(("held", "named"), [(".rollout.lock", "Another rollout"), (".other", "Another process")])
def test_a_rollout_gives_up_on_a_writer_that_is_suspended_in_mid_write(tmp_path, held, named):
    refused = pytest.raises(UsageError, match=f"{named}.*suspended")
    with FileLock(tmp_path / held), FileLock(tmp_path / ".write.lock"), refused:
        pagym.rollout(toy.FAMILY, seeds=0, agent="noop", out=tmp_path)


def test_a_writer_with_an_episode_in_hand_says_that_it_waits_and_then_stores_it(tmp_path, monkeypatch):
    writer, said = RunWriter(tmp_path), []
    (held := FileLock(tmp_path / ".write.lock")).acquire()
    monkeypatch.setattr(locks._log, "warning", lambda text, *_: (said.append(text), held.release()))
    writer.append(pagym.run_episode(PersonalAgentEnv(toy.FAMILY), "noop"))
    assert "Waiting for another process" in said[0] and len(pagym.load_run(tmp_path)) == 1


def test_a_holder_that_shows_progress_is_waited_for(tmp_path, monkeypatch):
    (held := FileLock(tmp_path / ".write.lock")).acquire()
    stamps = iter(range(100))

    def stamp(folder):
        if (number := next(stamps)) == 5:
            held.release()
        return number

    monkeypatch.setattr(locks, "change_stamp", stamp)
    with locks.write_lock(tmp_path, patience=0.001):
        assert not held.is_locked
