"""All that `pagym bundle --check` has to say about a bundle."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pagym.bundle import FILESYSTEM
from pagym.bundle.files import Problem, Reader
from pagym.bundle.load import ENVIRONMENT, KEY, dropped_apps, read_bundle
from pagym.documents import Archive, Document, Raw, Workbook
from pagym.documents.readers import why_unreadable
from pagym.documents.spelling import plain
from pagym.documents.workbooks import NOT_CALCULATED
from pagym.task.validation import faults_in, needs_ocr

_MOST_NESTING = 3


class Report(NamedTuple):
    problems: list[Problem]
    warnings: list[Problem]
    """What may be meant: a laptop can hold a damaged or a locked file on purpose."""


def check_bundle(folder: Path) -> Report:
    bundle, problems = read_bundle(folder)
    files, _ = Reader(folder).filesystem()
    problems += _collisions(files)
    warnings = [warning for path, file in files.items() for warning in _unread(f"{FILESYSTEM}/{path}", file)]
    if not shutil.which("tesseract") and (scans := sum(map(needs_ocr, files.values()))):
        warnings.append(Problem(FILESYSTEM, "", f"{scans} of its files need Tesseract, which is not installed"))
    if bundle is not None:
        for field, text in faults_in(bundle.task):
            problems.append(Problem("user.json", "", text) if field == "user" else Problem(KEY, field, text))
        if dropped := dropped_apps(bundle.environment):
            warnings.append(Problem(ENVIRONMENT, "apps", dropped))
    return Report(problems, warnings)


def _collisions(files: dict[str, Raw]) -> Iterator[Problem]:
    """Only a file whose plain name was taken keeps its own spelling."""
    for path in files:
        if plain(path) != path:
            yield Problem(f"{FILESYSTEM}/{path}", "", f"rename it: {path!a} looks the same as another file's name")


def _unread(name: str, file: Document, depth: int = 0) -> Iterator[Problem]:
    content = file.parsed if isinstance(file, Raw) else file
    if reason := why_unreadable(content):
        yield Problem(name, "", reason)
    elif isinstance(content, Workbook) and (cells := content.text.count(NOT_CALCULATED)):
        advice = "Open it in a spreadsheet program and save it again."
        yield Problem(name, "", f"It was saved without the results of {cells} of its formulas. {advice}")
    elif isinstance(content, Archive) and depth < _MOST_NESTING:
        for entry in content.entries:
            yield from _unread(f"{name}!{entry.name}", entry.content, depth + 1)
