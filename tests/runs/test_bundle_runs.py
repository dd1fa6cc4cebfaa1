import json
import shutil
from pathlib import Path

import pytest
import toy

import pagym
from pagym.errors import UsageError
from pagym.runs.manifest import read_manifest, write_manifest
from pagym.runs.plan import Plan
from pagym.runs.workers.shipping import pack
from pagym.selection import select_family

EXAMPLE = Path(pagym.__file__).parents[1] / "examples/bundles/school_trip"


def change(path, **fields):
    path.write_text(json.dumps(json.loads(path.read_text(encoding="utf-8")) | fields), encoding="utf-8")


def bundle(folder, difficulty="easy", **environment):
    shutil.copytree(EXAMPLE, folder, copy_function=shutil.copy)
    change(folder / "task.json", difficulty=difficulty)
    change(folder / "environment.json", **environment)
    return folder


def roll(out, *families, **arguments):
    return pagym.rollout(families, agent="noop", out=out, **arguments)


EDITS = {
    "instruction": lambda folder: change(folder / "task.json", instruction="Do something else."),
    "key": lambda folder: change(folder / "eval_key.json", par=7),
    "file": lambda folder: (folder / "filesystem/Documents/slip.txt").write_text("Other words."),
}


@pytest.mark.parametrize("part", EDITS)
def test_a_changed_bundle_is_refused_by_name_and_a_copy_is_not(tmp_path, part):
    roll(tmp_path / "run", bundle(tmp_path / "a/task"))
    copy = shutil.copytree(EXAMPLE, tmp_path / "b/task", copy_function=shutil.copy)
    (copy / "filesystem/.DS_Store").write_bytes(b"\0")
    assert len(roll(tmp_path / "run", copy, trials=2)) == 2
    EDITS[part](copy)
    for trials in (2, 3):
        with pytest.raises(UsageError, match=r"task-easy-0\.bundle_digest was"):
            roll(tmp_path / "run", copy, trials=trials)


def test_a_run_that_recorded_only_its_families_versions_resumes(tmp_path):
    both = bundle(tmp_path / "one"), bundle(tmp_path / "two", "hard")
    manifest = read_manifest(roll(tmp_path / "run", *both).path)
    manifest["config"]["families"] = {name: {"generator_version": 1} for name in manifest["config"]["families"]}
    write_manifest(tmp_path / "run", manifest)
    assert [len(roll(tmp_path / "run", *both, trials=trials)) for trials in (1, 2)] == [2, 4]


def test_a_bundle_and_the_seed_that_it_was_written_from_cannot_share_a_run(tmp_path):
    twice = bundle(tmp_path / "toy_2", "hard", family="toy", seed=2)
    clash = "toy-hard-2 and seed 2 of toy are both"
    with pytest.raises(UsageError, match=clash):
        roll(tmp_path / "run", toy.FAMILY, twice, seeds=[2, 3])
    roll(tmp_path / "run", toy.FAMILY, twice, seeds=[3])
    with pytest.raises(UsageError, match=clash):
        roll(tmp_path / "run", toy.FAMILY, seeds=[2])
    assert len(roll(tmp_path / "easy", toy.FAMILY, twice, seeds=[2], difficulty="easy")) == 2
    with pytest.raises(UsageError, match=clash):
        roll(roll(tmp_path / "later", toy.FAMILY, seeds=[2]).path, toy.FAMILY, twice, seeds=[3])


def test_two_bundles_that_injections_make_one_task_are_refused(tmp_path):
    both = bundle(tmp_path / "a/task"), bundle(tmp_path / "b/task", injections=True)
    with pytest.raises(UsageError, match="both the task task-easy-injections-0"):
        roll(tmp_path / "run", *both, injections=True)


def test_each_family_of_a_mixed_run_resumes_alone_and_keeps_its_own_settings(tmp_path):
    easy, hard, out = bundle(tmp_path / "one"), bundle(tmp_path / "two", "hard"), tmp_path / "run"
    roll(out, easy)
    roll(out, easy, hard, toy.FAMILY, seeds=[0])
    assert (len(roll(out, hard, trials=2)), len(roll(out, toy.FAMILY, seeds=[1]))) == (4, 5)
    with pytest.raises(UsageError, match="max_steps was absent and is now 9"):
        roll(out, hard, max_steps=9)
    for families in ([toy.FAMILY], [easy, toy.FAMILY]):
        with pytest.raises(UsageError, match=r'toy\.env\.difficulty was "hard"'):
            roll(out, *families, seeds=[0], difficulty="easy")


def test_a_worker_that_lacks_a_bundles_folder_says_that_every_node_needs_it(tmp_path):
    packed = pack(Plan({"task": select_family(bundle(tmp_path / "task"))}, (), 1, "noop", {}))
    shutil.rmtree(tmp_path / "task")
    with pytest.raises(UsageError, match="every node needs a copy at that path"):
        packed.unpack()
