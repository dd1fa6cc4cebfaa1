import dataclasses
import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
import toy

import pagym
from pagym.codec import parts_of
from pagym.documents import Archive, Broken, Entry, Raw, Sheet, Text, Workbook
from pagym.documents.model import Picture
from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError
from pagym.lazy import Lazy
from pagym.runs.store import RunWriter, load_run
from pagym.trajectory import Trajectory
from pagym.world.records import Attachment, Draft, File, Trashed
from pagym.world.state import Change


def played(agent="reference", seed=0, **settings):
    return pagym.run_episode(PersonalAgentEnv(toy.FAMILY, seed=seed, **settings), agent)


@pytest.fixture(scope="module")
def solved():
    return played()


@pytest.fixture
def writer(tmp_path, solved):
    writer = RunWriter(tmp_path, {"agent": "reference"})
    for seed in range(3):
        writer.append(dataclasses.replace(solved, seed=seed), started=10.0, finished=12.5)
    return writer


def replace_line(path, number, change):
    lines = path.read_bytes().splitlines(keepends=True)
    lines[number - 1] = change(lines[number - 1])
    path.write_bytes(b"".join(lines))


def test_a_trajectory_reads_back_equal_by_id_and_by_position(writer, solved):
    run = load_run(writer.path)
    assert len(run) == 3
    assert run["toy-hard-0-t0"] == run[0] == solved
    assert [trajectory.seed for trajectory in run] == [0, 1, 2]
    assert run.config == {"agent": "reference"}
    with pytest.raises(UsageError, match="no episode 'nope'"):
        run["nope"]


def test_a_models_odd_text_reads_back_unchanged(tmp_path):
    odd = "[bold]\x00\ud83d\u2028é\n"
    trajectory = dataclasses.replace(played(toy.replaying([odd])), agent={"messages": [odd]})
    RunWriter(tmp_path).append(trajectory)
    assert load_run(tmp_path)[0] == trajectory


def test_summaries_hold_the_figures_without_decoding_a_trajectory(tmp_path, monkeypatch):
    trajectory = played(toy.replaying(toy.SOLUTION[:5]), seed=7, difficulty="easy")
    trajectory = dataclasses.replace(trajectory, agent={"usage": {"input_tokens": 90, "output_tokens": 9}})
    RunWriter(tmp_path).append(trajectory, started=10.0, finished=12.5)
    monkeypatch.delattr(Trajectory, "from_data")
    (summary,) = load_run(tmp_path).summaries()
    assert (summary.id, summary.task_id, summary.steps, summary.seconds) == ("toy-easy-7-t0", "toy-easy-7", 5, 2.5)
    assert (summary.score, summary.verdict, summary.end_reason) == (trajectory.grade.score, "fail", "stopped")
    assert (summary.signals, summary.axes) == (trajectory.grade.signals, trajectory.grade.axes)
    assert summary.tokens == {"input_tokens": 90, "output_tokens": 9}
    assert "draft" in summary.failed_checks


def test_each_tool_set_is_stored_once(writer, solved):
    fewer = dataclasses.replace(solved, seed=9, tools=solved.tools[:2])
    RunWriter(writer.path).append(fewer)
    RunWriter(writer.path).append(solved)
    assert len((writer.path / "tools.jsonl").read_text().splitlines()) == 2
    assert solved.tools[0]["description"][:30] not in (writer.path / "episodes.jsonl").read_text()
    assert load_run(writer.path)[-1] == fewer


def test_writers_that_share_a_folder_give_repeats_of_a_task_their_own_ids(tmp_path, solved):
    first = RunWriter(tmp_path)
    writers = [first, first, RunWriter(tmp_path), pickle.loads(pickle.dumps(first))]
    with ThreadPoolExecutor(4) as pool:
        ids = list(pool.map(lambda writer: writer.append(solved).id, writers * 3))
    run = load_run(tmp_path)
    assert sorted(ids) == sorted(run.ids)
    assert [trajectory.trial for trajectory in run] == list(range(12))


def test_a_twin_is_another_task(writer):
    assert writer.append(played(twin=True)).id == "toy-hard-twin-0-t0"


@pytest.mark.parametrize("name", ["tools.jsonl", "episodes.jsonl", "grades.jsonl", "index.jsonl"])
def test_a_torn_last_line_is_ignored_and_then_written_over(writer, solved, name):
    with (writer.path / name).open("ab") as file:
        file.write(b'{"summary":{"id":"toy')
    assert len(list(load_run(writer.path))) == 3
    again = RunWriter(writer.path)
    again.regrade(again.append(dataclasses.replace(solved, tools=())).id, solved.grade)
    assert len(list(load_run(writer.path))) == 4
    assert all(json.loads(line) for line in (writer.path / name).read_text().splitlines())


@pytest.mark.parametrize("kept", [0, 2])
def test_nothing_is_lost_with_the_index(writer, solved, kept):
    writer.regrade("toy-hard-1-t0", dataclasses.replace(solved.grade, score=81.0))
    index = writer.path / "index.jsonl"
    whole, before = index.read_bytes(), list(load_run(writer.path).summaries())
    index.write_bytes(b"".join(whole.splitlines(keepends=True)[:kept]))
    assert list(load_run(writer.path).summaries()) == before
    RunWriter(writer.path)
    assert index.read_bytes() == whole


