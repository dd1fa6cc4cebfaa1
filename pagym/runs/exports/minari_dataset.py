"""A Minari dataset, for offline reinforcement learning."""

import json
from pathlib import Path

from gymnasium.spaces import Text

from pagym import limits
from pagym.errors import require_extra
from pagym.runs.exports.selection import EXPORT_VERSION, Selection


def write(selection: Selection, path: Path) -> int:
    require_extra("minari", "minari", "pyarrow")
    import minari
    from minari.data_collector import EpisodeBuffer
    from minari.dataset.minari_storage import MinariStorage

    path.mkdir()
    spaces = Text(limits.OBSERVATION_CHARS, min_length=0), Text(limits.ACTION_CHARS, min_length=0)
    # Arrow, because HDF5 cannot hold every string.
    storage = MinariStorage.new(path / "data", *spaces, data_format="arrow")
    about = {
        "dataset_id": "pagym/export-v0",
        "minari_version": minari.__version__,
        "pagym_format_version": EXPORT_VERSION,
    }
    storage.update_metadata(about)
    count = 0
    for entry in selection.kept():
        played = entry.load()
        if not (steps := played.steps):
            continue
        terminated, before_last = played.end_reason in ("submitted", "violation"), [False] * (len(steps) - 1)
        episode = EpisodeBuffer(
            seed=played.seed,
            options={"episode_id": entry.id, "family": played.family, "agent": entry.agent},
            observations=[played.request, *(step.observation for step in steps)],
            actions=[step.action if isinstance(step.action, str) else json.dumps(step.action) for step in steps],
            rewards=[step.reward for step in steps],
            terminations=[*before_last, terminated],
            truncations=[*before_last, not terminated],
        )
        storage.update_episodes([episode])
        count += 1
    return count
