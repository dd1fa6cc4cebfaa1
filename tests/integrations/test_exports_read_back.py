"""Each export, read by the library that it is for."""

import json

import job_plays
import pytest
from toy_runs import stored

from pagym.runs.exports import export
from pagym.runs.store import RunWriter, load_run


@pytest.fixture
def exported(tmp_path):
    run = stored(tmp_path / "run", [["good", "poor"], ["good", "unsafe"]])

    def write(format, name):
        export([run], format, tmp_path / name)
        return run, tmp_path / name

    return write


def test_datasets_loads_the_tables(exported, tmp_path):
    datasets = pytest.importorskip("datasets")
    run, folder = exported("tables", "tables")
    sizes = {"tasks": 2, "trajectories": 4, "criterion_grades": sum(len(t.grade.checks) for t in run)}
    for name, size in sizes.items():
        assert (
            len(datasets.Dataset.from_parquet(str(folder / f"{name}.parquet"), cache_dir=str(tmp_path / "cache")))
            == size
        )


def test_minari_gives_back_every_step(exported):
    minari = pytest.importorskip("minari")
    run, folder = exported("minari", "minari")
    dataset = minari.MinariDataset(folder / "data")
    for played, episode in zip(run, dataset.iterate_episodes(), strict=True):
        assert list(episode.observations) == [played.request, *(step.observation for step in played.steps)]
        assert list(episode.rewards) == [step.reward for step in played.steps] and episode.terminations[-1]
    assert (
        dataset[1].actions[0] == run[1].steps[0].action and json.loads(dataset[0].actions[0]) == run[0].steps[0].action
    )


def test_minari_keeps_the_jobs_and_the_waits(tmp_path):
    minari = pytest.importorskip("minari")
    RunWriter(tmp_path / "run", {"agent": "reference"}).append(played := job_plays.with_a_wait())
    export([load_run(tmp_path / "run")], "minari", tmp_path / "minari")
    [about] = minari.MinariDataset(tmp_path / "minari/data").storage.get_episode_metadata([0])
    jobs, waits = (json.loads(about["options"][name]) for name in ("jobs", "waits"))
    assert [job["chore"] for job in jobs] == ["pay_bill"]
    assert [wait["time"] for wait in waits] == [step.time for step in played.steps if step.time]


def test_harbors_validator_accepts_atif(exported):
    validator = pytest.importorskip("harbor.utils.trajectory_validator").TrajectoryValidator()
    _, folder = exported("atif", "atif")
    documents = [json.loads(path.read_text()) for path in sorted(folder.iterdir())]
    assert [validator.validate(document) or validator.errors for document in documents] == [True] * 4
    assert documents[0]["extra"]["reward"] == 1 and documents[0]["steps"][2]["llm_call_count"] == 0
