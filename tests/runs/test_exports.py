"""What can be shown without the libraries that the exports are for; tests/integrations reads them back with those."""

import csv
import email
import email.policy
import json

import pyarrow.parquet
import pypdf
import pytest
from toy import NEW, SOLUTION, call
from toy_runs import stored

from pagym import UsageError
from pagym.cli import main
from pagym.runs.exports import Filter, export


@pytest.fixture
def run(tmp_path):
    return stored(tmp_path / "run", [["good", "poor", "unsafe"], ["good", "good"]])


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


@pytest.mark.parametrize(
    ("flags", "count"), [([], 5), (["--success"], 3), (["--failure", "--min-score", "1"], 1), (["--max-score", "0"], 1)]
)
def test_filters_choose_the_episodes(run, tmp_path, flags, count):
    with pytest.raises(SystemExit):
        main(["export", str(run.path), "--format", "sft", "--out", str(tmp_path / "sft.jsonl"), *flags])
    assert len(lines(tmp_path / "sft.jsonl")) == count


def test_a_preference_pair_sets_a_tasks_best_against_its_worst(run, tmp_path):
    assert export([run], "preference", tmp_path / "pairs.jsonl") == 1
    (pair,) = lines(tmp_path / "pairs.jsonl")
    assert (pair["chosen_reward"], pair["rejected_reward"], pair["prompt"][-1]["role"]) == (1, -0.1, "user")
    assert pair["rejected"][0]["tool_calls"][0]["function"]["name"] == "email_send"


def test_the_tables_join(run, tmp_path):
    export([run, run], "tables", tmp_path / "tables")
    tasks, episodes, grades = (
        pyarrow.parquet.read_table(tmp_path / f"tables/{name}.parquet").to_pylist()
        for name in ("tasks", "trajectories", "criterion_grades")
    )
    assert {row["task_id"] for row in episodes} == {row["task_id"] for row in tasks} and len(tasks) == 2
    assert len({row["episode_id"] for row in grades} & {row["episode_id"] for row in episodes}) == 10
    assert (episodes[1]["final_message"], episodes[1]["end_reason"], episodes[1]["started_at"].year) == (
        "Half done.",
        "submitted",
        1970,
    )


def test_files_are_real_and_an_agents_text_stays_text(tmp_path):
    play = [
        SOLUTION[4],
        call("files_write", path="Out/sums.csv", content='a,b,c\n=1+1,-4.50,"@SUM(A1)",+15551234567'),
        call("files_write", path=f"Out/{'é' * 300}:x.txt", content="long"),
        call("email_draft", to=[NEW], subject="Hi\r\nBcc: eve@x.example", body="Body", attachments=["Documents/a.pdf"]),
    ]
    export([stored(tmp_path / "run", [[play]])], "files", tmp_path / "files")
    (folder,) = (tmp_path / "files").iterdir()
    assert "61,200.00" in pypdf.PdfReader(folder / "home/Packet/wages.pdf").pages[0].extract_text()
    assert list(csv.reader((folder / "home/Out/sums.csv").read_text().splitlines()))[1] == [
        "'=1+1",
        "-4.50",
        "'@SUM(A1)",
        "'+15551234567",
    ]
    assert [path.read_text() for path in folder.glob("home/Out/*.txt")] == ["long"]
    (draft,) = (
        email.message_from_bytes(path.read_bytes(), policy=email.policy.default) for path in folder.glob("drafts/*")
    )
    assert (draft["To"], draft["Bcc"], [part.get_filename() for part in draft.iter_attachments()]) == (
        NEW,
        None,
        ["a.pdf"],
    )


def test_nothing_is_overwritten_or_left_half_written(run, tmp_path):
    (tmp_path / "mine").write_text("precious")
    failures = {
        "already exists": lambda: export([run], "sft", tmp_path / "mine"),
        "nothing to export": lambda: export([run], "sft", tmp_path / "new", Filter(min_score=101)),
        "different returns": lambda: export([run], "preference", tmp_path / "new", Filter(max_score=0)),
        "'sft', 'preference'": lambda: export([run], "csv", tmp_path / "new"),
    }
    for words, attempt in failures.items():
        with pytest.raises(UsageError, match=words):
            attempt()
    assert (
        sorted(path.name for path in tmp_path.iterdir()) == ["mine", "run"]
        and (tmp_path / "mine").read_text() == "precious"
    )
