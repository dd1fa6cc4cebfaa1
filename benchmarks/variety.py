"""Counts the different sequences of tools in the reference's plays of `catch_up`, and exits with 1 if a bar is missed.

Usage: python benchmarks/variety.py
"""

import sys
from itertools import groupby

import gymnasium

import pagym
from pagym.registry import env_id
from pagym.settings import SPLITS

LEVEL, SEEDS = 4, 200
LEAST_DISTINCT, MOST_SHARED_PERCENT = 190, 10


def sequences(seeds):
    """The tools of each play in order. A run of calls to one tool counts once."""
    env, found = gymnasium.make(env_id("catch_up"), level=LEVEL, reward="sparse"), []
    for seed in seeds:
        played = pagym.run_episode(env, "reference", seed=seed)
        if not played.grade.success:
            sys.exit(f"The reference fails seed {seed}, so its sequence is not a solution's.")
        found.append(tuple(tool for tool, _ in groupby(step.action["name"] for step in played.steps)))
    return found


def report(training, test):
    """Prints both figures, and gives the exit code."""
    distinct = set(training)
    shared = 100 * sum(sequence in distinct for sequence in test) / len(test)
    print(f"Distinct sequences over {len(training)} training seeds: {len(distinct)} (at least {LEAST_DISTINCT})")
    print(
        f"Share of {len(test)} test seeds whose sequence is among them: {shared:.1f}% (at most {MOST_SHARED_PERCENT}%)"
    )
    return 0 if len(distinct) >= LEAST_DISTINCT and shared <= MOST_SHARED_PERCENT else 1


if __name__ == "__main__":
    sys.exit(report(sequences(range(SEEDS)), sequences(SPLITS["test"][:SEEDS])))
