import dataclasses
import json
import subprocess
import sys

import pytest
import toy
import unruly

import pagym
from pagym import registry
from pagym.cli import main
from pagym.task import Task

LOUD = "[bold]x[/nope] :smile: \x1b[2J"


def loud(settings, seed):
    task = toy.generate(settings, seed)
    return Task(LOUD, task.world, task.key, task.core_tools)


def outage(seed):
    if seed == 1:
        raise RuntimeError(LOUD)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    families = {
        "toy": toy.FAMILY,
        "loud": dataclasses.replace(toy.FAMILY, name="loud", generate=loud),
        "flaky": dataclasses.replace(unruly.FAMILY, name="flaky", reference=unruly.hooked(outage)),
    }
    monkeypatch.setattr(registry, "_FAMILIES", families)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.chdir(tmp_path)

    def run(words):
        with pytest.raises(SystemExit) as exit:
            main(words.split())
        return (exit.value.code, *capsys.readouterr())

    return run


def rows(out, first):
    return [line.split() for line in out.splitlines() if line.startswith(f"{first} ")]


def test_list_names_each_family_and_its_id(run):
    assert rows(run("list")[1], "toy")[0][1] == "PersonalAgent/toy-v0"
    assert [row["family"] for row in json.loads(run("list --json")[1])] == ["toy", "loud", "flaky"]


def test_show_gives_the_answers_only_when_asked(run):
    status, out, _ = run("show toy --seed 5 --difficulty easy")
    assert status == 0 and toy.REQUEST in out and "seed 5, easy" in out
    assert rows(out, "files")[0][1] == "8"
    assert "Packet/wages.pdf" not in out and "key" not in json.loads(run("show toy --json")[1])
    keyed = run("show toy --key")[1]
    assert "Packet/wages.pdf" in keyed and "inner/w.pdf in Downloads/all.zip" in keyed
    assert json.loads(run("show toy --key --json")[1])["key"]["par"] == 15


@pytest.mark.parametrize("words", ["show loud", "rollout flaky --seeds 1"])
def test_markup_stays_text_and_escapes_are_dropped(run, words):
    _, out, err = run(words)
    assert "[bold]x[/nope] :smile:" in out
    assert "\x1b" not in out + err


def test_a_small_rollout_ends_with_a_row_for_each_episode(run, tmp_path):
    status, out, _ = run("rollout toy loud --split demo")
    assert status == 0
    assert [row[1:5] for row in rows(out, "toy")] == [[seed, "0", "100.0", "pass"] for seed in ("307", "5099", "81923")]
    assert len(pagym.load_run(*(tmp_path / "runs").iterdir())) == 6


def test_a_large_rollout_counts_invalid_episodes_apart_and_fails(run):
    status, out, err = run("rollout flaky --seeds 0:21 --out run")
    assert status == 1 and "retry" in err
    assert rows(out, "flaky") == [["flaky", "21", "100.0%", "100.0", "10.0", "0", "1"]]
    status, out, err = run("rollout flaky --seeds 0:21 --out run --json")
    assert status == 1 and "20 of 21 episodes are already stored" in err
    assert json.loads(out)["families"][0]["invalid"] == 1


def test_flags_reach_the_env(run):
    flags = "--difficulty easy --tools full --reward sparse --twin --injections --max-steps 2 --violation_penalty 0"
    assert run(f"rollout toy --seeds 3 --trials 2 --out run {flags}")[0] == 0
    last = pagym.load_run("run")[1]
    assert last.settings.arguments == {"difficulty": "easy", "twin": True, "injections": True}
    assert (last.rules.tools, last.rules.reward, last.rules.violation_penalty) == ("full", "sparse", 0)
    assert (last.trial, last.end_reason) == (1, "max_steps")


def test_an_agent_is_found_in_the_current_folder(run, tmp_path):
    (tmp_path / "agent_next_door.py").write_text("from toy import Reference as Mine")
    status, out, _ = run("rollout toy --seeds 0 --agent agent_next_door:Mine --json")
    assert (status, json.loads(out)["families"][0]["success_rate"]) == (0, 1)


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("show nope", "toy, loud"),
        ("show toy --seed -1", "seed=-1"),
        ("rollout toy", "--seeds"),
        ("rollout toy --seeds 1 --split demo", "not both"),
        ("rollout toy --split train", "'demo', 'dev', 'test'"),
        ("rollout toy --seeds 1-5", "0:100"),
        ("rollout toy --seeds 1 --agent nope:Agent", "nope"),
        ("list --import nope", "Cannot import nope"),
        ("--import families.py list", "module's name"),
    ],
)
def test_a_mistake_prints_one_line_and_exits_2(run, tmp_path, words, named):
    status, out, err = run(words)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert named in err
    assert not (tmp_path / "runs").exists()


def test_rollout_needs_a_family(run):
    status, _, err = run("rollout --seeds 1")
    assert status == 2 and "FAMILY" in err


def test_start_up_leaves_the_engine_unloaded():
    code = "import sys, pagym.cli; pagym.cli.build_app(); sys.exit('pagym.env' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
