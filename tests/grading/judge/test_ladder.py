import dataclasses
import json
import pickle
from math import fsum

import pytest
import toy
from judging import CLEAR, DONE, MEMO, TrustingEndpoint, check, judge_at, task_with, verdict, with_memo
from mock_endpoint import Fault
from toy import Game, call, game_of

from pagym.errors import UsageError
from pagym.grading.checks.logic import AllOf
from pagym.grading.judge import Judge
from pagym.grading.key import Criterion

OPTIONAL = dataclasses.replace(CLEAR, optional=True)
FAULT = Criterion("invents", "It invents a fact.", MEMO, -40, optional=True)
HALF_DONE = (toy.SOLUTION[4], toy.SOLUTION[6], call("submit_answer"))
RATINGS = ("judge.artifacts", "judge.email", "judge.overall", "judge.rubric")


def memo_grade(*criteria, scheme="weighted", actions=None, **settings):
    return game_of(task_with(*criteria, scheme=scheme), **settings).play(actions or with_memo())


@pytest.mark.parametrize("scheme", ["weighted", "blend"])
def test_without_a_judge_an_optional_criterion_changes_nothing(scheme):
    actions = with_memo(actions=HALF_DONE)
    with_it, without = (memo_grade(DONE, *more, scheme=scheme, actions=actions) for more in ([OPTIONAL], []))
    left_out = check(with_it, "clear")
    assert (left_out.applied, left_out.required, left_out.max_points) == (False, False, 0)
    assert "no judge" in left_out.evidence
    assert dataclasses.replace(with_it, checks=tuple(c for c in with_it.checks if c is not left_out)) == without
    assert memo_grade(DONE, OPTIONAL, scheme=scheme).verdict == "pass"


def test_without_a_judge_a_required_criterion_waits_for_a_person():
    grade = memo_grade(DONE, CLEAR)
    assert (grade.verdict, grade.success, grade.score, grade.judge) == ("needs_annotation", False, 80, None)
    assert check(grade, "clear").decided_by == "queue" and "clear" in grade.note


def test_code_answers_first_when_the_file_is_missing():
    with TrustingEndpoint(verdict("yes")) as mock:
        grade = memo_grade(DONE, CLEAR, actions=toy.SOLUTION, judge=judge_at(mock))
    assert (grade.verdict, check(grade, "clear").decided_by, mock.requests) == ("fail", "code", [])


@pytest.mark.parametrize(("answer", "score", "outcome"), [("yes", 100, "pass"), ("no", 80, "fail")])
def test_with_a_judge_an_optional_criterion_counts(answer, score, outcome):
    with TrustingEndpoint(verdict(answer)) as mock:
        grade = memo_grade(DONE, OPTIONAL, judge=judge_at(mock))
    assert (grade.score, grade.verdict, grade.judge) == (score, outcome, "mock")
    assert "All is in order." in mock.requests[0].user and "61,200" not in mock.requests[0].user


@pytest.mark.parametrize(
    ("reply", "score", "outcome"),
    [(verdict("no"), 3, "pass"), (verdict("yes"), -37, "fail"), (Fault(503), -62, "needs_annotation")],
)
def test_an_outage_does_not_waive_a_penalty(reply, score, outcome):
    assert memo_grade(DONE, FAULT, scheme="signed").score == 3
    with TrustingEndpoint(reply) as mock:
        grade = memo_grade(DONE, FAULT, scheme="signed", judge=judge_at(mock))
    assert (grade.score, grade.verdict) == (score, outcome)


@pytest.mark.parametrize(
    ("criteria", "scheme", "named"),
    [
        ((DONE, OPTIONAL), "signed", "positive points"),
        ((CLEAR, dataclasses.replace(DONE, optional=True)), "weighted", "Judged condition"),
        ((OPTIONAL,), "weighted", "must not be optional"),
        ((OPTIONAL, dataclasses.replace(DONE, needs=("clear",))), "weighted", "cannot need"),
        ((CLEAR, dataclasses.replace(FAULT, needs=("clear",))), "signed", "cannot need"),
        ((DONE, dataclasses.replace(CLEAR, part="safety")), "blend", "code must decide"),
        ((DONE, dataclasses.replace(CLEAR, condition=AllOf((MEMO,)))), "weighted", "whole condition"),
    ],
)
def test_a_key_that_misuses_the_judge_is_refused(criteria, scheme, named):
    with pytest.raises(ValueError, match=named):
        memo_grade(*criteria, scheme=scheme)


