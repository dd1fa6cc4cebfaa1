import dataclasses
import json
import re
import shutil
from pathlib import Path

import pytest
import toy
from judging import CLEAR, DONE, family_with, with_memo

import pagym
from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError
from pagym.runs import repair
from pagym.runs.annotating import AnnotationQueue
from pagym.runs.annotations import Annotations
from pagym.runs.damage import Survey
from pagym.runs.exports import export
from pagym.runs.lines import LineFile
from pagym.runs.regrading import regrade
from pagym.runs.reports import report
from pagym.runs.store import RunWriter, load_run

FAMILY = family_with(DONE, CLEAR)
NEEDED = ["run.json", "episodes.jsonl", "tools.jsonl", "grades.jsonl", "annotations.jsonl"]


def resume(folder):
    """Returns the seeds that were played."""
    reports = []
    agent = toy.replaying(with_memo())
    pagym.rollout(FAMILY, seeds=range(3), agent=agent, out=folder, progress=reports.append)
    return [each.latest.seed for each in reports[1:]]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """Three episodes, each regraded by a person's answer."""
    resume(folder := tmp_path_factory.mktemp("whole"))
    queue = AnnotationQueue(folder)
    queue.answer(next(queue.pending()).question.id, "yes")
    return folder


@pytest.fixture
def folder(whole, tmp_path):
    return shutil.copytree(whole, tmp_path / "run")


def edit(path, change):
    changed = change(path.read_bytes())
    assert changed != path.read_bytes()
    path.unlink() if changed is None else path.write_bytes(changed)


def lines(change):
    return lambda data: b"".join(change(data.splitlines(keepends=True)))


def zeroed_middle(data):
    return data[: len(data) // 2] + bytes(40) + data[len(data) // 2 + 40 :]


def other_word(data):
    return re.sub(rb'("(?:request|description|text|verdict|difficulty)": ?").', rb"\1~", data, count=1)


DAMAGE = {
    "zeroed middle": zeroed_middle,
    "cut short": lambda data: data[:-60],
    "deleted": lambda data: None,
    "other word": other_word,
}
MORE_DAMAGE = {
    "all zeros": lambda data: bytes(len(data)),
    "emptied": lambda data: b"",
    "first line gone": lines(lambda all: all[1:]),
    "bytes inserted": lambda data: data[:50] + b"\xff\n\xfe" + data[50:],
    "checksum removed": lambda data: re.sub(rb', ?"crc32": ?"\w+"', b"", other_word(data), count=1),
}


@pytest.mark.parametrize("name", NEEDED)
@pytest.mark.parametrize("kind", [*DAMAGE, *(pytest.param(kind, marks=pytest.mark.slow) for kind in MORE_DAMAGE)])
def test_damage_is_refused_by_reports_and_mended_by_a_resume(whole, folder, caplog, name, kind):
    if (name, kind) == ("annotations.jsonl", "checksum removed"):
        edit(folder / name, lambda data: data.replace(b'"answer":1', b'"answer":0'))
    edit(folder / name, (DAMAGE | MORE_DAMAGE)[kind])
    for use in (report, lambda runs: export(runs, "sft", folder.parent / "sft.jsonl")):
        with pytest.raises(UsageError, match=f"{name}.*Resume"):
            use([load_run(folder)])
    sound = set((whole / "episodes.jsonl").read_bytes().splitlines())
    sound &= (
        set((folder / "episodes.jsonl").read_bytes().splitlines()) if (folder / "episodes.jsonl").exists() else set()
    )
    played = resume(folder)
    assert name in caplog.text and len(played) == 3 - len(sound)
    run = load_run(folder)
    for before, after in zip(load_run(whole), run, strict=True):
        assert after == before if after.seed not in played else after.grade.verdict == "needs_annotation"
    assert report([run])["runs"][0]["notes"] == [] and Annotations(folder).answers == Annotations(whole).answers
    caplog.clear()
    assert resume(folder) == [] and not caplog.text


@pytest.mark.parametrize("name", ["index.jsonl", "run.json.spare", "tools.jsonl.spare", "grades.jsonl.spare"])
@pytest.mark.parametrize("kind", ["deleted", "other word"])
def test_the_index_and_the_spare_copies_are_made_again(whole, folder, caplog, name, kind):
    edit(folder / name, DAMAGE[kind])
    assert resume(folder) == [] and name in caplog.text
    assert list(load_run(folder)) == list(load_run(whole))
    assert (folder / name).read_bytes() == (whole / name).read_bytes()


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("episodes.jsonl", lambda data: data.replace(b"\n", b"\r\n")),
        ("episodes.jsonl", lambda data: data.replace(b"\n", b"\0", 1)),
        ("episodes.jsonl", lambda data: data[:-1]),
        ("episodes.jsonl", lines(lambda all: [json.dumps(json.loads(line)).encode() + b"\n" for line in all])),
        ("episodes.jsonl", lines(reversed)),
        ("episodes.jsonl", lines(lambda all: [*all, all[0]])),
        ("index.jsonl", lines(lambda all: all[1:])),
        ("index.jsonl", lines(lambda all: all[3:] + all[:3])),
    ],
)
def test_an_episode_whose_content_survives_is_not_played_again(whole, folder, name, change):
    edit(folder / name, change)
    assert resume(folder) == []
    assert list(load_run(folder)) == list(load_run(whole))
    load_run(folder).verify()


