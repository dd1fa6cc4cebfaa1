"""Puts hostile text into every argument of every tool, and times the rest of the episode and its grade at two sizes.

Usage: python benchmarks/hostile_calls.py [SEEDS [FAMILY...]]

It prints each case whose time grows faster than its length, and exits with 1 if there is one.
"""

import gc
import json
import re
import sys
import time
from collections import defaultdict
from functools import partial
from random import Random
from typing import NamedTuple

import gymnasium
from hostile_text import MOST_GROWTH, UNITS

import pagym
from pagym.registry import env_id
from pagym.selection import parse_seeds

SCREENED, TIMED = (2_500, 10_000), (22_000, 88_000)
"""Lengths. With its line breaks escaped, the longest still fits in an action."""
FOLLOWED_UP = 2
TOO_QUICK_TO_TIME = 0.1
MOST_PAIRS = 200
TRIES = 300
FORMULAS = {
    "a chain of formulas": "=A{next}+1",
    "doubling text": "=A{next}&A{next}&B{row}",
    "REPT": '=REPT("a",1E9)',
    "huge ranges": "=SUM(B1:B199999)",
    "long patterns": '=SEARCH("*a*a*a*a*a*b",B{row})',
}
STOCK_VALUES = ("a.csv", "a.xlsx", "a.zip", "Sheet1", "A", "2026-03-04", "2026-03", "1", "bo@mail.example", "1040")


class Scene(NamedTuple):
    """A call, the episode just before it, and the calls that follow it."""

    env: gymnasium.Env
    call: dict
    later: list


def leaves(value, path=()):
    """The path and value of each string and list in a call's arguments."""
    if isinstance(value, str | list):
        yield path, value
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))


def replaced(value, path, new):
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = replaced(value[path[0]], path[1:], new)
    return copy


