import dataclasses
import errno
import json
import os
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
import toy
import unruly

import pagym
from pagym.cli import main
from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError
from pagym.runs.exports import export
from pagym.runs.lines import LineFile
from pagym.runs.plan import Plan
from pagym.runs.reports import report


def roll(out, agent="reference", family=unruly.FAMILY, **arguments):
    return pagym.rollout([family], agent=agent, out=out, **{"seeds": range(4)} | arguments)


def test_a_run_holds_what_run_episode_gives(tmp_path):
    reports = []
    run = roll(tmp_path, seeds=[9, 2], trials=2, difficulty="easy", progress=reports.append)
    env = PersonalAgentEnv(unruly.FAMILY, difficulty="easy")
    assert list(run) == [
        dataclasses.replace(pagym.run_episode(env, "reference", seed=seed), trial=trial)
        for seed in (2, 9)
        for trial in (0, 1)
    ]
    assert [(report.done, report.total) for report in reports] == [(done, 4) for done in range(5)]
    assert all(summary.started <= summary.finished for summary in run.summaries())


def test_processes_and_threads_give_the_same_trajectories(tmp_path):
    family = dataclasses.replace(unruly.FAMILY, generate=lambda settings, seed: unruly.generate(settings, seed))
    runs = [
        list(roll(tmp_path / str(number), "random", family, seeds=range(6), max_steps=12, **scale))
        for number, scale in enumerate([{}, {"concurrency": 3}, {"workers": 2, "concurrency": 2}])
    ]
    assert runs[0] == runs[1] == runs[2]
    assert len({str(trajectory.steps) for trajectory in runs[0]}) == 6


def test_a_hundred_episodes_are_in_flight_at_once(tmp_path):
    together = threading.Barrier(100, timeout=60)
    run = roll(tmp_path, unruly.hooked(lambda _: together.wait()), seeds=range(100), concurrency=100, max_steps=3)
    assert [summary.end_reason for summary in run.summaries()] == ["max_steps"] * 100


def test_a_slow_episode_does_not_hold_up_later_batches(tmp_path):
    last_began = threading.Event()

    def hook(seed):
        if seed == 39:
            last_began.set()
        assert seed or last_began.wait(60)

    run = roll(tmp_path, unruly.hooked(hook), seeds=range(40), concurrency=2, max_steps=3)
    assert not any(summary.invalid for summary in run.summaries())


@pytest.mark.parametrize("concurrency", [1, 2])
@pytest.mark.parametrize("fault", [ConnectionError("the endpoint is down"), SystemExit("the endpoint is down")])
def test_an_agents_exception_is_invalid_and_only_that_episode_is_retried(tmp_path, concurrency, fault):
    plays = []

    def hook(seed):
        plays.append(seed)
        if plays.count(2) == 1 and seed == 2:
            raise fault

    run = roll(tmp_path, unruly.hooked(hook), concurrency=concurrency)
    assert [trajectory.grade.verdict for trajectory in run] == ["pass", "pass", "invalid", "pass"]
    assert run.summary(run.ids[2]).error == f"{type(fault).__name__}: the endpoint is down"
    assert len(run[2].steps) == 2 and "Traceback" in run[2].grade.note
    run = roll(tmp_path, unruly.hooked(hook), concurrency=concurrency)
    assert [trajectory.grade.verdict for trajectory in run] == ["pass"] * 4
    assert sorted(plays) == [0, 1, 2, 2, 3]