def test_what_is_taken_out_is_kept_beside_the_run(folder):
    edit(folder / "episodes.jsonl", zeroed_middle)
    damaged = (folder / "episodes.jsonl").read_bytes().splitlines(keepends=True)[1]
    assert resume(folder) == [1]
    assert (folder / "episodes.jsonl.damaged").read_bytes() == damaged


@pytest.mark.parametrize("indexed", [False, True])
def test_another_runs_lines_do_not_replace_sound_episodes(whole, folder, tmp_path, indexed):
    other = pagym.rollout(FAMILY, seeds=[1], agent="noop", out=tmp_path / "other").path / "episodes.jsonl"
    edit(folder / "episodes.jsonl", lambda data: data + other.read_bytes())
    if indexed:
        RunWriter(folder)
    run = load_run(folder)
    assert list(run) == list(load_run(whole))
    with pytest.raises(UsageError, match=r"line 4 is damaged \(the run already has a different"):
        run.verify()
    assert resume(folder) == [] and list(load_run(folder)) == list(load_run(whole))
    assert (folder / "episodes.jsonl.damaged").read_bytes() == other.read_bytes()


def test_a_line_that_is_finished_while_it_is_read_is_no_damage(folder, monkeypatch):
    path, read = folder / "episodes.jsonl", LineFile.lines
    for name in ("index.jsonl", "grades.jsonl", "grades.jsonl.spare"):
        (folder / name).unlink()
    path.write_bytes((data := path.read_bytes())[:-60])

    def finishing(file, *after):
        for span, line in read(file, *after):
            if not line.endswith(b"\n"):
                path.write_bytes(data)
            yield span, line

    monkeypatch.setattr(LineFile, "lines", finishing)
    assert Survey(folder).damage == [] and path.read_bytes() == data


def test_a_run_with_windows_line_ends_reads_like_a_clean_one(whole, folder, caplog):
    for path in folder.glob("*.json*"):
        edit(path, lambda data: data.replace(b"\n", b"\r\n"))
    run = load_run(folder)
    assert list(run) == list(load_run(whole))
    assert report([run])["runs"][0]["rows"] == report([load_run(whole)])["runs"][0]["rows"]
    assert Annotations(folder).answers == Annotations(whole).answers
    assert resume(folder) == [] and not caplog.text
    assert all(path.read_bytes() == (whole / path.name).read_bytes() for path in folder.glob("*.json*"))


def test_a_damaged_manifest_does_not_let_another_agent_in(folder):
    edit(folder / "run.json", zeroed_middle)
    with pytest.raises(UsageError, match="agent was"):
        pagym.rollout(FAMILY, seeds=range(3), agent="noop", out=folder)
    (folder / "run.json.spare").unlink()
    with pytest.raises(UsageError, match=r"copy run\.json from there"):
        resume(folder)


@pytest.mark.slow
@pytest.mark.parametrize("step", range(6))
def test_a_repair_that_is_cut_short_is_finished_by_the_next(whole, folder, monkeypatch, step):
    def replace_file(path, lines, done=[], replace=repair.replace_file):  # noqa: B006
        if len(done) == step:
            raise KeyboardInterrupt
        done.append(replace(path, lines))

    edit(folder / "episodes.jsonl", zeroed_middle)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(repair, "replace_file", replace_file)
        resume(folder)
    assert resume(folder) == [1]
    assert [trajectory.grade.verdict for trajectory in load_run(folder)] == ["pass", "needs_annotation", "pass"]


