"""catch_up at five levels, through gym.make with dense rewards. Steps are the medians of reference episodes."""

import itertools
import statistics
import tracemalloc

import gymnasium
from stopwatch import cpu_ms, median_ms, publish

import pagym

ID = "PersonalAgent/catch_up-v0"
NEW_TASKS = {2: 200, 5: 40, 8: 20, 10: 7, 12: 5}
SEEDS = itertools.count(1_000)


def measure(level):
    env, reads, writes = gymnasium.make(ID, level=level), [], []
    for seed in range(max(1, NEW_TASKS[level] // 10)):
        played, rounds = pagym.run_episode(env, "reference", seed=seed), []
        for _ in range(3):
            env.reset(seed=seed)
            rounds.append([cpu_ms(lambda step=step: env.step(step.action)) for step in played.steps[:-1]])
        for step, times in zip(played.steps, zip(*rounds, strict=True), strict=False):
            if step.wrote or step.tool.endswith("_read"):
                (writes if step.wrote else reads).append(statistics.median(times))
    figures = {"jobs": len(played.grade.jobs), "read": statistics.median(reads), "write": statistics.median(writes)}
    figures["grade"] = median_ms(env.unwrapped.grade, 5)
    (pinned := gymnasium.make(ID, level=level, seed=seed)).reset()
    for step in played.steps[: min(100, len(played.steps) - 1)]:
        pinned.step(step.action)
    figures["fork"] = median_ms(pinned.unwrapped.fork, 100)
    figures["new"] = median_ms(lambda: env.reset(seed=next(SEEDS)), NEW_TASKS[level])
    tracemalloc.start()
    env.reset(seed=next(SEEDS))
    figures["mb"] = tracemalloc.get_traced_memory()[0] / 1e6
    tracemalloc.stop()
    return {f"{name}_{level}": figure for name, figure in figures.items()}


if __name__ == "__main__":
    publish({name: figure for level in NEW_TASKS for name, figure in measure(level).items()})
