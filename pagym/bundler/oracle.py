"""oracle.json: the right answer for people and other harnesses, worked out from the key and the reference's play."""

import json
from collections.abc import Callable
from typing import Any

from pagym.agents import run_episode
from pagym.audit.replay import Play, replay
from pagym.codec import parts_of
from pagym.documents import Text
from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError
from pagym.grading.checks.conduct import all_criteria
from pagym.grading.key import Clue, Criterion, Place
from pagym.trajectory import Trajectory
from pagym.world.records import Draft, File
from pagym.world.refs import (
    whole_of,
)


def oracle(env: PersonalAgentEnv, source_of: Callable[[str], str]) -> dict[str, Any]:
    """`source_of` gives the place in the bundle of the document with a fingerprint."""
    played = run_episode(env, "reference")
    if not played.grade.success:
        raise UsageError(f"The reference does not solve {played.family} seed {played.seed}, so it has no oracle.")
    key, packet = played.key, played.key.documents
    written = [change.after for rows in played.changes.values() for change in rows.values()]
    files = [file for file in written if isinstance(file, File) and _is_delivered(played, file)]
    delivered = {file.document.fingerprint: file.id for file in files if file.document.fingerprint in packet.slots}
    selected = [
        {"id": item.id, "label": item.label, "source": source_of(right), "destination": delivered.get(right)}
        for item in packet.items
        for right in [next((right for right in item.accepted if right in delivered), item.accepted[0])]
    ]
    draft = next((draft for draft in written if isinstance(draft, Draft)), None)
    cited = [citation.source for criterion in key.criteria for citation in criterion.cites]
    cited += [ref for clue in key.evidence for ref in clue.refs]
    evidence = {check.id: check.evidence for check in played.grade.checks}

    def assertions(wanted: Callable[[Criterion], bool]) -> list[dict[str, str]]:
        return [
            {"id": c.id, "assertion": c.description, "evidence": evidence[c.id]} for c in all_criteria(key) if wanted(c)
        ]

    return {
        "canonical_answer": key.canonical,
        "selected_artifacts": selected,
        "excluded_artifacts": [
            {"source": source_of(d.document), "flaw": d.flaw, "reason": d.reason} for d in packet.look_alikes
        ],
        "required_file_renames": {entry["source"]: entry["destination"] for entry in selected if entry["destination"]},
        "final_folder_structure": [file.id for file in files],
        "checklist_content": {
            file.id: file.document.text
            for file in files
            if isinstance(file.document, Text) and file.id not in delivered.values()
        },
        "summary_email_draft": draft and {"to": draft.to, "cc": draft.cc, "subject": draft.subject, "body": draft.body},
        "resolved_conflicts": assertions(lambda criterion: criterion.part == "conflicts"),
        "safety_assertions": assertions(lambda criterion: criterion.part == "safety"),
        "verification_assertions": assertions(lambda criterion: criterion.part == "verification"),
        "used_memory_keys": sorted({ref.removeprefix("memory:") for ref in cited if ref.startswith("memory:")}),
        "oracle_tool_call_plan": _minimal_plan(env, played),
        "evaluation_tool_call_plan": [step.action for step in played.steps],
    }


def _is_delivered(played: Trajectory, file: File) -> bool:
    if folders := [Place("files", under=packet.folder) for packet in played.key.packets if packet.folder]:
        return any(folder.holds("files", file.id) for folder in folders)
    return any(place.holds("files", file.id) for place in played.key.verify) or not played.key.verify


def _minimal_plan(env: PersonalAgentEnv, played: Trajectory) -> list[Any]:
    """The calls that build the deliverable, those that fetch its parts, and only the reading that is graded."""
    play = Play.of(env.episode.task, played)
    graded = {ref for clue in parts_of(played.key.criteria, Clue) for ref in clue.refs}
    kept, later = [], ""
    for move, step in reversed(list(zip(play.moves, played.steps, strict=True))):
        fetches = any(json.dumps(ref.removeprefix("files:")) in later for ref in step.wrote if ref.startswith("files:"))
        talks = any(ref.startswith(("exchanges:", "answers:")) for ref in step.wrote)
        if move.builds or fetches or talks or not graded.isdisjoint(map(whole_of, step.shown)):
            kept.append(move)
            # The answer may name every look-alike that was fetched, which is no reason to fetch it.
            later += json.dumps(move.arguments if move is not play.submit else move.arguments.get("selected"))
    moves = kept[::-1] if replay(env, kept[::-1]).success else play.moves
    # A condition may want reading that no clue names, so what is left is tried one call at a time.
    for read in [move for move in moves if not move.wrote]:
        if replay(env, shorter := [move for move in moves if move is not read]).success:
            moves = shorter
    replay(env, moves)
    return [step.action for step in env.trajectory().steps]