def test_a_run_with_no_plan_remembers_its_loss_and_an_older_writer_carries_on(tmp_path):
    played = pagym.run_episode(PersonalAgentEnv(toy.FAMILY, seed=0), "reference")
    writer = RunWriter(tmp_path, {"agent": "served"})
    for seed in range(3):
        writer.append(dataclasses.replace(played, seed=seed))
    edit(tmp_path / "episodes.jsonl", other_word)
    assert "lost to damage: 1" in report([regrade(tmp_path).run])["runs"][0]["notes"][0]
    writer.append(dataclasses.replace(played, seed=3))
    edit(tmp_path / "episodes.jsonl", lambda data: data[:-60])
    writer.append(dataclasses.replace(played, seed=4))
    (run := load_run(tmp_path)).verify()
    assert ([trajectory.seed for trajectory in run], run.missing) == ([1, 2, 4], 2)


@pytest.mark.parametrize(
    ("names", "change", "lost"),
    [
        (["episodes.jsonl"], zeroed_middle, 1),
        (["episodes.jsonl"], lambda data: data[:-60], 1),
        (["episodes.jsonl"], lines(lambda all: [all[0][:-60], all[1], b"\n", all[2]]), 1),
        (["tools.jsonl", "tools.jsonl.spare"], other_word, 3),
    ],
)
def test_a_run_with_no_plan_counts_its_loss_without_the_index(whole, tmp_path, names, change, lost):
    writer = RunWriter(tmp_path, {"agent": "served"})
    for played in load_run(whole):
        writer.append(played)
    (tmp_path / "index.jsonl").unlink()
    for name in names:
        edit(tmp_path / name, change)
    for _ in range(2):
        RunWriter(tmp_path, verify=True)
        assert (len(run := load_run(tmp_path)), run.missing) == (3 - lost, lost)


def as_version_1(folder):
    """Without checksums, spare copies or a pool of documents."""
    for path in list(folder.iterdir()):
        if path.suffix == ".spare" or path.name == "index.jsonl":
            path.unlink()
    run = load_run(folder)
    for name in NEEDED:
        entries = [json.loads(line) for line in (folder / name).read_bytes().splitlines()]
        for entry in entries:
            del entry["crc32"]
            if entry.pop("documents", None) is not None:
                entry["trajectory"]["changes"] = run[entry["summary"]["id"]].to_data()["changes"]
            if name == "run.json":
                entry["version"] = 1
        (folder / f"{name}.old").write_text("".join(json.dumps(e, separators=(",", ":")) + "\n" for e in entries))
    for name in NEEDED:
        (folder / f"{name}.old").replace(folder / name)
    RunWriter(folder)


@pytest.mark.parametrize(
    ("change", "replayed"),
    [
        (zeroed_middle, [1]),
        (lambda data: data.replace(b'"dense"', b'"dunce"', 1), [0]),
        (lambda data: data.replace(b'"seed":2', b'"seed":7', 1), [2]),
    ],
)
def test_damage_to_a_version_1_run_is_found_by_decoding(whole, folder, change, replayed):
    as_version_1(folder)
    assert load_run(folder).manifest["version"] == 1
    edit(folder / "episodes.jsonl", change)
    assert resume(folder) == replayed
    assert [t for t in load_run(folder) if t.seed not in replayed] == [
        t for t in load_run(whole) if t.seed not in replayed
    ]


@pytest.mark.parametrize("archive", ["version_1", pytest.param("version_1_imperfect", marks=pytest.mark.slow)])
def test_a_released_run_is_upgraded_whole_before_it_is_added_to(tmp_path, archive):
    shutil.unpack_archive(Path(__file__).parents[1] / f"stored/{archive}.zip", tmp_path)
    (old := load_run(tmp_path / "run")).verify()
    before = list(old)
    RunWriter(old.path, old.config)
    (new := load_run(old.path)).verify()
    assert (new.manifest["version"], list(new), new.config, new.missing) == (2, before, old.config, 0)
    assert not list(old.path.glob("*.damaged"))
