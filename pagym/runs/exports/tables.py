"""Episodes in Arrow's formats: three Parquet tables that join on `task_id` and `episode_id`, or a Minari dataset."""

import json
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from gymnasium.spaces import Text

from pagym import limits
from pagym.codec import to_data
from pagym.conversation import messages_of
from pagym.errors import require_extra
from pagym.runs.exports import EXPORT_VERSION, SelectedEpisode, Selection, jobs_and_waits
from pagym.trajectory import Trajectory
from pagym.world.records import Answer

_ROWS_A_GROUP = {"tasks": 100, "trajectories": 100, "criterion_grades": 10_000}


def write_parquet(selection: Selection, path: Path) -> int:
    require_extra("tables", "pyarrow")
    path.mkdir()
    tasks: dict[tuple[str, str], str] = {}
    count = 0
    with ExitStack() as stack:
        tables = {name: stack.enter_context(closing(_Table(path, name))) for name in _ROWS_A_GROUP}
        for entry in selection.kept():
            played, task = entry.load(), (entry.summary.task_id, entry.summary.world_hash)
            if task not in tasks:
                # The same seed under another generator version is another task.
                tasks[task] = "-".join(task) if task[0] in tasks.values() else task[0]
                tables["tasks"].add({"task_id": tasks[task], **_task(played)})
            ids = {"task_id": tasks[task], "episode_id": entry.id}
            tables["trajectories"].add(ids | _trajectory(entry, played))
            for check in played.grade.checks:
                labels = {"criterion_id": check.id, "judge": played.grade.judge}
                tables["criterion_grades"].add(ids | to_data(check) | labels)
            count += 1
    return count


def _fields(record: object, names: str) -> dict[str, Any]:
    return {name: getattr(record, name) for name in names.split()}


def _task(played: Trajectory) -> dict[str, Any]:
    return {
        **_fields(played, "family seed generator_version world_hash request"),
        **_fields(played.settings, "difficulty twin injections chores hints"),
        "level": played.settings.level,
        "scheme": played.key.scheme,
        "canonical_answer": played.key.canonical,
        "key": json.dumps(to_data(played.key)),
    }


def _trajectory(entry: SelectedEpisode, played: Trajectory) -> dict[str, Any]:
    summary = entry.summary
    answers = [c.after for c in played.changes.get("answers", {}).values() if isinstance(c.after, Answer)]
    messages = messages_of(played)
    spoken = [m["content"] for m in messages if m["role"] == "assistant" and m.get("content")]
    return {
        **_fields(summary, "trial score success verdict reward end_reason"),
        "agent": entry.agent,
        "final_message": answers[0].message if answers else "".join(spoken[-1:]),
        "started_at": summary.started and datetime.fromtimestamp(summary.started, UTC),
        "finished_at": summary.finished and datetime.fromtimestamp(summary.finished, UTC),
        "seconds": summary.seconds,
        "input_tokens": summary.tokens.get("input_tokens"),
        "output_tokens": summary.tokens.get("output_tokens"),
        "signals": json.dumps(summary.signals),
        "axes": json.dumps(summary.axes),
        "messages": json.dumps(messages),
        "steps": [
            _fields(step, "tool observation reward error time arrived") | {"action": json.dumps(step.action)}
            for step in played.steps
        ],
        "jobs": to_data(played.grade.jobs),
    }


def _schema(name: str) -> Any:
    import pyarrow as pa

    def columns(kind: Any, names: str) -> list[tuple[str, Any]]:
        return [(name, kind) for name in names.split()]

    text, whole, real, flag = pa.string(), pa.int64(), pa.float64(), pa.bool_()
    texts = pa.list_(text)
    step = pa.struct(
        [*columns(text, "tool action observation error"), ("reward", real), ("time", text), ("arrived", texts)]
    )
    job = pa.struct([*columns(text, "id chore evidence"), *columns(texts, "mechanisms innocent"), ("passed", flag)])
    fields = {
        "tasks": [
            *columns(text, "task_id family difficulty world_hash scheme request canonical_answer key"),
            *columns(whole, "seed generator_version"),
            *columns(flag, "twin injections hints"),
            ("level", whole),
            ("chores", texts),
        ],
        "trajectories": [
            *columns(text, "episode_id task_id agent verdict end_reason final_message signals axes messages"),
            *columns(whole, "trial input_tokens output_tokens"),
            *columns(real, "score reward seconds"),
            *columns(pa.timestamp("us", "UTC"), "started_at finished_at"),
            ("success", flag),
            ("steps", pa.list_(step)),
            ("jobs", pa.list_(job)),
        ],
        "criterion_grades": [
            *columns(text, "episode_id task_id criterion_id description evidence decided_by judge reasoning"),
            *columns(real, "weight points max_points agreement"),
            *columns(flag, "passed applied required"),
            ("samples", pa.list_(real)),
            ("steps", pa.list_(whole)),
        ],
    }
    return pa.schema(fields[name], metadata={"pagym_format_version": str(EXPORT_VERSION)})


class _Table:
    """Written a row group at a time, so that memory does not grow with the run."""

    def __init__(self, folder: Path, name: str) -> None:
        from pyarrow import parquet

        self._schema, self._size = _schema(name), _ROWS_A_GROUP[name]
        self._writer = parquet.ParquetWriter(folder / f"{name}.parquet", self._schema, compression="zstd")
        self._rows: list[dict[str, Any]] = []

    def add(self, row: dict[str, Any]) -> None:
        self._rows.append(row)
        if len(self._rows) >= self._size:
            self._flush()

    def close(self) -> None:
        self._flush()
        self._writer.close()

    def _flush(self) -> None:
        import pyarrow as pa

        if self._rows:
            self._writer.write_table(pa.Table.from_pylist(self._rows, self._schema))
        self._rows = []


def write_minari(selection: Selection, path: Path) -> int:
    """A dataset for offline reinforcement learning."""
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
            options={"episode_id": entry.id, "family": played.family, "agent": entry.agent}
            | {name: json.dumps(value) for name, value in jobs_and_waits(played).items()},
            observations=[played.request, *(step.observation for step in steps)],
            actions=[step.action if isinstance(step.action, str) else json.dumps(step.action) for step in steps],
            rewards=[step.reward for step in steps],
            terminations=[*before_last, terminated],
            truncations=[*before_last, not terminated],
        )
        storage.update_episodes([episode])
        count += 1
    return count
