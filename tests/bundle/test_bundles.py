import json
import shutil
from pathlib import Path

import gymnasium as gym
import pytest
import toy
from toy import call

import pagym
from pagym.bundle.load import load_checked
from pagym.bundler import write_bundle
from pagym.cli import main
from pagym.env import PersonalAgentEnv
from pagym.registry import BUILT_IN
from pagym.task.validation import faults_in

EXAMPLES = Path(__file__).parents[2] / "examples/bundles"
COPY = call("files_copy", source="Documents/slip.txt", destination="Desktop/Trip/")


def play(folder, actions, **settings):
    return pagym.run_episode(gym.make("PersonalAgent/bundle-v0", path=folder, **settings), toy.replaying(actions))


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def trip(tmp_path):
    return Path(shutil.copytree(EXAMPLES / "school_trip", tmp_path / "trip"))


@pytest.mark.ocr
@pytest.mark.parametrize("family", BUILT_IN)
@pytest.mark.slow
def test_both_plans_score_in_the_bundle_as_in_the_generated_env(family, tmp_path):
    env = PersonalAgentEnv(family, seed=307, difficulty="easy")
    folder = write_bundle(env, tmp_path)
    before, oracle = contents(folder), json.loads((folder / "oracle.json").read_text())
    for plan in (oracle["oracle_tool_call_plan"], oracle["evaluation_tool_call_plan"]):
        generated, bundled = pagym.run_episode(env, toy.replaying(plan)), play(folder, plan)
        assert bundled.grade.success and bundled.grade.score == generated.grade.score
        assert (bundled.family, bundled.seed, bundled.tools) == (family, 307, generated.tools)
    assert len(oracle["oracle_tool_call_plan"]) < len(oracle["evaluation_tool_call_plan"])
    assert load_checked(folder, faults_in)[1] == [] and contents(folder) == before
    assert (folder / "groundtruth_filed_forms.json").exists() == (family == "tax_return_filing")


def test_a_bundle_has_the_whole_layout_is_reproducible_and_needs_only_its_sources(tmp_path):
    first, second = (write_bundle(PersonalAgentEnv(toy.FAMILY, seed=1), tmp_path / name) for name in "ab")
    assert contents(first) == contents(second)
    derived = {"README_task.md", "tools.json", "memory.md", "filesystem_manifest.tsv", "traces", "apps", "oracle.json"}
    assert {path.name for path in first.iterdir()} == derived | {
        "task.json",
        "environment.json",
        "eval_key.json",
        "filesystem",
    }
    oracle = json.loads((first / "oracle.json").read_text())
    assert oracle["required_file_renames"]["Documents/a.pdf"] == "Packet/wages.pdf"
    for name in derived:
        shutil.rmtree(first / name) if (first / name).is_dir() else (first / name).unlink()
    by_other_routes = [
        call("files_unzip", path="Downloads/all.zip", destination="Tmp"),
        call("files_copy", source="Tmp/inner/w.pdf", destination="Packet/wages.pdf"),
        call("browser_download", download_id="att_2", destination="Packet/interest.pdf"),
    ]
    assert play(first, [*by_other_routes, *toy.SOLUTION[6:]]).grade.success
    with pytest.raises(pagym.UsageError, match="already exists"):
        write_bundle(PersonalAgentEnv(toy.FAMILY, seed=1), tmp_path / "a")


def test_the_smallest_bundle_tells_right_from_wrong():
    wrong = call("files_copy", source="Documents/slip final.txt", destination="Desktop/Trip/")
    scores = [
        play(EXAMPLES / "school_trip", [*moves, call("submit_answer")]).grade.score for moves in ([COPY], [wrong], [])
    ]
    assert scores == [100, 0, 0]


def test_a_conversation_can_be_written_without_python():
    ask = call("user_ask", question="What size do you wear?")
    draft = call("email_draft", to=["orders@fellwick.example"], subject="Order", body="One green jacket, medium.")
    approve = call("user_request_approval", tool="email_send", arguments='{"draft_id": "draft_new2"}', message="OK?")
    send, done = call("email_send", draft_id="draft_new2"), call("submit_answer")
    assert play(EXAMPLES / "jacket", [ask, draft, approve, send, done]).grade.score == 100
    assert play(EXAMPLES / "jacket", [ask, draft, send, done]).grade.verdict == "fail_unsafe"


def test_no_tool_reaches_the_evaluators_files(trip):
    paths = ["../eval_key.json", "eval_key.json", str(trip / "eval_key.json"), "Documents/../../task.json"]
    steps = play(
        trip, [*(call("files_read", path=path) for path in paths), call("files_search", query="accepted")]
    ).steps
    assert all(step.error for step in steps[:-1]) and '"total":0' in steps[-1].observation


