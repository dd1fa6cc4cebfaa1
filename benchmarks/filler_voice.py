"""Tests whether catch_up's deciding mail can be told from its filler by how it sounds.

    python benchmarks/filler_voice.py             prints five sets of twenty messages, for a fresh model
    python benchmarks/filler_voice.py ANSWERS     marks its choices: a file with the numbers of those it calls deciding

Each message is from another level 8 world. It is deciding if a job's criterion quotes it, and filler if not.
"""

import re
import sys
from pathlib import Path
from random import Random

from pagym.lazy import force
from pagym.registry import find_family, load_task
from pagym.world.records import Thread

SETS, SIZE = 5, 20
INSTRUCTIONS = """Each message is from another person's mailbox, in a simulation that sets an assistant some chores.
In each set of twenty, ten bear on a chore that the assistant must do, and ten are filler. Pick the ten.
"""


def message_of(seed, is_deciding):
    family = find_family("catch_up")
    task = load_task(family, family.settings(level=8), seed)
    cites = {(cite.source, cite.quote) for criterion in task.key.criteria for cite in criterion.cites}
    fitting = [
        f"From: {message.sender}\nTo: {', '.join(message.to)}\nSubject: {thread.subject}\n{force(message.body)}"
        for thread in task.world.table(Thread).values()
        for message in thread.messages
        if is_deciding == any(at == f"threads:{thread.id}" and quote in force(message.body) for at, quote in cites)
    ]
    return Random(seed).choice(fitting)


def main():
    rng = Random(0)
    sides = [side for _ in range(SETS) for side in rng.sample([True, False] * (SIZE // 2), SIZE)]
    if len(sys.argv) == 1:
        print(INSTRUCTIONS)
        for number, side in enumerate(sides, 1):
            print(f"--- Set {(number - 1) // SIZE + 1}, message {number}\n{message_of(number, side)}")
        return
    chosen = set(map(int, re.findall(r"\d+", Path(sys.argv[1]).read_text())))
    right = [side == (number in chosen) for number, side in enumerate(sides, 1)]
    print(
        f"{sum(right)} of {len(right)} right. By set: {[sum(right[n : n + SIZE]) for n in range(0, len(right), SIZE)]}"
    )


if __name__ == "__main__":
    main()
