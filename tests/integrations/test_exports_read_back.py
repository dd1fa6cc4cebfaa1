"""Each export, read by the library that it is for."""

import json

import pytest
from toy_runs import stored

from pagym.runs.exports import export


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


def test_harbors_validator_accepts_atif(exported):
    validator = pytest.importorskip("harbor.utils.trajectory_validator").TrajectoryValidator()
    _, folder = exported("atif", "atif")
    documents = [json.loads(path.read_text()) for path in sorted(folder.iterdir())]
    assert [validator.validate(document) or validator.errors for document in documents] == [True] * 4
    assert documents[0]["extra"]["reward"] == 1 and documents[0]["steps"][2]["llm_call_count"] == 0