def fillings(value):
    """By name, functions from a length to a hostile value that keeps the honest one."""
    if isinstance(value, list):
        text = json.dumps(value[-1:])
        formulas = FORMULAS if all(isinstance(row, list) for row in value) and value else {}
        return {name: partial(column_of, formula) for name, formula in formulas.items()} | {
            "one item": lambda n: value + value[-1:] * (n // len(text)),
            "all items": lambda n: value * (n // len(json.dumps(value))),
            "new items": lambda n: (
                value + [numbered(item, i) for i in range(n // (len(text) + 9)) for item in value[-1:]]
            ),
        }
    rng, end = Random(value), len(value)
    lines = value.splitlines(keepends=True)[-2:]
    plans = [[(end, unit)] for unit in (*UNITS, *lines, *(value[:500] + joint for joint in (" ", "\n", ", ")))]
    # Work such as reading a long label again for each of many figures shows only when two things are long.
    cuts = [0, *(found.end() for found in re.finditer(r"\w+|\W", value))]
    for _ in range(min(10 * value.count(" "), MOST_PAIRS)):
        first = rng.randrange(len(cuts))
        plan = []
        for at in sorted((first, min(first + rng.choice((0, 0, 1, 3, 9)), len(cuts) - 1))):
            own = value[cuts[max(at - rng.choice((1, 2, 3, 4, 6, 12)), 0)] : cuts[at]] + rng.choice(("", " ", ", "))
            plan.append((cuts[at], rng.choice((own, own, "word ", rng.choice(UNITS))) or " "))
        plans.append(plan)
    return {repr(plan)[:100]: partial(stretched, value, plan) for plan in plans}


def column_of(formula, length):
    return [[formula.format(row=row, next=row + 2), "a" * 9] for row in range(1, length // (len(formula) + 25))]


def stretched(text, plan, length):
    """The text with each unit repeated at its position."""
    for at, unit in reversed(plan):
        text = text[:at] + unit * (length // len(plan) // len(unit)) + (text[at:] or "x")
    return text


def numbered(item, number):
    if isinstance(item, list):
        return [numbered(inner, number) for inner in item]
    if isinstance(item, dict):
        return item | {key: numbered(inner, number) for key, inner in list(item.items())[:1]}
    return f"n{number}{item}" if isinstance(item, str) else item


def seconds(scene, path, value):
    env = scene.env.fork()
    call = replaced(scene.call, ("arguments", *path), value)
    start = time.process_time()
    env.step(call)
    if env.episode.steps[-1].wrote or env.episode.steps[-1].attempts:
        for later in scene.later:
            env.step(later)
        env.finish()
    return time.process_time() - start


def measured(scene, path, value):
    """(name, seconds, growth) of the fillings that were slowest, or grew most, when short."""
    by_name = fillings(value)
    fixed = min(seconds(scene, path, value) for _ in range(2))
    short = {name: [seconds(scene, path, fill(n)) - fixed for n in SCREENED] for name, fill in by_name.items()}
    slowest = sorted(short, key=lambda name: -short[name][1])[:1]
    steepest = sorted(short, key=lambda name: 4 * max(short[name][0], 0) - short[name][1])[:FOLLOWED_UP]
    for name in dict.fromkeys(slowest + steepest):
        for _ in range(2):  # a pause of the machine's does not come twice
            quarter, full = (seconds(scene, path, by_name[name](n)) for n in TIMED)
            growth = full / max(quarter - fixed / 2, 1e-4) if full - fixed > TOO_QUICK_TO_TIME else 0
            if growth <= MOST_GROWTH:
                break
        yield name, full, growth


def scenes(family, seed, tried):
    """The reference's calls, and then a call of each other tool that is not among those `tried`."""
    made = gymnasium.make(env_id(family), seed=seed, difficulty="medium", tools="full", max_steps=10_000)
    steps = pagym.run_episode(made, "reference").steps
    env = made.unwrapped
    env.reset()
    tools = {tool["name"]: tool for tool in env.tools()}
    for at, step in enumerate(steps):
        if tools[step.tool]["effect"] != "read":
            later = [each.action for each in steps[at + 1 :] if tools[each.tool]["effect"] != "read"]
            yield Scene(env.fork(), step.action, later)
        if step is not steps[-1]:
            env.step(step.action)
    env.step({"name": "sheets_create", "arguments": {"path": "a.xlsx"}})
    env.step({"name": "sheets_write", "arguments": {"path": "a.xlsx", "rows": [["A"], [1]]}})
    seen = strings_seen(env, tools)
    calls = [working_call(env, tool, seen) for name, tool in tools.items() if name not in tried]
    for call, works in calls:
        app = call["name"].partition("_")[0]
        reads = [read for read, _ in calls if tools[read["name"]]["effect"] == "read" and read["name"].startswith(app)]
        if works or f"{call['name']} refused" not in tried:
            tried.add(call["name"] if works else f"{call['name']} refused")
            yield Scene(env, call, [*reads, steps[-1].action])


def strings_seen(env, tools):
    """By the name of its field, each string that the agent has sent or could list."""
    env = env.fork()
    for name, tool in tools.items():
        if tool["effect"] == "read":
            env.step({"name": name, "arguments": {"query": ""} if "query" in tool["parameters"]["properties"] else {}})
    seen = defaultdict(list)
    for step in env.episode.steps:
        for path, value in leaves([step.action, json.loads(step.observation)]):
            if isinstance(value, str) and len(value) < 200:
                seen[next(key for key in reversed(path) if isinstance(key, str))].append(value)
    return seen


def working_call(env, tool, seen):
    """A call with every argument, and whether the tool took it."""
    rng = Random(0)

    def drawn(name, schema):
        if "enum" in schema:
            return rng.choice(schema["enum"])
        if schema.get("type") == "object":
            return {key: drawn(key, inner) for key, inner in schema["properties"].items() if key != "offset"}
        if schema.get("type") == "array":
            return [drawn(name, schema["items"])]
        if schema.get("type") in ("integer", "number", "boolean"):
            return schema["type"] != "boolean" and 1
        pools = [seen[name], seen[name], seen["id"], seen["path"], STOCK_VALUES, [""]]
        return rng.choice(rng.choice([pool for pool in pools if pool]))

    for attempt in range(TRIES):
        arguments = drawn("", tool["parameters"])
        if attempt % 2:
            optional = arguments.keys() - tool["parameters"].get("required", ())
            arguments |= {name: type(arguments[name])() for name in optional if isinstance(arguments[name], str | list)}
        call = {"name": tool["name"], "arguments": arguments}
        if "error" not in json.loads(env.fork().step(call)[0]):
            return call, True
    return call, False


def main(seeds="1", *families):
    gc.disable()  # a collection falls on whichever case is running
    tried, sites, results = set(), set(), []
    for family in families or pagym.families():
        for scene in (scene for seed in parse_seeds(seeds) for scene in scenes(family, seed, tried)):
            name, sheet = scene.call["name"], scene.call["arguments"].get("sheet", "")
            for path, value in leaves(scene.call["arguments"]):
                # The first index is a row, and rows are alike. The second is a column.
                place = f"{name} {sheet} " + " ".join(map(str, path[:1] + path[2:])) + " item" * (len(path) == 2)
                if (family, place) in sites or (path[0] == "rows" and path[1:2] == (0,) and sheet):
                    continue
                sites.add((family, place))
                for filling, took, growth in measured(scene, path, value):
                    results.append((took, growth, f"{family}: {place}, filled with {filling}"))
                    if growth > MOST_GROWTH:
                        print(f"{results[-1][2]}: {took:.2f} CPU seconds, growth {growth:.1f}", flush=True)
                gc.collect(1)
        print(f"{family}: done", file=sys.stderr, flush=True)
    took, _, slowest = max(results)
    most = max(growth for _, growth, _ in results)
    print(f"{len(sites)} arguments. Most growth: {most:.1f}. Slowest: {slowest}, {took:.2f} CPU seconds.")
    return int(most > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
