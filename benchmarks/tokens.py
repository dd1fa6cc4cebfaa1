"""Counts the tokens of catch_up's reference episodes with a real tokenizer, and prints a Markdown table.

Usage: python benchmarks/tokens.py [TOKENIZER.json]. It needs `tokenizers`, and by default fetches that of SmolLM2.
"""

import json
import statistics
import sys

import gymnasium
from tokenizers import Tokenizer

import pagym

SEEDS = {1: 1_000, 2: 3_000, 3: 300, 5: 300, 8: 50, 12: 5}
BUDGETS = {1: 2_500, 2: 2_500, 5: 16_000}


def tokens(tokenizer, env, played):
    """The schemas, the request, and every call and result. JSON has no spaces, and there is no chat template."""
    data = [[tool["function"] for tool in env.unwrapped.tools("openai")], *(step.action for step in played.steps)]
    texts = [json.dumps(each, separators=(",", ":")) for each in data]
    texts += [played.request, *(step.observation for step in played.steps)]
    return sum(len(tokenizer.encode(text).ids) for text in texts)


def main():
    path = sys.argv[1:]
    tokenizer = Tokenizer.from_file(*path) if path else Tokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    print("| Level | Seeds | Median steps | Median tokens | Most | Over the budget |\n|--:|--:|--:|--:|--:|---|")
    for level, seeds in SEEDS.items():
        env, counts, steps, over = gymnasium.make("PersonalAgent/catch_up-v0", level=level), [], [], set()
        for seed in range(seeds):
            played = pagym.run_episode(env, "reference", seed=seed)
            counts.append(tokens(tokenizer, env, played))
            steps.append(len(played.steps))
            if level < 3 and counts[-1] > BUDGETS[level]:
                over.add(" with ".join((played.grade.jobs[0].chore, *played.grade.jobs[0].mechanisms)))
        late = (
            f"{sum(count > BUDGETS[level] for count in counts)} {', '.join(sorted(over))}" if level in BUDGETS else ""
        )
        medians = f"{statistics.median(steps):,.0f} | {statistics.median(counts):,.0f}"
        print(f"| {level} | {seeds:,} | {medians} | {max(counts):,} | {late} |", flush=True)


if __name__ == "__main__":
    main()
