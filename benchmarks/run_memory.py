"""Memory while a long run is written and read. Exits with 1 unless it stays flat. Needs Linux's /proc."""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

import pagym

SAMPLES = 10
FLAT_KB_AN_EPISODE = 2
"""Room for the writer's table of episode ids. The toy's trajectories are over 10 kB each."""


def resident_mb(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def descendants(pid):
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        try:
            children = listing.read_text().split()
        except OSError:
            continue
        for child in children:
            yield child
            yield from descendants(child)


def write(options, folder):
    """Returns the total memory at each sample, by episodes done."""
    totals = {}
    every = max(options.episodes // SAMPLES, 1)
    print(f"{'episodes':>9} {'writer MB':>10} {'workers MB':>11}")

    def sample(progress):
        if progress.done and progress.done % every == 0:
            own, others = resident_mb("self"), sum(map(resident_mb, descendants("self")))
            totals[progress.done] = own + others
            print(f"{progress.done:>9} {own:>10.1f} {others:>11.1f}", flush=True)

    start = time.perf_counter()
    pagym.rollout(
        [options.family],
        seeds=range(options.episodes),
        agent=options.agent,
        out=folder,
        workers=options.workers,
        ray=options.ray,
        difficulty=options.difficulty,
        progress=sample,
    )
    stored = sum(path.stat().st_size for path in Path(folder).iterdir()) / 2**20
    print(f"wrote {stored:.0f} MB in {time.perf_counter() - start:.0f} s")
    return totals


def timed(label, work):
    start = time.perf_counter()
    result = work()
    print(f"{label}: {1000 * (time.perf_counter() - start):.1f} ms")
    return result


def read(folder):
    """Returns how much memory grew while every trajectory was read."""
    run = timed("load_run", lambda: pagym.load_run(folder))
    if invalid := timed("every summary", lambda: sum(summary.invalid for summary in run.summaries())):
        sys.exit(f"{invalid} episodes are invalid")
    timed("first trajectory", lambda: run[0])
    timed("another, by id", lambda: run[run.ids[len(run) // 2]])
    before = resident_mb("self")
    return timed("every trajectory", lambda: max(resident_mb("self") for _ in run)) - before


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--family", default="toy", help="the tests' ten-step task, or any from `pagym list`")
    parser.add_argument("--agent", default="reference")
    parser.add_argument("--difficulty", default="easy")
    parser.add_argument("--episodes", type=int, default=10_000)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--ray", action="store_true")
    options = parser.parse_args()
    sys.path.append(str(Path(__file__).resolve().parents[1] / "tests" / "support"))
    pagym.register_family("toy", "toy:generate", reference="toy:Reference")

    with tempfile.TemporaryDirectory() as folder:
        totals = write(options, folder)
        reading = 1024 * read(folder) / options.episodes
    # The first samples are left out, because the bounded caches are still filling.
    first, *_, last = list(totals)[SAMPLES // 3 :]
    writing = 1024 * (totals[last] - totals[first]) / (last - first)
    print(f"growth: {writing:.2f} kB an episode while writing, {reading:.2f} while reading")
    sys.exit(max(writing, reading) > FLAT_KB_AN_EPISODE)


if __name__ == "__main__":
    main()