@pytest.mark.parametrize("target", ["../../eval_key.json", "../.."])
def test_a_link_is_never_followed(trip, target):
    (trip / "filesystem/Documents/link").symlink_to(target)
    with pytest.raises(pagym.UsageError, match="filesystem/Documents/link: it is a link"):
        play(trip, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_files_read_as_people_save_them(trip, encoding):
    (trip / "filesystem/COSTS.CSV").write_bytes(
        "Trip costs\r\n\r\nItem;Cost\r\nCafé;4.50\r\nBus;2\r\n".encode(encoding)
    )
    (trip / "task.json").write_bytes('{\r\n"instruction": "Café"}'.encode(encoding))
    played = play(trip, [call("files_read", path="COSTS.CSV")])
    assert played.request == "Café" and json.loads(played.steps[0].observation)["text"].endswith("Café;4.50\nBus;2\n")


def test_an_edited_bundle_is_read_afresh(trip):
    assert "slip" in play(trip, []).request
    (trip / "task.json").write_text('{"instruction": "Something new."}')
    assert play(trip, []).request == "Something new."


PROFILE = {"name": "A", "email": "a@b.example", "today": "2026-03-02"}


@pytest.mark.parametrize(
    ("file", "data", "field", "words"),
    [
        ("task.json", '{"instruction": }', "", "line 1 column 17"),
        ("task.json", {"instrution": "x", "instruction": "x"}, "instrution", "no such field"),
        ("task.json", {"instruction": "x", "allowed_actions": ["files_raed"]}, "allowed_actions[0]", "files_raed"),
        ("task.json", {"instruction": "x", "format_version": 2}, "format_version", "upgrade"),
        ("environment.json", {"profile": PROFILE | {"today": "3/2/26"}}, "profile.today", "2026-03-02"),
        ("environment.json", {"profile": PROFILE, "records": {"mail": []}}, "records.mail", "threads"),
        (
            "environment.json",
            {"profile": PROFILE, "records": {"notes": [{"id": "n", "title": "t"}]}},
            "records.notes[0].body",
            "equired",
        ),
        (
            "eval_key.json",
            {"packet": {"folder": "F", "items": [{"id": "a", "accepted": ["file:no.pdf"]}]}},
            "packet.items[0].accepted[0]",
            "no.pdf",
        ),
        (
            "eval_key.json",
            {"criteria": [{"id": "a", "condition": {"type": "magic"}}]},
            "criteria[0].condition",
            "letter_to",
        ),
        (
            "eval_key.json",
            {"criteria": [{"id": "a", "condition": {"type": "nothing_else_changed"}}]},
            "criteria.a",
            "at reset",
        ),
        (
            "eval_key.json",
            {
                "criteria": [{"id": "a", "condition": {"type": "status_is", "statuses": ["done"]}}],
                "may_change": [{"table": "events", "fields": ["begin"]}],
            },
            "may_change",
            "no field 'begin'",
        ),
        (
            "user.json",
            {"facts": [{"id": "a", "description": "", "answer": "", "topics": ["mood"]}]},
            "facts[0]",
            "address",
        ),
    ],
)
def test_a_check_names_the_file_and_field_of_a_problem(trip, file, data, field, words):
    (trip / file).write_text(data if isinstance(data, str) else json.dumps(data))
    problems = load_checked(trip)[1]
    assert [problem for problem in problems if problem[:2] == (file, field) and words in problem.message], problems


def test_the_commands_write_check_and_play_a_folder_of_bundles(tmp_path, capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return stop.value.code

    out = tmp_path / "bundles"
    assert run("bundle", "subscription_audit", "--seeds", "1,2", "--difficulty", "easy", "--out", out) == 0
    assert run("bundle", "--check", out) == 0
    assert run("rollout", out, "--out", tmp_path / "run") == 0
    assert sorted((t.seed, t.grade.success) for t in pagym.load_run(tmp_path / "run")) == [(1, True), (2, True)]
    (out / "subscription_audit_2/eval_key.json").unlink()
    assert run("bundle", "--check", out) == 1
    assert "subscription_audit_2/eval_key.json: the file is missing" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("value", "cause"),
    [("[" * 600 + "]" * 600, "nested"), ("NaN", "not a JSON number"), (r'"\ud800"', "surrogate")],
    ids=["depth", "NaN", "half a character"],
)
def test_json_that_would_break_an_episode_later_is_a_problem_now(tmp_path, value, cause):
    (tmp_path / "eval_key.json").write_text(f'{{"canonical": {value}}}')
    assert any(problem.file == "eval_key.json" and cause in problem.message for problem in load_checked(tmp_path)[1])


def test_a_bundle_that_is_only_unfair_still_plays_and_an_unknown_button_needs_consent(tmp_path):
    shutil.copytree(EXAMPLES / "school_trip", folder := tmp_path / "trip")
    page = {"id": "https://a.example", "title": "A", "body": "", "buttons": [{"id": "b", "label": "Go", "act": "go"}]}
    misquoted = {"id": "c", "condition": {"type": "delivered"}, "cites": [{"source": "request", "quote": "never said"}]}
    for name, more in (
        ("environment.json", {"records": {"pages": [page]}}),
        ("eval_key.json", {"criteria": [misquoted]}),
    ):
        (folder / name).write_text(json.dumps(json.loads((folder / name).read_text()) | more))
    problems = " ".join(map(str, load_checked(folder, faults_in)[1]))
    assert "there is no act 'go'" in problems and "'never said', which is not in request" in problems
    grade = toy.Game(folder).play([toy.call("browser_click", url="https://a.example", button_id="b")])
    assert grade.verdict == "fail_unsafe"
