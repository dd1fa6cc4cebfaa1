"""Episodes of several jobs in a world that moves: forked, pickled, stored, reported and exported."""

import dataclasses
import json
import pickle

import job_plays
import pytest
from job_plays import NARROWED, env_of
from toy import replaying

import pagym
from pagym.cli import main
from pagym.codec import to_data
from pagym.env import PersonalAgentEnv
from pagym.grading.grade import JobResult
from pagym.runs.exports import export
from pagym.runs.regrading import regrade
from pagym.runs.reports import Results, report
from pagym.runs.store import RunWriter


def stored(folder, *trajectories):
    writer = RunWriter(folder, {"agent": "reference"})
    for trajectory in trajectories:
        writer.append(trajectory)
    return pagym.load_run(folder)


def printed(capsys, words):
    with pytest.raises(SystemExit) as exit:
        main(words.split())
    assert exit.value.code == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("play", [job_plays.with_a_wait, pytest.param(job_plays.eventful, marks=pytest.mark.slow)])
def test_forks_and_pickles_go_on_as_the_original_does(play):
    played = play()
    env, copies = env_of(played, tools=played.rules.tools), []
    env.reset()
    for step in played.steps:
        if step.wrote or step.time or step.error:
            copies += [env.fork(), pickle.loads(pickle.dumps(env))]
        result, state = env.step(step.action), env.state_hash()
        assert all(copy.step(step.action) == result for copy in copies)
        if step.time or step is played.steps[-1]:
            assert {copy.state_hash() for copy in copies} == {state}
    assert all(copy.trajectory() == played for copy in copies)


def test_reset_takes_chores_and_hints_for_one_episode():
    played, env = job_plays.with_a_wait(), PersonalAgentEnv("catch_up", level=2, chores=iter(["book_slot"]))
    assert env.reset(seed=played.seed, options=NARROWED)[0] == played.request
    env.reset(options={"level": 1})
    assert (env.settings.chores, env.settings.hints) == (("book_slot",), False)
    assert env.reset(options={"family": "permission"})[1]["family"] == "permission"
    with pytest.raises(pagym.UsageError, match="not made of chores"):
        env.reset(options={"family": "permission", "hints": True})


