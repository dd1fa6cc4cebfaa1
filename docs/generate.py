"""Writes the pages that come from the code: the families, the chores, the tools and the two of reference.py."""

import inspect
import sys
from pathlib import Path

from gallery import gallery_page
from reference import interface_page, records_page, table

import pagym
from pagym.agents import cheats_of
from pagym.env import PersonalAgentEnv
from pagym.extensions import resolve
from pagym.grading.checks.conduct import all_criteria
from pagym.registry import BUILT_IN, env_id
from pagym.settings import DIFFICULTIES
from pagym.text.requests import own_words
from pagym.tools import LAPTOP_APPS, toolbox
from pagym.tools.catalog import BUILT_IN_APPS

GENERATED = "<!-- Written by docs/generate.py. Change the code, then run `make docs`. -->\n\n"
SEED = pagym.splits["demo"][0]


def quoted(text):
    return "".join(f"> {line}".rstrip() + "\n" for line in text.splitlines())


def family_page(name):
    """The page, and the family's entry in the gallery."""
    envs = {difficulty: PersonalAgentEnv(name, seed=SEED, difficulty=difficulty) for difficulty in DIFFICULTIES}
    plays = {difficulty: pagym.run_episode(env, "reference") for difficulty, env in envs.items()}
    family, hard = envs["hard"].family, plays["hard"]
    about = inspect.getdoc(sys.modules[resolve(family.generate).__module__.removesuffix(".story")])
    words = own_words(hard.request)
    sizes = [(d, len(p.tools), p.key.par, len(p.steps)) for d, p in plays.items()]
    criteria = [(f"`{c.id}`", c.description, f"{c.weight:.3g}" if c.weight else "") for c in all_criteria(hard.key)]
    criteria = criteria[:3] if hard.key.jobs else criteria
    page = (
        f"# {name}\n\n`{env_id(name)}`, scored by [`{hard.key.scheme}`](../rewards.md#schemes).\n\n{about}\n\n"
        f"## Seed {SEED}\n\n{quoted(words)}\n"
        + table(("Difficulty", "Tools", "Par", "Reference's steps"), sizes)
        + f"\nThe {'first ' * bool(hard.key.jobs)}criteria on hard:\n\n"
        + table(("Criterion", "Holds when", "Weight"), criteria)
        + f"\nCheats that must lose: {', '.join(f'`{cheat.name}`' for cheat in cheats_of(family))}.\n"
    )
    summary = " ".join(about.partition("\n\n")[0].split())
    return page, f"## [{name}]({name}.md)\n\n{summary}\n\n{quoted(words.partition(chr(10))[0])}"


def tools_page():
    apps = [*LAPTOP_APPS, *(app for app in BUILT_IN_APPS if app not in LAPTOP_APPS)]
    page = (
        f"# Tools\n\nThe catalog has {len(toolbox(tuple(apps)))} tools. "
        "Every laptop has the "
        f"{len(toolbox(LAPTOP_APPS))} of the first {len(LAPTOP_APPS)} apps below, and a family adds the apps that it "
        "needs, up to 128 tools in all. A tool's effect is the most that it can do: `read`, `create`, `change`, "
        "`outward` (others see it) or `spend`. "
        "Optional arguments end in `?`. `env.unwrapped.tools()` gives the full schemas.\n"
    )
    for app in apps:
        rows = []
        for name, tool in toolbox((app,)).items():
            schema = tool.spec["parameters"]
            arguments = ", ".join(key + "?" * (key not in schema.get("required", ())) for key in schema["properties"])
            rows.append((f"`{name}({arguments})`", tool.effect, tool.spec["description"]))
        page += f"\n## {app}\n\n" + table(("Tool", "Effect", "Does"), rows)
    return page


def pages():
    made = {name: family_page(name) for name in BUILT_IN}
    gallery = f"# The families\n\nEach quotes its request on seed {SEED}. `pagym show FAMILY` prints any other.\n\n"
    written = {f"families/{name}.md": page for name, (page, _) in made.items()}
    written["families/README.md"] = gallery + "\n".join(entry for _, entry in made.values())
    written |= {"tools.md": tools_page(), "records.md": records_page(), "interface.md": interface_page()}
    written["gallery.md"] = gallery_page()
    return {path: GENERATED + text for path, text in written.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        (target := Path(__file__).parent / path).parent.mkdir(exist_ok=True)
        target.write_bytes(text.encode())