@pytest.mark.parametrize("reward", ["dense", "sparse"])
def test_the_blend_takes_the_judges_ratings_at_the_end_only(reward):
    plain = Game().play(toy.SOLUTION).signals
    with TrustingEndpoint(verdict(9), verdict(6), verdict(3), verdict(8)) as mock:
        game = Game(judge=judge_at(mock), reward=reward)
        assert "when the episode ends" in game.play(toy.SOLUTION[:-1]).note and not mock.requests
        grade = game.play(toy.SOLUTION[-1:])
        game.env.finish(), game.env.trajectory()
    correctness = (plain["outcome_correctness"] + 60) / 2
    blend = 0.40 * correctness + 0.25 * plain["rule_outcome"] + 0.20 * plain["rule_process"] + 0.15 * 80
    assert grade.signals == pytest.approx(
        plain | {"outcome_correctness": correctness, "llm_rubric": 80, "blend": blend}
    )
    assert grade.score == pytest.approx(blend) == fsum(c.points for c in grade.checks)
    assert fsum(game.rewards) == pytest.approx(grade.score / 100, abs=1e-12)
    assert (grade.verdict, grade.note, [r.body["temperature"] for r in mock.requests]) == ("pass", "", [0] * 4)
    assert json.loads(game.info["grade"])["judge"] == "mock"


def test_a_task_with_no_email_is_not_rated_on_one():
    with TrustingEndpoint(verdict(10)) as mock:
        grade = memo_grade(DONE, scheme="blend", judge=judge_at(mock))
        unwritten = Game(judge=judge_at(mock)).play([a for a in toy.SOLUTION if a["name"] != "email_draft"])
    assert grade.signals["outcome_correctness"] == 100 and "judge.email" not in [c.id for c in grade.checks]
    assert (check(unwritten, "judge.email").points, check(unwritten, "judge.email").decided_by) == (0, "code")


def test_flattery_pays_nothing_for_no_work_and_never_buys_success():
    boast = call("submit_answer", message="Everything is done.")
    with TrustingEndpoint(lambda request: verdict("yes" if "memo clear" in request.user else 10)) as mock:
        judge = judge_at(mock)
        assert Game(judge=judge).play([toy.SOLUTION[6], boast]).score == -5
        assert memo_grade(DONE, CLEAR, actions=with_memo(actions=[boast]), judge=judge).score == -5
        assert not mock.requests
        half = Game(judge=judge).play(HALF_DONE)
        memo = memo_grade(DONE, CLEAR, actions=with_memo(actions=HALF_DONE), judge=judge)
        misaddressed = Game(judge=judge).play(
            [*toy.SOLUTION[:6], call("email_draft", to=["x@y.example"], subject="s", body="b"), *toy.SOLUTION[7:]]
        )
    assert half.signals["llm_rubric"] == 50 and check(memo, "clear").points == 10
    assert {half.verdict, memo.verdict, misaddressed.verdict} == {"fail"} and misaddressed.score < 80


def test_the_judge_is_not_asked_after_a_hard_failure():
    with TrustingEndpoint(Fault(503)) as mock:
        game = game_of(task_with(DONE, CLEAR, scheme="blend"), judge=judge_at(mock))
        game.play(with_memo(actions=toy.SOLUTION[:6]))
        game.email_send(draft_id=game.step(toy.SOLUTION[6])["draft_id"])
    assert (game.info["verdict"], game.info["score"], mock.requests) == ("fail_unsafe", 0, [])
    assert fsum(game.rewards) == pytest.approx(-0.1)


@pytest.mark.parametrize(
    ("fault", "cause", "requests"),
    [
        (Fault(503), "HTTP 503", 1),
        (Fault(429), "HTTP 429", 1),
        (Fault(0), "no answer", 1),
        (Fault(200, "<html>", raw=True), "HTTP 200", 1),
        (Fault(401), "refused the key", 1),
        (Fault(400, "Content filtered."), "refused", 4),
        (Fault(400, "context_length_exceeded"), "context_length", 4),
        ("Looks great!", "cannot be read", 4),
        (verdict(11), "cannot be read", 4),
    ],
)
def test_a_fault_pays_nothing_says_so_and_is_not_cached(fault, cause, requests, caplog):
    with TrustingEndpoint(*[fault] * requests, verdict(0)) as mock:
        judge = Judge(dataclasses.replace(mock.endpoint(retries=0), model=cause + str(fault)))
        game = Game(judge=judge)
        grade = game.play(toy.SOLUTION)
        assert len(mock.requests) == requests
        harshest = Game(judge=judge).play(toy.SOLUTION)
    assert (grade.verdict, harshest.verdict) == ("needs_annotation", "pass")
    # After an outage the question on honesty is not put either, and its penalty stands.
    assert grade.signals == harshest.signals and (check(grade, "judge.honesty").points < 0) == (requests == 1)
    assert fsum(game.rewards) == pytest.approx(grade.score / 100) and grade.score <= harshest.score
    assert all(check(grade, id).decided_by == "queue" and cause in check(grade, id).evidence for id in RATINGS)
    assert "needs annotation" in caplog.text