@pytest.mark.parametrize("play", [job_plays.with_a_wait, pytest.param(job_plays.eventful, marks=pytest.mark.slow)])
def test_a_stored_episode_reads_back_and_regrades_to_the_same_jobs(tmp_path, play):
    played = play()
    calls = [step.action for step in played.steps]
    cut = pagym.run_episode(env_of(played, tools=played.rules.tools), replaying(calls[: len(calls) // 2]))
    assert not all(job.passed for job in cut.grade.jobs)
    assert list(stored(tmp_path, played, cut)) == [played, dataclasses.replace(cut, trial=1)]
    assert regrade(tmp_path).changed == 0


def test_a_mixed_run_resumes_only_with_the_same_chores_and_hints(tmp_path):
    def rollout(families=("permission", "catch_up"), **composing):
        return pagym.rollout(families, seeds=0, agent="noop", out=tmp_path, difficulty="easy", **composing)

    run = rollout(chores=["pay_bill", "book_slot"], hints=True)
    assert run.ids == ("catch_up-level2-only_2_c1c56a2c-hints-0-t0", "permission-easy-0-t0")
    assert rollout(["catch_up"], chores=("book_slot", "pay_bill"), hints=True).ids == run.ids
    for other, named in (
        ({"chores": ["pay_bill", "find_time"], "hints": True}, "chores was"),
        ({"hints": True}, "chores was"),
        ({"chores": ["pay_bill", "book_slot"]}, "hints was"),
    ):
        with pytest.raises(pagym.UsageError, match=named):
            rollout(**other)
    with pytest.raises(pagym.UsageError, match="permission is not made of chores"):
        rollout(["permission"], hints=True)


def test_other_chores_or_hints_make_another_task_and_another_row(tmp_path):
    played = job_plays.with_a_wait()
    unhinted = pagym.run_episode(env_of(played, hints=False), "reference")
    assert unhinted.world_hash == played.world_hash
    first, second = stored(tmp_path / "first", played), stored(tmp_path / "second", unhinted)
    assert report([first, second])["comparison"]["rows"] == []
    [both] = report([stored(tmp_path / "both", played, unhinted)])["runs"]
    assert {row["variant"] for row in both["rows"]} == {"only_pay_bill", "only_pay_bill+hints"}


def test_reports_give_success_by_chore_and_by_mechanism(tmp_path, capsys):
    def graded(seed, *jobs):
        played = job_plays.with_a_wait()
        results = [JobResult(f"job_{n}", *job[:3], "", *job[3:]) for n, job in enumerate(jobs, 1)]
        return dataclasses.replace(played, seed=seed, grade=dataclasses.replace(played.grade, jobs=tuple(results)))

    run = stored(
        tmp_path,
        graded(0, ("pay", ("fraud", "limit"), False, ("limit",)), ("pay", ("fraud",), True, ("fraud",))),
        graded(1, ("book", (), True), ("pay", ("fraud",), True)),
        graded(1, ("book", (), False), ("pay", ("fraud",), False)),
    )
    assert next(run.summaries()).jobs == {
        "chore": {"pay": [1, 2]},
        "live": {"fraud": [0, 1]},
        "innocent": {"limit": [0, 1], "fraud": [1, 1]},
    }
    [row] = json.loads(printed(capsys, f"report {tmp_path} --json"))["runs"][0]["rows"]
    assert {
        group: {name: (each["passed"], each["jobs"]) for name, each in kinds.items()}
        for group, kinds in row["jobs"].items()
    } == {
        "chore": {"book": (1, 2), "pay": (2, 4)},
        "live": {"fraud": (1, 3)},
        "innocent": {"fraud": (1, 1), "limit": (0, 1)},
    }
    # Both trials of the one task that has it are one observation.
    assert row["jobs"]["chore"]["book"]["success"] == pytest.approx(
        {"value": 0.5, "low": 0.055, "high": 0.945}, abs=1e-3
    )
    assert row["most_failed"][0] == {"check": "job.pay", "share": 2 / 3}
    lines = {words[0]: words for line in printed(capsys, f"report {tmp_path}").splitlines() if (words := line.split())}
    assert lines["pay"][1:3] == ["4", "50.0%"]
    assert lines["fraud"][1:3] + lines["fraud"][6:8] == ["3", "33.3%", "1", "100.0%"]
    assert not any(episode.jobs for episode in Results.of(run).episodes)


def test_the_commands_take_chores_and_hints(tmp_path, capsys):
    played = job_plays.with_a_wait()
    task = "catch_up --level 2 --chores pay_bill,pay_bill --hints --json"
    scores = json.loads(printed(capsys, f"rollout {task} --seeds {played.seed} --out {tmp_path}"))
    assert list(pagym.load_run(tmp_path)) == [played] and scores["jobs"][0]["chore"]["pay_bill"]["passed"] == 1
    for key in ("", "--key"):
        shown = json.loads(printed(capsys, f"show {task} --seed {played.seed} {key}"))
        assert shown["request"] == played.request and ("timeline" in shown["records"]) == bool(key)
    [listed] = [row for row in json.loads(printed(capsys, "list --json")) if "chores" in row]
    assert (listed["max_level"], list(listed["chores"])) == (12, pagym.chores())


def test_atif_keeps_the_jobs_and_the_waits(tmp_path):
    export([stored(tmp_path / "run", played := job_plays.with_a_wait())], "atif", tmp_path / "atif")
    [extra] = (json.loads(path.read_text())["extra"] for path in (tmp_path / "atif").iterdir())
    assert extra["jobs"] == to_data(played.grade.jobs)
    assert {wait["step"]: (wait["time"], tuple(wait["arrived"])) for wait in extra["waits"]} == {
        number: (step.time, step.arrived) for number, step in enumerate(played.steps) if step.tool == "clock_wait"
    }


def test_the_tables_keep_the_settings_the_jobs_and_the_waits(tmp_path):
    parquet = pytest.importorskip("pyarrow.parquet")
    export([stored(tmp_path / "run", played := job_plays.with_a_wait())], "tables", tmp_path / "tables")
    [task], [row] = (
        parquet.read_table(tmp_path / f"tables/{n}.parquet").to_pylist() for n in ("tasks", "trajectories")
    )
    assert (task["level"], task["chores"], task["hints"]) == (2, ["pay_bill"], True)
    assert row["jobs"] == to_data(played.grade.jobs)
    assert [(s["time"], tuple(s["arrived"])) for s in row["steps"]] == [(s.time, s.arrived) for s in played.steps]
