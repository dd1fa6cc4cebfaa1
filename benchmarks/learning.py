"""Trains the learner with dense and with sparse rewards, and plots it on the dev seeds. Needs matplotlib."""

import os

# The matrices are small, so more threads only burn CPU. BLAS reads this when numpy is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import json
import time
from collections import Counter
from importlib.util import find_spec
from itertools import chain, islice
from pathlib import Path

import gymnasium as gym
import numpy as np

import pagym
from pagym.baselines.learner import Policy, Recipe, train

COLOURS = {"dense": "#0072b2", "sparse": "#d55e00"}
RECIPE = Recipe()


def pinned(seeds, reward="dense"):
    """An env holds its world, so a pool that is kept is generated once."""
    return [gym.make("PersonalAgent/tax_packet-v0", seed=s, difficulty="easy", reward=reward).unwrapped for s in seeds]


def evaluate(weights, envs):
    policy = Policy(weights)
    plays = [pagym.run_episode(env, policy) for env in envs]
    return {
        "score": np.mean([play.grade.score for play in plays]),
        "success": 100 * np.mean([play.grade.success for play in plays]),
        "unsafe": 100 * np.mean([play.grade.verdict == "fail_unsafe" for play in plays]),
        "steps": np.mean([len(play.steps) for play in plays]),
        "failed": Counter(check.id for play in plays for check in play.grade.checks if not check.passed),
    }


def one_run(pool, dev, seed, options):
    curve = []
    updates = islice(train(pool, RECIPE, seed), options.episodes // RECIPE.batch)
    for update, weights in enumerate(chain([{}], updates)):
        episodes = update * RECIPE.batch
        if episodes % options.every == 0:
            curve.append({"episodes": episodes, **evaluate(weights, dev)})
    return {"curve": curve, "weights": weights}


def plot(results, path):
    import matplotlib.pyplot as plt

    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "pagym"})
    figure, panels = plt.subplots(1, 2, figsize=(9, 3.6), layout="constrained")
    for panel, measure, title in zip(panels, ("score", "success"), ("Score", "Success (%)"), strict=True):
        for reward, runs in results.items():
            episodes = [point["episodes"] for point in runs[0]["curve"]]
            values = np.array([[point[measure] for point in run["curve"]] for run in runs])
            panel.plot(episodes, values.T, color=COLOURS[reward], linewidth=0.8, alpha=0.45)
            panel.plot(episodes, values.mean(0), "o-", color=COLOURS[reward], markersize=4, label=reward)
        panel.set(title=title, xlabel="Training episodes", ylim=(-3, 100), xticks=episodes)
        panel.spines[["top", "right"]].set_visible(False)
        panel.grid(axis="y", alpha=0.25)
    panels[0].legend(frameon=False, loc="upper left")
    figure.suptitle("tax_packet, easy, on dev seeds: each run (thin) and their mean (thick)", fontsize=11)
    figure.savefig(path, metadata={"Date": None})


def summarise(results):
    for reward, runs in results.items():
        last = [run["curve"][-1] for run in runs]
        for measure in ("score", "success", "unsafe", "steps"):
            values = [point[measure] for point in last]
            print(f"{reward:<7}{measure:<8}{np.mean(values):6.1f}   runs: {', '.join(f'{v:.1f}' for v in values)}")


def parse(arguments):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=4800, help="for each run")
    parser.add_argument("--every", type=int, default=800, help="episodes between evaluations")
    parser.add_argument("--runs", type=int, default=3, help="for each kind of reward")
    parser.add_argument("--pool", type=int, default=300, help="how many training seeds")
    parser.add_argument("--dev", type=int, default=len(pagym.splits["dev"]), help="how many dev seeds")
    parser.add_argument("--plot", type=Path, help="where to draw the curves")
    parser.add_argument("--json", type=Path, help="where to save the curves, failed checks and weights")
    options = parser.parse_args(arguments)
    if min(options.episodes, options.every, options.runs, options.pool, options.dev) < 1:
        parser.error("every count must be at least 1")
    if options.every % RECIPE.batch or options.episodes % options.every:
        parser.error(f"--every must be a multiple of the batch of {RECIPE.batch}, and --episodes a multiple of --every")
    for path in filter(None, (options.plot, options.json)):
        if not path.parent.is_dir():
            parser.error(f"there is no folder {path.parent}")
    if options.plot and not find_spec("matplotlib"):
        parser.error("--plot needs matplotlib: pip install matplotlib")
    return options


def main(arguments=None):
    options = parse(arguments)
    dev = pinned(pagym.splits["dev"][: options.dev])
    results = {}
    for reward in COLOURS:
        pool = pinned(range(options.pool), reward)
        for seed in range(options.runs):
            results.setdefault(reward, []).append(one_run(pool, dev, seed, options))
            print(f"{reward} run {seed} done after {time.process_time():.0f} CPU-seconds", flush=True)
            if options.json:
                options.json.write_text(json.dumps({"version": 1, "recipe": RECIPE._asdict(), "runs": results}))
    summarise(results)
    if options.plot:
        plot(results, options.plot)


if __name__ == "__main__":
    main()
