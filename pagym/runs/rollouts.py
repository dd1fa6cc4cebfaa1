"""Playing many episodes into a folder that survives being interrupted."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from pagym.agents import AgentFactory
from pagym.errors import UsageError
from pagym.registry import Family
from pagym.runs.locks import sole_rollout
from pagym.runs.manifest import new_manifest, read_manifest, require_distinct_tasks
from pagym.runs.plan import Plan
from pagym.runs.store import Encoded, Run, RunWriter, load_run
from pagym.runs.summary import Summary, task_id
from pagym.runs.workers.dispatch import Dispatcher, Workload
from pagym.runs.workers.playing import ThreadWorker, play
from pagym.runs.workers.processes import ProcessWorker
from pagym.runs.workers.ray_cluster import play_on_ray, require_ray
from pagym.runs.workers.shipping import pack, refuse_during_import
from pagym.selection import NO_SEEDS, Families, Seeds, checked_seeds, select_families
from pagym.settings import checked_count


class RolloutProgress(NamedTuple):
    done: int
    """Episodes stored, those from before a resume included."""
    total: int
    latest: Summary | None
    """None in the first report, which comes before any play."""


def rollout(
    families: Families,
    *,
    seeds: Seeds | None = None,
    agent: str | AgentFactory,
    out: str | os.PathLike[str],
    trials: int = 1,
    workers: int | None = 1,
    ray: bool = False,
    ray_address: str | None = None,
    concurrency: int = 1,
    progress: Callable[[RolloutProgress], None] | None = None,
    **env_kwargs: Any,
) -> Run:
    """Plays each family on each seed `trials` times, and stores every episode in `out` as it ends.

    The same call on the same folder plays only what is missing, damaged or invalid, and may add seeds, trials or
    families. `workers` counts processes, or Ray actors; None means one for each CPU. Each keeps `concurrency` episodes
    in flight. `env_kwargs` are those of `gym.make`.
    """
    refuse_during_import()
    if "seed" in env_kwargs:
        raise UsageError("rollout takes seeds, not seed.")
    workers = None if workers is None else checked_count("workers", workers)
    concurrency = checked_count("concurrency", concurrency)
    if env_kwargs.get("judge"):
        from pagym.grading.judge import Judge

        env_kwargs["judge"] = Judge.of(env_kwargs["judge"]).for_run(out)
    named = _by_name(families)
    if seeds is None and not all(family.fixed for family in named.values()):
        raise UsageError(NO_SEEDS)
    plan = Plan(
        named, () if seeds is None else checked_seeds(seeds), checked_count("trials", trials), agent, env_kwargs
    )
    plan.load()
    on_ray = ray or ray_address is not None
    if on_ray:
        require_ray()
    packed = pack(plan) if on_ray or workers != 1 else None

    with _opened(Path(out).absolute(), plan) as writer:
        stored = writer.valid_ids()
        # The count stops at the last stored episode, so that a vast range of seeds starts at once.
        done = sum(1 for _ in islice((each for each in plan.assignments() if each.id in stored), len(stored)))
        workload = Workload(stored, plan.size - done, workers, concurrency)
        report = progress or (lambda _: None)
        report(RolloutProgress(done, plan.size, None))

        def store(episode: Encoded) -> None:
            nonlocal done
            writer.put(episode)
            done += 1
            report(RolloutProgress(done, plan.size, episode.summary))

        if not workload.left or (packed is None and concurrency == 1):
            # On the caller's own thread, where a debugger and a profiler can see it.
            for assignment in workload.assignments(plan):
                store(play(plan, assignment))
        elif packed is None:
            Dispatcher(plan, workload, partial(ThreadWorker, plan, concurrency), 1).run(store)
        elif on_ray:
            play_on_ray(plan, packed, workload, ray_address, store)
        else:
            Dispatcher(plan, workload, partial(ProcessWorker, packed, concurrency), os.cpu_count() or 1).run(store)
    return load_run(writer.path)


def _by_name(families: Families) -> dict[str, Family]:
    """By the names that a run stores, which hold no path."""
    found: dict[str, Family] = {}
    for family in select_families(families).values():
        name = task_id(family.name, family.fixed.settings, family.fixed.seed) if family.fixed else family.name
        if found.setdefault(name, family) != family:
            raise UsageError(f"Two different families are named {family.name!r}.")
    return found


@contextmanager
def _opened(folder: Path, plan: Plan) -> Iterator[RunWriter]:
    with sole_rollout(folder):
        earlier: dict[str, Any] = {}
        with suppress(UsageError):  # the writer says what is wrong, if the folder is not simply new
            earlier = read_manifest(folder, or_spare=True)["config"]
        loaded = [family.name for family in plan.families.values()]
        require_distinct_tasks(new_manifest(config := plan.config(earlier)))
        writer = RunWriter(folder, config, verify=True, families=loaded)
        try:
            yield writer
        except BaseException:
            with suppress(UsageError):
                writer.forget_if_empty()
            raise
