import json
from random import Random

import pytest
import toy
from toy_runs import stored

import pagym
from pagym import Grade
from pagym.cli import main
from pagym.env import PersonalAgentEnv
from pagym.runs.estimates import JobTally, paired_difference, pass_all, pass_at, sign_test, success_rate
from pagym.runs.reports import report
from pagym.wrappers import RecordTrajectories


def test_one_trial_a_task_gives_wilsons_interval():
    assert success_rate([[True]] * 8 + [[False]] * 2) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)
    assert success_rate([[True]] * 10).low == pytest.approx(0.7225, abs=1e-4)


def test_repeating_the_same_outcome_does_not_narrow_the_interval():
    assert success_rate([[True] * 8] * 8 + [[False] * 8] * 2) == success_rate([[True]] * 8 + [[False]] * 2)


def test_the_interval_covers_the_truth_when_trials_are_clustered():
    rng = Random(0)

    def covers():
        chances = [rng.betavariate(0.3, 0.7) for _ in range(30)]
        estimate = success_rate([[rng.random() < chance for _ in range(8)] for chance in chances])
        return estimate.low <= 0.3 <= estimate.high

    assert 0.92 <= sum(covers() for _ in range(400)) / 400 <= 0.98


def tallied(tasks):
    tally = JobTally()
    for passed, jobs in tasks:
        tally.add_task(passed, jobs)
    return tally.success


def test_jobs_that_fail_together_count_as_one_and_tasks_weigh_by_their_jobs():
    assert tallied([(20, 20)] * 8 + [(0, 20)] * 2) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)
    assert tallied([(3, 4), (1, 4), (2, 4), (3, 4)]) == pytest.approx(
        success_rate([[n < passed for n in range(4)] for passed in (3, 1, 2, 3)])
    )
    assert tallied([(9, 9), (0, 1)]).value == 0.9


def test_pass_at_k_and_pass_all_k_count_the_subsets():
    assert (pass_at(2, [[True, True, False, False]]), pass_all(2, [[True, True, False, False]])) == pytest.approx(
        (5 / 6, 1 / 6)
    )


def test_a_few_agreeing_tasks_prove_nothing_and_many_do():
    assert paired_difference([1, 1], 1).low < 0 < paired_difference([1] * 20, 1).low
    assert (sign_test(0, 0), sign_test(6, 0)) == (1, 1 / 32)


def test_a_row_holds_the_figures_and_counts_invalid_episodes_apart(tmp_path):
    stored(tmp_path, [["good", "good"], ["good", "unsafe"], ["poor", "poor"]])
    run = stored(tmp_path, [["good"]], grade=Grade(0, False, "invalid", note="boom"))
    ((row,),) = (entry["rows"] for entry in report([run])["runs"])
    assert (row["episodes"], row["tasks"], row["invalid"], row["success"]["value"]) == (6, 3, 1, 0.5)
    assert (row["pass_at_k"]["2"], row["pass_all_k"]["2"]) == pytest.approx((2 / 3, 1 / 3))
    assert (row["unsafe_rate"], row["equal_reward_groups"]) == pytest.approx((1 / 6, 2 / 3))
    assert row["most_failed"][0] == {"check": "documents", "share": 0.5}


def test_generator_versions_are_not_pooled_and_the_report_says_so(tmp_path):
    stored(tmp_path, [["good"]])
    (entry,) = report([stored(tmp_path, [["poor"]], generator_version=2)])["runs"]
    assert [row["generator_version"] for row in entry["rows"]] == [1, 2]
    assert "more than one generator_version" in entry["notes"][0]


def test_two_runs_are_compared_on_the_tasks_they_share(tmp_path, capsys):
    stored(tmp_path / "a", [["poor"], ["poor"], ["good"], ["good"]])
    stored(tmp_path / "b", [["good"], ["good"], ["good"]])
    for flags in ([], ["--json"]):
        with pytest.raises(SystemExit):
            main(["report", str(tmp_path / "a"), str(tmp_path / "b"), *flags])
        printed = capsys.readouterr().out
        assert "scripted, not a model" in printed and "1 tasks are in one run only" in printed
    (row,) = json.loads(printed)["comparison"]["rows"]
    assert (row["tasks"], row["second_better"], row["success_difference"]["value"]) == (3, 2, pytest.approx(2 / 3))


@pytest.mark.parametrize(
    ("agent", "label"), [("noop", "noop (scripted, not a model)"), ("toy:Reference", "toy:Reference")]
)
def test_only_a_rollouts_named_agents_are_called_scripted(tmp_path, agent, label):
    assert report([pagym.rollout(toy.FAMILY, seeds=0, agent=agent, out=tmp_path)])["runs"][0]["agent"] == label


@pytest.mark.parametrize("name", ["recorded", "my-policy", "random"])
def test_a_recorded_policy_is_not_called_scripted(tmp_path, name):
    RecordTrajectories(PersonalAgentEnv(toy.FAMILY), tmp_path, agent=name)
    assert report([pagym.load_run(tmp_path)])["runs"][0]["agent"] == name
