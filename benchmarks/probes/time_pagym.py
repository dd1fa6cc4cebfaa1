"""The hard tier of tax_packet, through gym.make with dense rewards. The argument picks a probe."""

import itertools
import statistics
import sys

from stopwatch import cpu_ms, median_ms, publish, resident_mb

ID = "pagym:PersonalAgent/tax_packet-v0"
SEEDS = itertools.count(1_000)
READS = ("files_read", "email_read")


def make(**settings):
    import gymnasium

    return gymnasium.make(ID, **settings)


def start():
    return {"import": cpu_ms(lambda: make(seed=307).reset())}


def steps():
    import pagym

    env = make(seed=307)
    played = pagym.run_episode(env, "reference").steps
    figures = {"repeat_reset": median_ms(env.reset, 500)}
    times = []
    for _ in range(5):
        env.reset()
        times.append([cpu_ms(lambda step=step: env.step(step.action)) for step in played[:-1]])
    each = list(zip(played, map(statistics.median, zip(*times, strict=True)), strict=False))
    figures["read"] = statistics.median(ms for step, ms in each if step.tool in READS)
    figures["write"] = statistics.median(ms for step, ms in each if step.wrote)
    figures["delivering_write"] = statistics.median(ms for step, ms in each if step.tool == "files_copy")
    figures["grade"] = median_ms(env.unwrapped.grade, 30)

    read = next(step.action for step in played if step.tool == "email_read")
    write = {"name": "files_write", "arguments": {"path": "Desktop/note.txt", "content": "See you soon."}}
    search = {"name": "email_search", "arguments": {"query": "dinner"}}
    for name, count in (("early", 0), ("late", len(played) - 1)):
        env.reset()
        for step in played[:count]:
            env.step(step.action)
        figures[f"{name}_read"] = median_ms(lambda: env.step(read), 40)
        figures[f"{name}_write"] = median_ms(lambda: env.step(write), 40)
    env.reset()
    for step in played[:100]:
        env.step(step.action)
    figures["fork"] = median_ms(env.unwrapped.fork, 300)
    figures["search"] = median_ms(lambda: env.step(search), 200)
    figures["world"] = median_ms(lambda: env.reset(seed=next(SEEDS)), 25)
    return figures


def episodes():
    import pagym

    env, whole, own, lengths = make(), [], [], []
    for seed in itertools.islice(SEEDS, 12):
        played = []
        whole.append(
            cpu_ms(lambda seed=seed, played=played: played.extend(pagym.run_episode(env, "reference", seed=seed).steps))
        )
        solver = pagym.agents.find_agent("reference", env.unwrapped.family)(env.reset(seed=seed)[0], [])
        shown = [[], *([step.observation] for step in played[:-1])]
        own.append(cpu_ms(lambda solver=solver, shown=shown: [solver.act(observations) for observations in shown]))
        lengths.append(len(played))
    return {
        "episode": statistics.median(whole),
        "solver": statistics.median(own),
        "episode_steps": statistics.median(lengths),
    }


def searched(seed):
    """An episode whose world has all its text written and indexed, which is the most that it takes."""
    (env := make(seed=seed)).reset()
    for app in ("files", "email", "notes", "calendar", "contacts"):
        env.step({"name": f"{app}_search", "arguments": {"query": "the"}})
    return env


def memory():
    live, base = [searched(0)], resident_mb()
    live += map(searched, range(1, 128))
    worlds = resident_mb()
    for seed in [*range(128)] * 7:
        live.append(make(seed=seed))
        live[-1].reset()
    total = resident_mb()
    return {"world_mb": (worlds - base) / 127, "episode_mb": (total - worlds) / (len(live) - 128), "live_mb": total}


def tenfold():
    from pagym.envs.scene import SCALES, Scale

    figures, live, hard = {}, [searched(0)], SCALES["hard"]
    for name, factor in (("onefold", 1), ("tenfold", 10)):
        SCALES["hard"] = Scale(*(count * factor for count in hard))
        before = resident_mb()
        figures[f"{name}_ms"] = median_ms(lambda: live.append(searched(next(SEEDS))), 5)
        figures[f"{name}_mb"] = (resident_mb() - before) / 5
    return figures


def workers(ray=False):
    """Episodes a second of wall time, from the moment that every worker has warmed up."""
    import tempfile

    import pagym

    figures = {}
    for count in (1, 2):
        with tempfile.TemporaryDirectory() as out:
            run = pagym.rollout(
                "tax_packet", seeds=range(50 * count), agent="reference", out=out, workers=count, ray=ray
            )
            ends = sorted(summary.finished for summary in run.summaries())[10 * count : -2 * count]
        figures[f"{'ray' if ray else 'local'}_{count}"] = (len(ends) - 1) / (ends[-1] - ends[0])
    return figures


PROBES = {"start": start, "steps": steps, "episodes": episodes, "memory": memory, "tenfold": tenfold}
PROBES |= {"local": workers, "ray": lambda: workers(ray=True)}

if __name__ == "__main__":
    publish(PROBES[sys.argv[1]]())