def test_a_generators_exception_is_invalid(tmp_path):
    family = dataclasses.replace(toy.FAMILY, generate=lambda settings, seed: toy.generate(settings, 1 // seed))
    broken, whole = roll(tmp_path, family=family, seeds=[0, 1])
    assert (broken.grade.verdict, broken.steps, whole.grade.verdict) == ("invalid", (), "pass")
    assert broken.grade.note.startswith("ZeroDivisionError")


def test_a_record_that_is_not_json_is_invalid(tmp_path):
    class Hoarder(toy.Reference):
        record = {"client": object()}  # noqa: RUF012

    assert roll(tmp_path, Hoarder, seeds=[0])[0].grade.verdict == "invalid"


@pytest.mark.parametrize("scale", [{}, {"concurrency": 2}, {"workers": 2}])
def test_a_usage_error_stops_the_run_and_leaves_the_folder_free(tmp_path, scale):
    def refuse(request, tools):
        raise UsageError("Set the API key.")

    with pytest.raises(UsageError, match="Set the API key"):
        roll(tmp_path, refuse, seeds=range(10**8), **scale)
    assert len(roll(tmp_path, seeds=[0])) == 1


def test_a_dead_worker_costs_only_a_retry(tmp_path):
    def die_once(seed):
        print("an agent may print")
        if seed == 2 and unruly.is_first(tmp_path / "died"):
            os._exit(9)

    run = roll(tmp_path, unruly.hooked(die_once), workers=2)
    assert (tmp_path / "died").exists()
    assert [trajectory.grade.verdict for trajectory in run] == ["pass"] * 4


@pytest.mark.parametrize("full_at", ["episodes.jsonl", "index.jsonl"])
def test_a_full_disk_loses_nothing_and_repeats_nothing(tmp_path, monkeypatch, full_at):
    append = LineFile.append

    def fill(file, after, line, **options):
        if file.path.name == full_at and after.number == 2:
            append(file, after, line[:50])
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return append(file, after, line, **options)

    with monkeypatch.context() as patch, pytest.raises(UsageError, match="No space left"):
        patch.setattr(LineFile, "append", fill)
        roll(tmp_path / "run")
    assert len(pagym.load_run(tmp_path / "run")) >= 2
    assert list(roll(tmp_path / "run")) == list(roll(tmp_path / "clean"))
    assert len((tmp_path / "run/episodes.jsonl").read_bytes().splitlines()) == 4


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"difficulty": "easy"}, 'env.difficulty was "hard" and is now "easy"'),
        ({"agent": "noop"}, 'agent was "reference" and is now "noop"'),
        ({"seeds": range(2), "trials": 2, "max_steps": 9}, r"configuration: env.max_steps was absent and is now 9\."),
        ({"family": toy.FAMILY}, "families.toy was absent"),
        ({"family": dataclasses.replace(unruly.FAMILY, version=2)}, "numbered.generator_version was 1 and is now 2"),
    ],
)
def test_a_changed_configuration_is_refused_by_name(tmp_path, change, named):
    before = roll(tmp_path, seeds=[0]).manifest
    with pytest.raises(UsageError, match=named):
        roll(tmp_path, **{"seeds": [0]} | change)
    assert (len(run := pagym.load_run(tmp_path)), run.manifest) == (1, before)


def test_a_run_is_extended_with_seeds_trials_and_families_and_nothing_is_played_twice(tmp_path):
    first = list(roll(tmp_path, seeds=range(2)).summaries())
    roll(tmp_path, seeds=range(3))
    roll(tmp_path, seeds=[7], trials=2)
    pagym.rollout([toy.FAMILY, unruly.FAMILY], seeds=[1], agent="reference", out=tmp_path)
    run = roll(tmp_path, seeds=[0])
    played = [(summary.family, summary.seed, summary.trial) for summary in run.summaries()]
    assert played == [*(("numbered", seed, 0) for seed in (0, 1, 2, 7)), ("numbered", 7, 1), ("toy", 1, 0)]
    assert list(run.summaries())[:2] == first and len((tmp_path / "episodes.jsonl").read_bytes().splitlines()) == 6
    assert (run.config["seeds"], run.config["trials"], list(run.config["families"])) == (
        "0:3,7",
        2,
        ["numbered", "toy"],
    )
    assert (run.planned, run.missing, len(run.manifest["plans"])) == (6, 0, 4)


def test_a_bundle_can_join_a_run_and_counts_once_a_trial(tmp_path):
    roll(tmp_path, "noop", seeds=range(2))
    bundle = Path(pagym.__file__).parents[1] / "examples/bundles/school_trip"
    run = pagym.rollout([bundle, unruly.FAMILY], seeds=range(2), trials=2, agent="noop", out=tmp_path)
    assert (len(run), run.planned) == (6, 6)