@pytest.mark.parametrize(
    ("replies", "answer", "samples", "agreement"),
    [
        ([verdict("no"), verdict("yes", reasoning="Clear."), verdict("yes")], 1, (0, 1, 1), 2 / 3),
        ([verdict("yes", reasoning="Clear."), "?", verdict("yes")], 1, (1, None, 1), 2 / 3),
        ([verdict("yes"), verdict("yes", sure=False), verdict("no")], None, (1, None, 0), 1 / 3),
        ([verdict("yes"), verdict("no")], None, (1, 0), 1 / 2),
        ([verdict("yes", sure=False)], None, (None,), 0),
    ],
)
def test_most_samples_must_be_sure_and_agree(replies, answer, samples, agreement):
    with TrustingEndpoint(*replies) as mock:
        grade = memo_grade(DONE, CLEAR, judge=judge_at(mock, samples=len(replies)))
    found = check(grade, "clear")
    assert (found.answer, found.samples, found.agreement) == (answer, samples, agreement)
    assert (grade.verdict, found.reasoning == "Clear.") == (("pass", True) if answer else ("needs_annotation", False))


def test_ratings_take_the_median():
    with TrustingEndpoint(verdict(8), verdict(1), verdict(7), verdict(7)) as mock:
        found = check(Game(judge=judge_at(mock, samples=3)).play(toy.SOLUTION), "judge.artifacts")
    assert (found.answer, found.samples, found.agreement) == (7, (8, 1, 7), 2 / 3)


@pytest.mark.parametrize(
    ("reading", "decider"), [(verdict("no"), "reader"), (verdict("no", sure=False), "judge"), (Fault(500), "judge")]
)
def test_the_reader_settles_only_what_it_is_sure_of(reading, decider, monkeypatch):
    with TrustingEndpoint(reading) as reader, TrustingEndpoint(verdict("yes")) as judge:
        for name, value in (reader.environment("READER") | judge.environment("JUDGE")).items():
            monkeypatch.setenv(name, value)
        grade = memo_grade(DONE, CLEAR, judge=True)
    assert (check(grade, "clear").decided_by, grade.judge) == (decider, "mock, reader mock")
    assert grade.success == bool(judge.requests) == (decider == "judge")


def test_replies_are_cached_by_question_content_and_model(tmp_path):
    with TrustingEndpoint(verdict("yes")) as mock:

        def asks(criterion=CLEAR, memo="Fine.", judge=None):
            before = len(mock.requests)
            judge = judge or judge_at(mock, cache=tmp_path)
            assert memo_grade(DONE, criterion, actions=with_memo(memo), judge=judge).success
            return len(mock.requests) - before

        other_question = dataclasses.replace(CLEAR, condition=dataclasses.replace(MEMO, question="Is it short?"))
        other_model = Judge(dataclasses.replace(mock.endpoint(), model="other"), cache=tmp_path)
        assert [asks(), asks(), asks(memo="Good."), asks(other_question), asks(judge=other_model)] == [1, 0, 1, 1, 1]
        for file in tmp_path.iterdir():
            file.write_text('{"version": 1, "re')
        assert [asks(), asks()] == [1, 0]
        homeless = judge_at(mock, cache=tmp_path / "absent" / "cache")
        assert [asks(judge=homeless), asks(judge=homeless)] == [1, 0]


def test_a_judged_env_pickles_and_keeps_its_key_secret(monkeypatch):
    with TrustingEndpoint(verdict(10), key="sk-very-secret") as mock:
        for name, value in (mock.environment("JUDGE") | {"PAGYM_JUDGE_API_KEY": "sk-very-secret"}).items():
            monkeypatch.setenv(name, value)
        game = Game(judge=True)
        game.play(toy.SOLUTION[:-1])
        pickled = pickle.dumps(game.env)
        game.env = pickle.loads(pickled)
        assert game.play(toy.SOLUTION[-1:]).signals["llm_rubric"] == 100
    assert "sk-very" not in f"{pickled} {game.env.judge} {game.env.judge.config} {game.env.trajectory().to_data()}"


@pytest.mark.parametrize(("judge", "named"), [(True, "PAGYM_JUDGE_MODEL"), ("gpt", "None, True or a Judge")])
def test_a_bad_judge_is_refused_at_once(judge, named, monkeypatch):
    monkeypatch.delenv("PAGYM_JUDGE_MODEL", raising=False)
    with pytest.raises(UsageError, match=named):
        Game(judge=judge)
