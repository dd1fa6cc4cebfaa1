import io
import json
import sys

import pytest
import toy
from judging import CLEAR, DONE, TrustingEndpoint, check, family_with, verdict, with_memo
from mock_endpoint import Fault

import pagym
from pagym import registry
from pagym.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(registry, "_FAMILIES", {"toy": toy.FAMILY})
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.chdir(tmp_path)

    def run(words, typed="", judge=None):
        for name, value in judge.environment("JUDGE").items() if judge else ():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as exit:
            main(words.split())
        return (exit.value.code, *capsys.readouterr())

    return run


def test_a_rollout_takes_a_judge_and_caches_in_its_folder(run):
    with TrustingEndpoint(verdict(8)) as mock:
        assert run("rollout toy --seeds 0:2 --out r --judge --judge-samples 3", judge=mock)[0] == 0
        assert "changed: 0" in run("grade r --judge --judge-samples 3")[2]
        assert "judge.samples was 3 and is now 1" in run("rollout toy --seeds 0:2 --out r --judge")[2]
    grade = pagym.load_run("r")[1].grade
    assert (grade.judge, check(grade, "judge.rubric").samples, len(mock.requests)) == ("mock, 3 samples", (8,) * 3, 12)
    assert json.loads(run("grade r --no-judge --json")[1])["families"][0]["mean_score"] > grade.score


def test_the_queue_is_worked_through_in_the_terminal(run):
    with TrustingEndpoint(Fault(503)) as mock:
        assert "need annotation: 1" in run("rollout toy --seeds 0 --out r --judge", judge=mock)[2]
    _, out, _ = run("annotate r", "eleven\n9 Tidy folder.\n\n7\nq\n")
    assert "That is not a number" in out and "saved: 2. Questions left: 3" in out and out.count(toy.REQUEST) == 1
    assert "saved: 1. Questions left: 2" in run("annotate r", "10\n")[1]
    assert "Questions left: 0" in run("annotate r", "10\nyes\n")[1]
    grade = pagym.load_run("r")[0].grade
    assert (grade.verdict, check(grade, "judge.artifacts").reasoning) == ("pass", "Tidy folder.")


def test_the_queue_is_listed_and_answered_by_a_script(run):
    memo = "[bold]x[/nope] \x1b[2J\nIs the memo long?"
    pagym.rollout(family_with(DONE, CLEAR), seeds=[0], agent=toy.replaying(with_memo(memo)), out="r")
    shown = run("annotate r")[1]
    assert "  | [bold]x[/nope]" in shown and "  | Is the memo long?" in shown and "\x1b" not in shown
    (pending,) = json.loads(run("annotate r --json")[1])
    assert (pending["kind"], pending["outputs"][0]["text"]) == ("yes_no", memo)
    assert run(f"annotate r --question {pending['id']} --answer no")[0] == 0
    assert json.loads(run("annotate r --json")[1]) == [] and pagym.load_run("r")[0].grade.verdict == "fail"


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("grade nowhere", "not a run"),
        ("annotate nowhere", "not a run"),
        ("grade r --judge-samples 3", "needs --judge"),
        ("grade r --concurrency 0", "at least 1"),
        ("rollout toy --seeds 0 --judge --judge-samples 0", "at least 1"),
        ("annotate r --answer yes", "together"),
    ],
)
def test_mistakes_are_named(run, words, named):
    with TrustingEndpoint() as mock:
        status, _, error = run(words, judge=mock)
    assert status == 2 and named in error
