"""An episode as text for a terminal."""

import json

from pagym.env.episode import Episode

_WIDTH = 200


def transcript(family: str, seed: int, episode: Episode) -> str:
    lines = [f"{family}, seed {seed}: step {len(episode.steps)} of {episode.max_steps}", "", episode.task.request, ""]
    for number, step in enumerate(episode.steps, 1):
        action = step.action if isinstance(step.action, str) else f"{step.tool} {json.dumps(step.action['arguments'])}"
        lines += [f"{number:>3} > {_one_line(action)}", f"      {_one_line(step.observation)}  [{step.reward:+.4f}]"]
    if grade := episode.final_grade:
        lines += ["", f"{episode.end_reason}: {grade.verdict}, score {grade.score:.1f}"]
        lines += [
            f"  {'n/a ' if not check.applied else 'ok  ' if check.passed else 'FAIL'} {check.id}: "
            + _one_line(check.evidence)
            for check in grade.checks
        ]
    return "\n".join(lines)


def _one_line(text: str) -> str:
    """Control characters go, so that an agent's text cannot drive the terminal."""
    shown = "".join(c if c.isprintable() else " " for c in text[:_WIDTH])
    return f"{shown}…" if len(text) > _WIDTH else shown
