"""Rewriting a run so that it holds only what is sound, in the newest format.

Each file is replaced in one step, so a repair that is cut short leaves damage that the next one mends.
"""

import logging
import os
from collections.abc import Collection
from pathlib import Path

from pagym.registry import families
from pagym.runs.damage import SoundLine, Survey
from pagym.runs.lines import LineFile, LineSpan, replace_file, spare_of
from pagym.runs.manifest import FORMAT_VERSION, Manifest, is_rollout, write_manifest

_log = logging.getLogger(__name__)


def repair(folder: Path, loaded_families: Collection[str] = ()) -> Manifest:
    """Logs what it finds. The caller holds the folder's lock, and then rebuilds the index."""
    survey = Survey(folder, {*families(), *loaded_families})
    manifest, old = survey.manifest, survey.manifest["version"] < FORMAT_VERSION
    for finding in survey.damage if old else survey.damage + survey.untidy:
        _log.warning("%s", finding)
    if survey.lost and not is_rollout(manifest["config"]):
        # No plan will show that they are missing.
        manifest = manifest | {"lost": sorted(survey.lost | {*map(tuple, manifest.get("lost", ()))})}
        write_manifest(folder, manifest)
    for file, lines in survey.sound.items():
        in_place = {line.span for line in lines if line.file == file and line.part is None}
        if has_damage := sum(span.size for span in in_place) < file.size():
            _set_aside(file, in_place)
        if has_damage or len(in_place) < len(lines) or (old and lines) or file.has_crlf():
            replace_file(file.path, map(SoundLine.read, lines))
        if file.has_spare and (lines or spare_of(file.path).exists()):
            replace_file(spare_of(file.path), (line for _, line in file.lines()))
    replace_file(survey.index.file.path, ())
    write_manifest(folder, manifest := manifest | {"version": FORMAT_VERSION})
    if survey.damage:
        kept = len({line.facts.id for line in survey.sound[survey.index.logs["episodes"]]})
        _log.warning("Repaired %s. Episodes kept: %s. Episodes lost: %s.", folder, kept, len(survey.lost))
    if old:
        _log.warning("Upgraded %s to format version %s.", folder, FORMAT_VERSION)
    return manifest


def _set_aside(file: LineFile, kept: Collection[LineSpan]) -> None:
    """Saves the other lines, in case somebody can make use of them."""
    with file.path.with_name(f"{file.path.name}.damaged").open("ab") as aside:
        aside.writelines(line.removesuffix(b"\n") + b"\n" for span, line in file.lines() if span not in kept)
        aside.flush()
        os.fsync(aside.fileno())
