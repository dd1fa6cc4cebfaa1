"""The manual is checked against the product.

A block marked `python` or `bash` is run. One marked `py` or `sh` needs a model, a cluster, a trainer or a terminal, and
has only its pagym commands and flags checked.
"""

import os
import re
import runpy
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from typer.main import get_command

from pagym.cli import build_app
from pagym.settings import ARGUMENTS

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, *languages):
    found = re.findall(r"^```(\w+)\n(.*?)^```$", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    return [(language, code) for language, code in found if language in languages]


def name(page):
    return str(page.relative_to(ROOT))


def test_every_link_leads_to_a_page_and_a_heading():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            path = page.parent / target if target else page
            assert path.exists(), (name(page), target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings], (
                    name(page),
                    anchor,
                )


def test_every_command_and_flag_exists():
    commands = get_command(build_app()).commands
    for page in PAGES:
        for _, code in blocks(page, "bash", "sh"):
            for line in re.findall(r"^(?:\.venv/bin/)?pagym (.*)", code.replace("\\\n", " "), re.MULTILINE):
                command, *words = shlex.split(line, comments=True)
                flags = {flag for option in commands[command].params for flag in (*option.opts, *option.secondary_opts)}
                assert {word for word in words if word.startswith("--")} <= flags | {"--import"}, (name(page), line)


@pytest.mark.parametrize(
    ("example", "page", "lines"),
    [("warranty", "a-family", 100), ("library", "an-app", 150), ("bulk_pickup", "a-chore", 100)],
)
def test_an_example_is_quoted_whole_and_is_short(example, page, lines):
    source = (ROOT / f"examples/{example}.py").read_text()
    assert ("py", source) in blocks(ROOT / f"docs/writing-{page}.md", "py") and source.count("\n") < lines


def test_the_table_of_arguments_is_the_envs():
    table = (ROOT / "docs/environment.md").read_text(encoding="utf-8").split("## Arguments")[1].split("\n\n")[2]
    assert re.findall(r"^\| `(\w+)`", table, re.MULTILINE) == list(ARGUMENTS)


def test_the_drawing_of_the_floors_is_the_enforced_order():
    (contract,) = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"]
    ((_, drawing),) = blocks(ROOT / "docs/architecture.md", "text")
    drawn = [line.partition("  #")[0].split() for line in drawing.splitlines()]
    assert drawn == [layer.split(" | ") for layer in contract["layers"]]


@pytest.mark.slow
def test_the_generated_pages_are_current(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "docs")
    for path, text in runpy.run_path(str(ROOT / "docs/generate.py"))["pages"]().items():
        assert (ROOT / "docs" / path).read_text(encoding="utf-8") == text, f"{path} is stale: run `make docs`"


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python", "bash")], ids=name)
def test_a_pages_snippets_run_in_order(page, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for language, code in blocks(page, "python", "bash"):
        command = [sys.executable, "-c", code] if language == "python" else ["bash", "-ec", code]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, (code, done.stdout[-2000:], done.stderr[-2000:])
