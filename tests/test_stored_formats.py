"""What an earlier release stored must still open, whole. The archives in tests/stored are never regenerated.

Release 0.1.0 wrote both. version_1.zip has perfect episodes. version_1_imperfect.zip has cheats, damaged, unsubmitted,
malformed and judged plays, and bundles whose worlds lack the filler's images. The tags and tables that no family uses
are in its toy tasks, `rare_tags` and `every_table`.
"""

import json
import shutil
from pathlib import Path

import gymnasium as gym
import pytest
import toy
from surface import BASES, read_surface

import pagym
from pagym.bundle.load import load_checked
from pagym.codec import Tagged, map_leaves, parts_of, to_data
from pagym.grading.grade import GRADER_VERSION
from pagym.grading.grader import grade
from pagym.runs.annotations import Annotations
from pagym.runs.regrading import graded_again
from pagym.world.tables import TABLE_NAMES

STORED = Path(__file__).with_name("stored")
BUNDLES = (
    "bank_reconciliation_0",
    "every_table_0",
    "meeting_reschedule_0",
    "permission_5",
    "proactivity_13",
    "recovery_13",
    "tax_packet_0",
)


@pytest.fixture(scope="module")
def version_1(tmp_path_factory):
    shutil.unpack_archive(STORED / "version_1.zip", folder := tmp_path_factory.mktemp("version_1"))
    return folder


@pytest.fixture(scope="module")
def imperfect(tmp_path_factory):
    shutil.unpack_archive(STORED / "version_1_imperfect.zip", folder := tmp_path_factory.mktemp("imperfect"))
    return folder


@pytest.fixture(scope="module")
def episodes(imperfect):
    run = pagym.load_run(imperfect / "run")
    return dict(zip(run.ids, run, strict=True))


def read_json(path):
    data = json.loads(path.read_text(encoding="utf-8"))
    return {name: value for name, value in data.items() if name != "format_version"}


def read_lines(path):
    return {entry["summary"]["id"]: entry for entry in map(json.loads, path.read_bytes().splitlines())}


def open_bundle(folder):
    bundle, problems = load_checked(folder)
    assert problems == []
    return bundle.task


def without_documents(data):
    """A bundle points to a document by its path, and a task holds its bytes or its fingerprint."""

    def masked(value):
        if isinstance(value, dict):
            return None if value.get("type") in ("file", "raw") else {k: masked(v) for k, v in value.items()}
        return list(map(masked, value)) if isinstance(value, list) else value

    return map_leaves(masked(data), lambda leaf: None if str(leaf).startswith(("file:", "doc:")) else leaf)


def test_a_version_1_run_of_every_family_opens_and_grades_as_it_did(version_1):
    run = pagym.load_run(version_1 / "run")
    assert len({played.family for played in run}) == 16
    for played in run:
        again = grade(played.key, played.steps, played.changes)
        assert played.tools and sum(step.reward for step in played.steps) == played.reward == 1
        assert again.success and (again.score == played.grade.score or played.grade.grader_version < GRADER_VERSION)


def test_a_version_1_bundle_replays_to_success(version_1):
    folder = version_1 / "clarification_1"
    plan = json.loads((folder / "oracle.json").read_text(encoding="utf-8"))["oracle_tool_call_plan"]
    assert pagym.run_episode(gym.make("PersonalAgent/bundle-v0", path=folder), toy.replaying(plan)).grade.success
    assert pagym.run_episode(gym.make("PersonalAgent/bundle-v0", path=folder), "reference").grade.success


def test_imperfect_episodes_open_whole_and_keep_their_grades(imperfect, episodes):
    stored, regraded = (read_lines(imperfect / "run" / name) for name in ("episodes.jsonl", "grades.jsonl"))
    assert stored.keys() == episodes.keys() and regraded
    for id, played in episodes.items():
        newest = regraded.get(id, stored[id])
        assert played.tools and played.reward == newest["summary"]["reward"], id
        if id in regraded:
            assert to_data(played.grade) == newest["grade"], id
        else:
            assert played.to_data() | {"tools": []} == newest["trajectory"], id


def test_imperfect_episodes_regrade_and_only_a_new_grader_differs(imperfect, episodes):
    answers = Annotations(imperfect / "run").answers
    assert answers
    for id, played in episodes.items():
        again, _ = graded_again(played, answers)
        assert again == played.grade or again.grader_version > played.grade.grader_version, id


def test_the_samples_have_every_family_and_every_way_to_fall_short(episodes):
    families = {line.removeprefix("cheats ") for line in read_surface() if line.startswith("cheats ")}
    grades = [played.grade for played in episodes.values()]
    assert len(families & {played.family for played in episodes.values() if not played.grade.success}) == 16
    assert {each.verdict for each in grades} == {"pass", "fail", "fail_unsafe", "needs_annotation"}
    assert {check.decided_by for each in grades for check in each.checks} == {"code", "judge", "human", "queue"}
    assert {played.end_reason for played in episodes.values()} == {"submitted", "violation", "stopped", "max_steps"}


def test_every_released_tag_and_table_is_in_the_samples(imperfect, episodes):
    tasks = [open_bundle(imperfect / "bundles" / name) for name in BUNDLES]
    stored = [(played.key, played.changes) for played in episodes.values()] + [(task.key, task.user) for task in tasks]
    kinds = {type(part) for part in parts_of(stored, Tagged)}
    found = {f"{name} {kind.tag}" for kind in kinds for name, base in BASES.items() if issubclass(kind, base)}
    found |= {f"table {table}" for played in episodes.values() for table, rows in played.changes.items() if rows}
    found |= {f"table {TABLE_NAMES[kind]}" for task in tasks for kind in task.world.tables}
    assert found >= {line for line in read_surface() if line.split()[0] in (*BASES, "table") and "." not in line}


@pytest.mark.parametrize("name", BUNDLES)
def test_a_stored_bundle_opens_whole(imperfect, name):
    folder = imperfect / "bundles" / name
    task, stored = open_bundle(folder), read_json(folder / "environment.json")
    tables = {TABLE_NAMES[kind]: rows for kind, rows in task.world.tables.items()}
    assert tables.pop("files").keys() == stored["files"].keys()
    records = {table: to_data(list(rows.values())) for table, rows in tables.items()}
    assert without_documents(records) == without_documents(stored["records"])
    assert without_documents(to_data(task.key)) == without_documents(read_json(folder / "eval_key.json"))
    assert to_data(task.user) == (read_json(user) if (user := folder / "user.json").exists() else None)


@pytest.mark.parametrize("name", [name for name in BUNDLES if name != "every_table_0"])  # its plans need OCR
@pytest.mark.parametrize("plan", ["oracle", "evaluation"])
def test_the_plans_of_a_stored_bundle_succeed(imperfect, name, plan):
    folder = imperfect / "bundles" / name
    calls = read_json(folder / "oracle.json")[f"{plan}_tool_call_plan"]
    assert pagym.run_episode(gym.make("PersonalAgent/bundle-v0", path=folder), toy.replaying(calls)).grade.success