def test_reports_and_exports_of_an_unfinished_extension_say_what_is_missing(tmp_path, caplog):
    def stop(progress):
        if progress.done == 3:
            raise KeyboardInterrupt

    roll(tmp_path / "run", seeds=range(2))
    with pytest.raises(KeyboardInterrupt):
        roll(tmp_path / "run", seeds=range(10**12), progress=stop)
    run = roll(tmp_path / "run", seeds=range(2))
    (entry,) = report([run])["runs"]
    assert (entry["planned"], entry["missing"]) == (10**12, 10**12 - 3)
    export([run], "sft", tmp_path / "sft.jsonl")
    assert entry["notes"] == caplog.messages and "999,999,999,997 of 1,000,000,000,000" in caplog.text


def test_a_new_grader_is_refused(tmp_path, monkeypatch):
    roll(tmp_path, seeds=[0])
    monkeypatch.setattr("pagym.runs.plan.GRADER_VERSION", 99)
    with pytest.raises(UsageError, match=r"grader_version was \d+ and is now 99"):
        roll(tmp_path, seeds=[0])


def test_scale_and_spelt_out_defaults_are_no_change(tmp_path):
    first = list(roll(tmp_path).summaries())
    assert list(roll(tmp_path, seeds=[3, 2, 1, 0], workers=2, concurrency=9, tools="full").summaries()) == first


def test_an_agents_config_is_recorded_and_its_secrets_are_not(tmp_path):
    @dataclasses.dataclass
    class Model:
        config: dict | None
        api_key: str

        def __call__(self, request, tools):
            return toy.Reference(request, tools)

    assert roll(tmp_path / "a", Model({"model": "m", "stop": ("x",)}, "sk-one")).config["agent"]["model"] == "m"
    roll(tmp_path / "a", Model({"model": "m", "stop": ("x",)}, "sk-two"))
    roll(tmp_path / "b", Model(None, "sk-one"))
    assert not any("sk-one" in path.read_text() for path in tmp_path.glob("*/*"))
    with pytest.raises(UsageError, match=r'agent\.model was "m" and is now "n"'):
        roll(tmp_path / "a", Model({"model": "n", "stop": ("x",)}, "sk-one"))


def test_a_second_rollout_is_turned_away(tmp_path):
    def intrude(_):
        with pytest.raises(UsageError, match="Another rollout"):
            roll(tmp_path)

    assert len(roll(tmp_path, progress=intrude)) == 4


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        ({"family": "nope"}, "no family named"),
        ({"agent": "nope"}, "no agent named"),
        ({"agent": 3}, "agent=3"),
        ({"seeds": []}, "no seeds"),
        ({"seeds": 5.0}, "seeds=5"),
        ({"seed": 5}, "seeds, not seed"),
        ({"workers": 0}, "workers=0"),
        ({"trials": True}, "trials=True"),
        ({"difficulty": "brutal"}, "'easy', 'medium', 'hard'"),
        ({"colour": "red"}, "Unknown argument colour"),
        ({"workers": 2, "agent": unruly.hooked(threading.Lock().acquire)}, "cannot be sent to workers"),
        ({"ray": True}, r"\.\[ray\]"),
    ],
)
def test_a_mistake_is_named_before_a_folder_is_made(tmp_path, monkeypatch, mistake, named):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(UsageError, match=named):
        roll(tmp_path / "run", **mistake)
    assert not (tmp_path / "run").exists()


def test_an_env_arguments_config_is_recorded_like_an_agents(monkeypatch):
    monkeypatch.setattr(Plan, "env", lambda plan, family: PersonalAgentEnv(toy.FAMILY))
    judge = SimpleNamespace(config={"model": "j"}, api_key="sk-one")
    assert Plan({"toy": toy.FAMILY}, [0], 1, "noop", {"judge": judge}).config()["env"]["judge"] == {"model": "j"}


def test_what_an_agent_prints_stays_out_of_the_commands_json(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(pagym.registry._FAMILIES, "numbered", unruly.FAMILY)
    monkeypatch.setattr(unruly, "Talkative", unruly.hooked(lambda seed: print("thinking")), raising=False)
    with pytest.raises(SystemExit):
        main(["rollout", "numbered", "--seeds", "0", "--agent", "unruly:Talkative", "--out", str(tmp_path), "--json"])
    printed = capsys.readouterr()
    assert json.loads(printed.out)["episodes"] == 1 and "thinking" in printed.err