def test_readers_see_the_newest_grade_and_rewards_still_add_up(writer, solved):
    for score in (50.0, 40.0):
        newer = dataclasses.replace(solved.grade, score=score, success=False, verdict="fail")
        writer.regrade("toy-hard-1-t0", newer)
    run = load_run(writer.path)
    assert [(s.score, s.reward, s.success) for s in run.summaries()] == [
        (100, 1, True),
        (40, 0.4, False),
        (100, 1, True),
    ]
    assert run[1].grade == newer
    assert sum(step.reward for step in run[1].steps) == pytest.approx(0.4)


def test_only_a_valid_stored_episode_can_be_regraded(writer, solved):
    broken = dataclasses.replace(solved, grade=pagym.Grade(0.0, False, "invalid"))
    with pytest.raises(UsageError, match="no episode"):
        writer.regrade("nope", solved.grade)
    with pytest.raises(UsageError, match="play it again"):
        writer.regrade(writer.append(broken).id, solved.grade)


def test_a_newer_format_is_refused(writer):
    replace_line(writer.path / "run.json", 1, lambda line: line.replace(b'"version": 2', b'"version": 3'))
    for opener in (load_run, RunWriter):
        with pytest.raises(UsageError, match=r"run\.json, line 1: .* format version 3"):
            opener(writer.path)


@pytest.mark.parametrize(
    ("name", "line", "change"),
    [
        ("run.json", 1, lambda line: line[:20]),
        ("index.jsonl", 2, lambda line: b"[]\n"),
        ("tools.jsonl", 1, lambda line: b"\xff" + line),
        ("episodes.jsonl", 2, lambda line: b"x" + line[1:]),
        ("episodes.jsonl", 2, lambda line: line.replace(b'"dense"', b'"dunce"')),
        ("episodes.jsonl", 2, lambda line: line.replace(b'"request"', b'"bequest"')),
        ("episodes.jsonl", 3, lambda line: line[:100]),
    ],
)
def test_damage_names_the_file_and_line(writer, name, line, change):
    replace_line(writer.path / name, line, change)
    with pytest.raises(UsageError, match=f"{name}, line {line} is damaged"):
        list(load_run(writer.path))


def test_a_folder_that_is_no_run_is_refused(tmp_path):
    with pytest.raises(UsageError, match="no such folder"):
        load_run(tmp_path / "absent")
    (tmp_path / "episodes.jsonl").write_text("somebody else's")
    with pytest.raises(UsageError, match=r"no run\.json"):
        RunWriter(tmp_path)
    assert (tmp_path / "episodes.jsonl").read_text() == "somebody else's"
    with pytest.raises(UsageError, match="Cannot write"):
        RunWriter(tmp_path / "episodes.jsonl")


def with_files(trajectory, documents):
    files = {f"Desktop/{n}": Change(None, File(f"Desktop/{n}", each)) for n, each in enumerate(documents)}
    return dataclasses.replace(trajectory, changes={"files": files})


def test_a_document_is_stored_and_read_once_wherever_it_is(tmp_path, solved):
    photo = Raw.of(bytes(range(256)), ".jpg")
    album = Archive((Entry("a.jpg", photo), Entry("b.jpg", dataclasses.replace(photo))))
    trajectory = with_files(solved, [photo, Lazy(lambda rng: photo, 0), album, Broken(album), Picture(photo)])
    trajectory.changes["trash"] = {"t": Change(None, Trashed("t", File("old.jpg", photo)))}
    trajectory.changes["drafts"] = {"d": Change(None, Draft("d", (), "", "", (), (Attachment("a", "a.jpg", photo),)))}
    RunWriter(tmp_path).append(trajectory)
    assert (tmp_path / "episodes.jsonl").read_text().count(photo.encoded) == 1
    stored = load_run(tmp_path)[0]
    assert stored.to_data() == trajectory.to_data()
    read = list(parts_of(stored.changes, Raw))
    assert len(read) == 9 and len(set(map(id, read))) == 1


def test_archives_of_copies_of_archives_cost_only_their_depth(tmp_path, solved):
    document = Text("One line.")
    for _ in range(12):
        document = Archive(tuple(Entry(str(n), document) for n in range(10)))
    RunWriter(tmp_path).append(with_files(solved, [document]))
    read = load_run(tmp_path)[0].changes["files"]["Desktop/0"].after.content
    for _ in range(12):
        read = read.entries[7].content
    assert read == Text("One line.")


def test_documents_that_only_compare_equal_are_kept_apart(tmp_path, solved):
    RunWriter(tmp_path).append(with_files(solved, [Workbook((Sheet("S", ((cell,),)),)) for cell in (1, 1.0)]))
    books = parts_of(load_run(tmp_path)[0].changes, Workbook)
    assert [type(book.sheets[0].rows[0][0]) for book in books] == [int, float]
