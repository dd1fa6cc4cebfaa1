import dataclasses
import json
import subprocess
import sys
from math import fsum

import pytest
import toy
from judging import CLEAR, DONE, MEMO, TrustingEndpoint, check, family_with, judge_at, verdict, with_memo
from mock_endpoint import Fault

import pagym
from pagym.errors import UsageError
from pagym.grading.key import Criterion
from pagym.runs.annotating import AnnotationQueue
from pagym.runs.annotations import ANNOTATIONS, Annotations
from pagym.runs.regrading import regrade
from pagym.runs.store import RunWriter


def memo_run(folder, *criteria, **options):
    agent = toy.replaying(with_memo())
    return pagym.rollout(family_with(DONE, *criteria or [CLEAR]), seeds=[0, 1], agent=agent, out=folder, **options)


def verdicts(folder):
    run = pagym.load_run(folder)
    assert all(fsum(step.reward for step in t.steps) == pytest.approx(t.grade.score / 100, abs=1e-12) for t in run)
    return [summary.verdict for summary in run.summaries()]


def test_a_run_is_graded_again_with_no_generator(tmp_path):
    run = pagym.rollout(toy.FAMILY, seeds=[0], agent="reference", out=tmp_path)
    right = run[0].grade
    RunWriter(tmp_path).regrade(run.ids[0], dataclasses.replace(right, score=1.0))
    script = (
        "import sys; from pagym.cli import main\n"
        "try: main(['grade', sys.argv[1]])\n"
        "finally: print([m for m in sys.modules if m.startswith(('pagym.envs', 'pagym.baselines', 'toy'))])"
    )
    done = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True, check=True)
    assert done.stdout.endswith("[]\n") and "changed: 1" in done.stderr
    assert pagym.load_run(tmp_path)[0].grade == right


def test_a_judge_is_added_kept_and_dropped(tmp_path):
    plain = pagym.rollout(toy.FAMILY, seeds=[0, 1], agent="reference", out=tmp_path)[0].grade
    with TrustingEndpoint(verdict(6)) as mock:
        run, changed = regrade(tmp_path, judge_at(mock))
        judged = run[0].grade
        assert (changed, judged.signals["llm_rubric"], run.summary(run.ids[0]).judge) == (2, 60, "mock")
        assert judged.score < plain.score and verdicts(tmp_path) == ["pass"] * 2
        assert regrade(tmp_path).changed == 0
        assert regrade(tmp_path, False).run[0].grade == plain
        assert regrade(tmp_path, judge_at(mock), concurrency=2).run[0].grade == judged
    assert len(mock.requests) == 4


def test_an_outage_is_made_good_later_and_undoes_no_ruling(tmp_path):
    with TrustingEndpoint(Fault(503), Fault(503), verdict("yes"), Fault(503)) as mock:
        memo_run(tmp_path, judge=judge_at(mock))
        assert verdicts(tmp_path) == ["needs_annotation"] * 2 and regrade(tmp_path).changed == 0
        regrade(tmp_path, judge_at(mock))
        assert verdicts(tmp_path) == ["pass"] * 2
        assert regrade(tmp_path, judge_at(mock, cache=tmp_path / "empty")).changed == 0


def test_invalid_episodes_are_left_alone(tmp_path):
    pagym.rollout(toy.FAMILY, seeds=[0], agent=lambda request, tools: 1 / 0, out=tmp_path)
    assert regrade(tmp_path).changed == 0 and verdicts(tmp_path) == ["invalid"]


def test_one_answer_settles_every_episode_that_asks_and_outranks_the_judge(tmp_path):
    memo_run(tmp_path)
    queue = AnnotationQueue(tmp_path)
    (pending,) = queue.pending()
    assert (pending.check, pending.question.outputs[0].text) == ("clear", "All is in order.")
    assert len(queue.answer(pending.question.id, "yes", "Reads well.")) == 2
    assert verdicts(tmp_path) == ["pass"] * 2 and not list(queue.pending())
    with TrustingEndpoint(verdict("no")) as mock:
        found = check(regrade(tmp_path, judge_at(mock)).run[0].grade, "clear")
    assert (found.passed, found.decided_by, found.reasoning, mock.requests) == (True, "human", "Reads well.", [])
    AnnotationQueue(tmp_path).answer(found.question, False)
    assert verdicts(tmp_path) == ["fail"] * 2
    assert [json.loads(line)["answer"] for line in (tmp_path / ANNOTATIONS).read_text().splitlines()] == [1, 0]


def test_a_person_finishes_what_the_judge_left_without_asking_it_again(tmp_path):
    with TrustingEndpoint(verdict(10), verdict(10), verdict(10), verdict(3, sure=False)) as mock:
        pagym.rollout(toy.FAMILY, seeds=[0], agent="reference", out=tmp_path, judge=judge_at(mock))
    queue = AnnotationQueue(tmp_path)
    (pending,) = queue.pending()
    assert "not sure" in pending.why
    for id, bad in ((pending.question.id, "yes"), (pending.question.id, 10.5), ("nonsense", 5)):
        with pytest.raises(UsageError, match=r"from 0 to 10|no question"):
            queue.answer(id, bad)
    queue.answer(pending.question.id, 7)
    grade = pagym.load_run(tmp_path)[0].grade
    assert (verdicts(tmp_path), grade.judge) == (["pass"], "mock")
    assert (grade.signals["llm_rubric"], grade.signals["outcome_correctness"]) == (70, 100)


def test_an_answer_can_open_a_criterion_that_needed_it(tmp_path):
    kind = Criterion("kind", "It is kind.", dataclasses.replace(MEMO, question="Is it kind?"), 1, needs=("clear",))
    memo_run(tmp_path, CLEAR, kind)
    queue = AnnotationQueue(tmp_path)
    asked = [(pending.check, len(queue.answer(pending.question.id, "y"))) for pending in queue.pending()]
    assert asked == [("clear", 2), ("kind", 2)] and verdicts(tmp_path) == ["pass"] * 2


def test_a_crash_while_annotating_loses_no_saved_answer(tmp_path):
    memo_run(tmp_path)
    (pending,) = AnnotationQueue(tmp_path).pending()
    (tmp_path / ANNOTATIONS).write_text('{"version":1,"ques')
    Annotations(tmp_path).save(pending.question, "yes")
    queue = AnnotationQueue(tmp_path)
    assert not list(queue.pending()) and verdicts(tmp_path) == ["needs_annotation"] * 2
    assert len(queue.apply_saved()) == 2 and verdicts(tmp_path) == ["pass"] * 2


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("{oops", "line 1 is damaged"),
        ('{"version": 2}', "Upgrade pagym"),
        ('{"version": 1, "question": "q", "kind": "yes_no", "answer": 7, "note": ""}', "out of range"),
    ],
)
def test_answers_that_cannot_be_read_are_named(tmp_path, line, named):
    (tmp_path / ANNOTATIONS).write_text(line + "\n")
    with pytest.raises(UsageError, match=named):
        Annotations(tmp_path)
