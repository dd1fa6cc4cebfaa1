"""Reading every line of a run, to find what is sound and what is damaged or lost. Nothing here writes."""

import json
import re
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pagym.codec import from_data
from pagym.errors import MissingModule, UsageError
from pagym.grading.grade import Grade
from pagym.runs.annotations import ANNOTATIONS_VERSION, annotations_file, ruling_of
from pagym.runs.encoding import decode, tool_set_id
from pagym.runs.index import Index
from pagym.runs.lines import (
    CHECKSUM,
    REMEDY,
    UNREADABLE,
    Damaged,
    LineFile,
    LineSpan,
    cause_of,
    checksum_matches,
    spare_of,
    to_json,
    with_checksum,
)
from pagym.runs.manifest import MANIFEST, read_copy, read_manifest
from pagym.runs.summary import Summary, summarise

_OPENING = re.compile(r'\{\s*"(?:summary"\s*:|log"\s*:|version"\s*:|id"\s*:\s*"\w+"\s*,\s*"tools")')
"""How the lines of a run's files start."""
_AFTER_HEAD = re.compile(rb',"(?:trajectory":\{"family"|grade":\{"score")')
"""Where the bulk of an episode's line or a grade's starts."""
_EPISODE_START = b'{"summary":{"id"'
_MOST_NAMED = 3


class Facts(NamedTuple):
    """All that a survey keeps of a line."""

    id: str
    digest: int = 0
    time: float = 0.0
    invalid: bool = False
    tools: str = ""
    indexes: tuple[str, LineSpan] | None = None


class SoundLine(NamedTuple):
    file: LineFile
    span: LineSpan
    part: int | None
    """Which of the entries that can be salvaged there it is, if the line around it is damaged."""
    facts: Facts

    def read(self) -> bytes:
        """As a whole line with a checksum."""
        line = self.file.line(self.span)
        line = line if self.part is None else list(_salvage(line))[self.part]
        return line if checksum_matches(line) else with_checksum(line.strip())


class Survey:
    """It is safe while others append: each file is read before those that are written earlier.

    A line from format version 1 has no checksum. If its episode is of one of the `decodable` families it is decoded
    instead, which is slow and needs the family's modules.
    """

    def __init__(self, folder: Path, decodable: Collection[str] = ()) -> None:
        self.damage: list[str] = []
        self.untidy: list[str] = []
        """What is amiss although the run is whole."""
        self.manifest = read_manifest(folder, or_spare=True)
        self._decodable = decodable
        self._unread: list[tuple[LineFile, int, int]] = []
        """The file, the line's number and a mark of its own, for each entry that is past saving."""
        self._check_manifest(folder)
        self.index = index = Index(folder, self.manifest["version"])
        indexed = [line.facts for line in self._sound(index.file, _index_facts)]
        answers = self._with_spare(annotations_file(folder), _answer_facts)
        grades = self._with_spare(index.logs["grades"], self._grade_facts)
        episodes = self._sound(index.logs["episodes"], self._episode_facts)
        tools = self._with_spare(index.tools, _tools_facts)
        self._check_index(indexed, {"episodes": episodes, "grades": grades})
        episodes = self._without_rivals(episodes)
        known = [facts for facts in indexed if facts.indexes and facts.indexes[0] == "episodes"]
        seen = known + [line.facts for line in episodes]

        tool_sets = {line.facts.id for line in tools}
        if toolless := [line.facts.id for line in episodes if line.facts.tools not in tool_sets]:
            self.damage.append(f"{index.tools.path} lacks the tools of {_some(toolless)}.")
        episodes = [line for line in episodes if line.facts.tools in tool_sets]
        newest = {line.facts.id: line.facts for line in episodes}
        self.lost = {(facts.id, facts.time) for facts in seen if facts.id not in newest}
        """The id and the finishing time of each episode that has gone, or else its line and a mark."""
        listed = {facts.indexes[1].number for facts in known if facts.indexes}
        for file, number, mark in self._unread:
            if file == index.logs["episodes"] and number not in listed:
                self.lost.add((f"line {number}", mark))
        # An episode that is played again must not inherit the grade of the one that was lost.
        valid = {id for id, facts in newest.items() if not facts.invalid}
        if orphans := [line.facts.id for line in grades if line.facts.id not in valid]:
            self.damage.append(f"{index.logs['grades'].path} has grades for {_some(orphans)}, which the run lacks.")
        self.sound = {
            index.tools: tools,
            index.logs["episodes"]: episodes,
            index.logs["grades"]: [line for line in grades if line.facts.id in valid],
            annotations_file(folder): answers,
        }

    def require_whole(self) -> None:
        if self.damage:
            raise Damaged(" ".join([*self.damage, REMEDY]))

    def _check_manifest(self, folder: Path) -> None:
        for path, findings in ((folder / MANIFEST, self.damage), (spare_of(folder / MANIFEST), self.untidy)):
            try:
                if read_copy(path) != self.manifest:
                    self.untidy.append(f"{path} is out of date.")
            except UsageError as damage:
                findings.append(str(damage))

    def _check_index(self, indexed: list[Facts], logs: dict[str, list[SoundLine]]) -> None:
        for name, lines in logs.items():
            listed = [facts for facts in indexed if facts.indexes and facts.indexes[0] == name]
            gone = Counter((facts.id, facts.invalid) for facts in listed)
            gone -= Counter((line.facts.id, line.facts.invalid) for line in lines)
            found = [((name, line.span), line.facts.digest) for line in lines[: len(listed)]]
            if gone:
                self.damage.append(f"{self.index.logs[name].path} has lost {_some([id for id, _ in gone])}.")
            elif self.index.shifted:
                continue
            elif not self.damage and found != [(facts.indexes, facts.digest) for facts in listed]:
                self.damage.append(f"{self.index.file.path} does not match {name}.jsonl.")
            elif not self.damage and len(listed) < len(lines):
                self.untidy.append(f"{self.index.file.path} lacks some of the lines of {name}.jsonl.")

    def _without_rivals(self, episodes: list[SoundLine]) -> list[SoundLine]:
        """Only an invalid episode is ever superseded, so another line for a valid one came from elsewhere."""
        valid: dict[str, Facts] = {}
        kept, rivals = [], []
        for line in episodes:
            if valid.get(line.facts.id, line.facts) != line.facts:
                rivals.append(line)
                continue
            kept.append(line)
            if not line.facts.invalid:
                valid[line.facts.id] = line.facts
        if rivals:
            where, ids = f"{rivals[0].file.path}, line {rivals[0].span.number}", [line.facts.id for line in rivals]
            self.damage.append(f"{where} is damaged (the run already has a different {_some(ids)}).")
        return kept

    def _with_spare(self, file: LineFile, facts_of: Callable[[Any], Facts]) -> list[SoundLine]:
        spare = self._sound(file._replace(path=spare_of(file.path)), facts_of, self.untidy)
        lines = self._sound(file, facts_of)
        held = {line.facts for line in lines}
        if gone := [line for line in spare if line.facts not in held]:
            self.damage.append(f"{file.path} lacks {len(gone):,} of the lines in its spare copy.")
            return sorted(lines + gone, key=lambda line: line.facts.time)
        if held - {line.facts for line in spare}:
            self.untidy.append(f"{spare_of(file.path)} lacks some of the lines of {file.path.name}.")
        return lines

    def _sound(
        self, file: LineFile, facts_of: Callable[[Any], Facts], findings: list[str] | None = None
    ) -> list[SoundLine]:
        sound, bad = [], []
        for span, line in file.lines():
            if whole := line.endswith(b"\n"):
                try:
                    sound.append(SoundLine(file, span, None, facts_of(_head(file, line))))
                    continue
                except UNREADABLE as error:
                    bad.append((span.number, cause_of(error)))
            before = len(sound)
            for part, entry in enumerate(_salvage(line)):
                with suppress(*UNREADABLE):
                    sound.append(SoundLine(file, span, part, facts_of(_head(file, entry))))
            entries, saved = line.count(_EPISODE_START) or int(not line.isspace()), len(sound) - before
            self._unread += [(file, span.number, zlib.crc32(line, part)) for part in range(saved, entries)]
            if not whole and saved:
                self.untidy.append(f"{file.path} lacks its last newline.")
        if bad:
            more = f", and so are {len(bad) - 1:,} more" if bad[1:] else ""
            finding = f"{file.path}, line {bad[0][0]} is damaged ({bad[0][1]}){more}."
            (self.damage if findings is None else findings).append(finding)
        return sound

    def _episode_facts(self, entry: dict[str, Any]) -> Facts:
        summary = Summary.from_data(entry["summary"])
        if "trajectory" in entry and summary.family in self._decodable:
            with suppress(MissingModule):
                if summarise(decode(entry), summary.started, summary.finished) != summary:
                    raise ValueError("its summary does not match its trajectory")
        return _summary_facts(entry)._replace(tools=str(entry["tools"]))

    def _grade_facts(self, entry: dict[str, Any]) -> Facts:
        summary = Summary.from_data(entry["summary"])
        if "grade" in entry and summary.regraded(from_data(Grade, entry["grade"])) != summary:
            raise ValueError("its summary does not match its grade")
        return _summary_facts(entry)._replace(time=float(entry["graded"]))


