"""Times pagym's hard tier beside AgentDojo and Meta ARE, in one run, and prints Markdown tables.

Each peer is installed once into its own environment under build/. Pass --alone to skip them. Needs Linux's /proc.
"""

import json
import os
import platform
import statistics
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PEERS = {"agentdojo": "agentdojo==0.1.35", "are": "meta-agents-research-environments==1.2.0"}

RACES = (
    ("World from a new seed", "world", "are", "world", 15),
    ("Repeat reset", "repeat_reset", "agentdojo", "copy", 200),
    ("Fork at step 100", "fork", "agentdojo", "copy", 200),
    ("Read step", "read", "are", "read", 3),
    ("Write step", "write", "are", "write", 3),
    ("Email search", "search", "are", "search", 2),
    ("Grade", "grade", "agentdojo", "grade", 300),
    ("`import pagym` and a first reset", "import", "are", "import", 3),
)


def probe(python, name, *arguments):
    print(f"Timing {name} {' '.join(arguments)}", file=sys.stderr)
    output = subprocess.check_output([python, ROOT / f"benchmarks/probes/time_{name}.py", *arguments], text=True)
    return json.loads(output.splitlines()[-1])


def peer_python(name):
    folder = ROOT / "build/peers" / name
    if not (folder / ".ready").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin/python", "-m", "pip", "install", "--quiet", PEERS[name]], check=True)
        (folder / ".ready").touch()
    return folder / "bin/python"


def medians(runs):
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


def main():
    subprocess.run([sys.executable, "-m", "compileall", "-q", *(ROOT / name for name in ("pagym", "envs"))], check=True)
    pythons = {} if "--alone" in sys.argv else {name: peer_python(name) for name in PEERS}
    load = os.getloadavg()[0]
    # In turns, so that a busy spell on the machine falls on every side alike.
    rounds = [
        {name: probe(python, name) for name, python in pythons.items()}
        | {"pagym": probe(sys.executable, "pagym", "start") | probe(sys.executable, "pagym", "steps")}
        for _ in range(3)
    ]
    peers = {name: medians([done[name] for done in rounds]) for name in rounds[0]}
    ours = peers.pop("pagym")
    for name in ("episodes", "memory", "tenfold", "local", "ray"):
        ours |= probe(sys.executable, "pagym", name)

    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, load {load:.1f} at the start.\n")
    print("| Operation | pagym, ms | Peer, ms | Faster by | Target | |\n|---|--:|--:|--:|--:|---|")
    for label, name, peer, theirs, target in RACES:
        if peer not in peers:
            print(f"| {label} | {ours[name]:.3g} | | | | |")
            continue
        ratio, who = peers[peer][theirs] / ours[name], "ARE" if peer == "are" else "AgentDojo"
        figures = f"{ours[name]:.3g} | {who} {peers[peer][theirs]:.4g} | {ratio:,.1f}x | {target}x"
        print(f"| {label} | {figures} | {'met' if ratio >= target else 'missed'} |")
    print(f"""
| Measure | Result | Target |
|---|--:|--:|
| Memory of a world, fully written and indexed | {ours["world_mb"]:.1f} MB | 10 MB |
| Memory of a fresh episode | {ours["episode_mb"]:.3f} MB | 0.2 MB |
| 1,024 live episodes of 128 tasks, whole process | {ours["live_mb"]:,.0f} MB | 2,000 MB |
| Reference episode on a new seed ({ours["episode_steps"]:.0f} steps) | {ours["episode"]:.0f} ms | |
| The solver's share of that | {ours["solver"]:.0f} ms | |
| A write that delivers a file | {ours["delivering_write"]:.3f} ms | |
| A read, early and late in an episode | {ours["early_read"]:.3f} and {ours["late_read"]:.3f} ms | equal |
| A write, early and late | {ours["early_write"]:.3f} and {ours["late_write"]:.3f} ms | equal |
| Time for a world ten times the size | {ours["tenfold_ms"] / ours["onefold_ms"]:.1f}x | 10x |
| Memory for a world ten times the size | {ours["tenfold_mb"] / ours["onefold_mb"]:.1f}x | 10x |""")
    for name, label in (("local", "local"), ("ray", "Ray")):
        one, two = ours[f"{name}_1"], ours[f"{name}_2"]
        print(f"| Two {label} workers against one | {two:.1f} and {one:.1f} episodes/s, {two / one:.2f}x | 1.7x |")
    print_catch_up(medians([probe(sys.executable, "catch_up") for _ in range(3)]))


def print_catch_up(ours):
    print("\n| `catch_up` level | Jobs | New task, ms | Target | For each job, ms | Memory for each job, MB ", end="")
    print("| Read, ms | Write, ms | Fork, ms | Grade, ms |\n|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|")
    for level, target in {2: "3", 5: "", 8: "60", 10: "", 12: ""}.items():
        jobs, new, mb, *steps = (
            ours[f"{name}_{level}"] for name in ("jobs", "new", "mb", "read", "write", "fork", "grade")
        )
        cells = f"{level} | {jobs:.0f} | {new:.3g} | {target} | {new / jobs:.2f} | {mb / jobs:.3f}"
        print(f"| {cells} | {' | '.join(f'{ms:.3g}' for ms in steps)} |")


if __name__ == "__main__":
    main()
