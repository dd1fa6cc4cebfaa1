"""Writes the pages that come from the code: the families, the tools, and the records and conditions."""

import dataclasses
import inspect
import sys
from pathlib import Path

import pagym
from pagym.agents import cheats_of
from pagym.codec import import_modules
from pagym.env import PersonalAgentEnv
from pagym.extensions import resolve
from pagym.grading.checks.conduct import all_criteria
from pagym.grading.key import Condition
from pagym.grading.values import Value
from pagym.registry import BUILT_IN, env_id
from pagym.settings import DIFFICULTIES
from pagym.text.requests import own_words
from pagym.tools import LAPTOP_APPS, app_names, toolbox
from pagym.world.tables import record_kinds

GENERATED = "<!-- Written by docs/generate.py. Change the code, then run `make docs`. -->\n\n"
SEED = pagym.splits["demo"][0]


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "".join(
        f"| {' | '.join(' '.join(str(cell).split()).replace('|', '/') for cell in line)} |\n" for line in lines
    )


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
    page = (
        f"# {name}\n\n`{env_id(name)}`, scored by [`{hard.key.scheme}`](../rewards.md#schemes).\n\n{about}\n\n"
        f"## Seed {SEED}\n\n{quoted(words)}\n"
        + table(("Difficulty", "Tools", "Par", "Reference's steps"), sizes)
        + "\nThe criteria on hard:\n\n"
        + table(("Criterion", "Holds when", "Weight"), criteria)
        + f"\nCheats that must lose: {', '.join(f'`{cheat.name}`' for cheat in cheats_of(family))}.\n"
    )
    summary = " ".join(about.partition("\n\n")[0].split())
    return page, f"## [{name}]({name}.md)\n\n{summary}\n\n{quoted(words.partition(chr(10))[0])}"


def tools_page():
    apps = [*LAPTOP_APPS, *(app for app in app_names() if app not in LAPTOP_APPS)]
    page = (
        f"# Tools\n\nThe catalog has {len(toolbox(tuple(apps)))} tools; Personal Agent Bench has 179. "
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


def fields_of(kind):
    if dataclasses.is_dataclass(kind):
        return ", ".join(
            name + "?" * (p.default is not p.empty) for name, p in inspect.signature(kind).parameters.items()
        )
    return ", ".join(name + "?" * (name in kind._field_defaults) for name in kind._fields)


def records_page():
    import_modules(Condition.defined_in)

    def kinds(base):
        concrete = dict(sorted(base.kinds.items()))
        docs = {tag: (kind.__doc__ or "").partition("\n\n")[0] for tag, kind in concrete.items()}
        return [
            (
                f"`{tag}`",
                kind.__module__.rpartition(".")[2],
                fields_of(kind),
                "" if docs[tag].startswith(f"{kind.__name__}(") else docs[tag],
            )
            for tag, kind in concrete.items()
        ]

    tables = [(f"`{name}`", kind.__name__, fields_of(kind)) for name, kind in sorted(record_kinds().items())]
    header = ("Type", "Module", "Fields", "Meaning")
    return (
        "# Records and conditions\n\nWhat [bundles](bundles.md) and [families](writing-a-family.md) are made of. "
        "Optional fields end in `?`.\n\n## Tables\n\nDates and times are ISO text, and money is integer cents.\n\n"
        + table(("Table", "Class", "Fields"), tables)
        + "\n## Conditions\n\nIn Python, `letter_to` is the class `LetterTo` in `pagym.grading.checks.mail`.\n\n"
        + table(header, kinds(Condition))
        + "\n## Values\n\nThe module `values` is `pagym.grading.values`.\n\n"
        + table(header, kinds(Value))
    )


def pages():
    made = {name: family_page(name) for name in BUILT_IN}
    gallery = f"# The families\n\nEach quotes its request on seed {SEED}. `pagym show FAMILY` prints any other.\n\n"
    written = {f"families/{name}.md": page for name, (page, _) in made.items()}
    written["families/README.md"] = gallery + "\n".join(entry for _, entry in made.values())
    written |= {"tools.md": tools_page(), "records.md": records_page()}
    return {path: GENERATED + text for path, text in written.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        (target := Path(__file__).parent / path).parent.mkdir(exist_ok=True)
        target.write_bytes(text.encode())
