"""Plays each family's reference solver and the do-nothing agent on consecutive seeds, and prints a Markdown table.

Usage: python benchmarks/solvability.py SEEDS [FAMILY...]
"""

import json
import statistics
import sys

import gymnasium

import pagym
from pagym.registry import env_id
from pagym.selection import parse_seeds
from pagym.settings import DIFFICULTIES


def tokens(played):
    """The request, the schemas, and every call and result, at four characters a token."""
    calls = sum(len(json.dumps(step.action)) + len(step.observation) for step in played.steps)
    return (len(played.request) + len(json.dumps(played.tools)) + calls) // 4


def row(family, seeds):
    scores, sizes, idle, failed = [], [], [], []
    for difficulty in DIFFICULTIES:
        env, counts = gymnasium.make(env_id(family), difficulty=difficulty), []
        for seed in seeds:
            played = pagym.run_episode(env, "reference", seed=seed)
            scores.append(played.grade.score)
            counts.append(tokens(played))
            idle.append(pagym.run_episode(env, "noop", seed=seed).grade.score)
            if not played.grade.success:
                failed.append(f"{difficulty} {seed}")
        sizes.append(f"{statistics.median(counts) / 1000:.1f}k")
    solved = f"{len(scores) - len(failed)} of {len(scores)}" + f" (not {', '.join(failed)})" * bool(failed)
    return f"| `{family}` | {solved} | {min(scores):.0f} | {max(map(abs, idle)):.0f} | {', '.join(sizes)} |"


if __name__ == "__main__":
    print(
        "| Family | Solved | Lowest score | Doing nothing | Median tokens: easy, medium, hard |\n|---|---|--:|--:|---|"
    )
    for name in sys.argv[2:] or pagym.families():
        print(row(name, parse_seeds(sys.argv[1])), flush=True)