def _head(file: LineFile, line: bytes) -> Any:
    """The entry, but without its bulk if a checksum vouches for that."""
    if line.startswith(b'{"summary"') and checksum_matches(line) and (bulk := _AFTER_HEAD.search(line)):
        return json.loads(line[: bulk.start()] + b"}")
    return file.parse(line)


def _salvage(line: bytes) -> Iterator[bytes]:
    """The entries in a line that was run together with others, or only reformatted, as they were first written."""
    text, decoder, end = line.decode(errors="replace"), json.JSONDecoder(), 0
    while opening := _OPENING.search(text, end):
        try:
            entry, end = decoder.raw_decode(text, opening.start())
        except UNREADABLE:
            end = opening.end()
            continue
        # Without a checksum, a replaced byte would pass for text.
        if CHECKSUM in entry or text[opening.start() : end].isascii():
            yield to_json(entry) + b"\n"


def _summary_facts(entry: dict[str, Any]) -> Facts:
    summary = entry["summary"]
    finished, invalid = float(summary["finished"] or 0), summary["verdict"] == "invalid"
    return Facts(str(summary["id"]), hash(repr(summary)), finished, invalid)


def _index_facts(entry: dict[str, Any]) -> Facts:
    return _summary_facts(entry)._replace(indexes=(entry["log"], LineSpan(*entry["span"])))


def _tools_facts(entry: dict[str, Any]) -> Facts:
    if tool_set_id(to_json(entry["tools"])) != entry["id"]:
        raise ValueError("the tools do not match their id")
    return Facts(entry["id"])


def _answer_facts(entry: dict[str, Any]) -> Facts:
    if entry["version"] > ANNOTATIONS_VERSION:
        return Facts("", hash(repr(entry)))
    return Facts(str(entry["question"]), hash(ruling_of(entry)), float(entry.get("saved", 0)))


def _some(ids: list[str]) -> str:
    ids = list(dict.fromkeys(ids))
    more = f" and {len(ids) - _MOST_NAMED:,} more" if ids[_MOST_NAMED:] else ""
    return ", ".join(ids[:_MOST_NAMED]) + more
