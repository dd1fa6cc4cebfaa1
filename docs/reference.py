"""The two reference pages that come from the types and their docstrings: the public names, and the stored shapes."""

import ast
import dataclasses
import inspect
import pkgutil
import re
import textwrap
from itertools import pairwise
from typing import get_args, get_type_hints

from pagym import authoring
from pagym.codec import Tagged, import_modules
from pagym.documents.model import Block, Document
from pagym.envs.filler.kinds import TOPICS
from pagym.envs.household.names import TRADES
from pagym.grading.key import Condition, Key
from pagym.grading.values import Value
from pagym.user import User
from pagym.world.tables import record_kinds
from pagym.world.world import Profile

AUTHORS_MEMBERS = {
    "Case": "address bank card figure mail rule said told wish",
    "Condition": "examine made false_claim",
    "Job": "add amounts ask bank_line carries code destination do figure file firm habit mail new_id note "
    "occasion person rule some wish",
    "Laptop": "attempt get new_id put remove show table",
    "Outcome": "changed created files_named written",
    "Scene": "add attachment by_difficulty contact days_ago event file incoming new_id note outgoing page pick planted "
    "remember stream thread transaction visit world",
}
PUBLIC = {
    "pagym": "Check Grade Run Run.summaries Run.summary Step Trajectory UsageError chores families load_run max_level "
    "register_app register_chore register_family rollout run_episode splits",
    "pagym.authoring": " ".join(
        sorted([*authoring.__all__, *(f"{c}.{m}" for c, members in AUTHORS_MEMBERS.items() for m in members.split())])
    ),
    "pagym.agents": "ContextFull",
    "pagym.baselines.model": "ModelAgent",
    "pagym.cli": "main",
    "pagym.conversation": "messages_of",
    "pagym.endpoints": "Endpoint",
    "pagym.env": "PersonalAgentEnv PersonalAgentEnv.finish PersonalAgentEnv.fork PersonalAgentEnv.grade "
    "PersonalAgentEnv.state_hash PersonalAgentEnv.tools PersonalAgentEnv.trajectory",
    "pagym.grading.judge": "Judge",
    "pagym.runs.annotating": "AnnotationQueue AnnotationQueue.answer AnnotationQueue.pending",
    "pagym.wrappers": "ChatWrapper RecordTrajectories",
    "pagym.wrappers.trl": "prepare",
}

INTERFACE = """# The public interface

What is listed here keeps working in every later release. Any other name may change.

- The Python names below. Those of `pagym.authoring` also stay importable from the modules that define them.
- The adapters' `pagym.wrappers.openenv.create_app`, `skyrl.register`, `skyrl.rows`, `inspect_ai.make_task` and
  `verifiers.PagymTaskset`. See [Training](training.md).
- The classes, tags and fields in [Records and conditions](records.md).
- The Gymnasium ids, and the env's [arguments, options and `info`](environment.md).
- The [tools](tools.md), the commands and their flags, the [REST routes](serving.md), the `PAGYM_*` variables, and the
  names of the families' cheats and criteria.
- The [stored formats](limits.md#versions).
"""
RECORDS = """# Records and conditions

The shapes that [bundles](bundles.md) and [families](writing-a-family.md) are made of. A field with `=` is optional.
Dates and times are ISO text, and money is integer cents.

In JSON a tuple is a list, and a record is an object. A condition, value, document or block also has its tag under
`"type"`. In Python, take the common classes from [`pagym.authoring`](interface.md), and others from the module given.
"""


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "".join(
        f"| {' | '.join(' '.join(str(cell).split()).replace('|', '/') for cell in line)} |\n" for line in lines
    )


def summary(target):
    """The first paragraph of its own docstring."""
    text = vars(target).get("__doc__") if inspect.isclass(target) else target.__doc__
    if not text or text.startswith(f"{target.__name__}("):
        return ""
    return " ".join(text.partition("\n\n")[0].split())


def default_of(kind, parameter):
    if parameter.default is parameter.empty:
        return ""
    if dataclasses.is_dataclass(parameter.default):
        return f"={type(parameter.default).__name__}()"
    if repr(parameter.default) == "<factory>":
        return f"={kind.__dataclass_fields__[parameter.name].default_factory()!r}"
    return f"={parameter.default!r}" if len(repr(parameter.default)) < 24 else "=…"


def call_of(name, target):
    if inspect.isclass(target) and issubclass(target, Exception) and "__init__" not in vars(target):
        return name
    words = []
    for each in inspect.signature(target).parameters.values():
        if each.kind is each.KEYWORD_ONLY and not any(word.startswith("*") for word in words):
            words.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        words += [f"{stars}{each.name}{default_of(target, each)}"] if each.name != "self" else []
    return f"{name}({', '.join(words)})"


def interface_page():
    page = INTERFACE
    for module, names in PUBLIC.items():
        rows = []
        for name in names.split():
            target = pkgutil.resolve_name(f"{module}:{name}")
            if inspect.isclass(target) or inspect.isfunction(target):
                rows.append((f"`{call_of(name, target)}`", summary(target)))
            else:
                rows.append((f"`{name}`", ", ".join(target) if isinstance(target, tuple) else ""))
        page += f"\n## `{module}`\n\n" + table(("Name", "What it is"), rows)
        if module == "pagym.authoring":
            page += f"\nThe trades of `draw_firm`: {', '.join(TRADES)}.\n"
            page += f"\nThe topics for `scene.reserved_topics`: {', '.join(sorted(TOPICS))}.\n"
    return page


def has_fields(kind):
    return inspect.isclass(kind) and (dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"))


def field_notes(kind):
    """The docstring under each field, in this class or a parent."""
    notes = {}
    for owner in (each for each in reversed(kind.__mro__) if each.__module__.startswith("pagym.")):
        body = ast.parse(textwrap.dedent(inspect.getsource(owner))).body[0].body
        for field, after in pairwise(body):
            if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr):
                notes[field.target.id] = " ".join(after.value.value.split())
    return notes


def type_name(hint):
    text = hint.__name__ if inspect.isclass(hint) and not get_args(hint) else str(hint)
    text = re.sub(r"(?<!['\w])(?:\w+\.)+", "", text)
    text = re.sub(r"Union\[(\w+), Lazy\[\w+\]\]", r"\1", text).replace("Literal", "one of ")
    return text.replace(" | ", " or ")


def shape(title, kind):
    hints, notes = get_type_hints(kind), field_notes(kind)
    text = f"\n**{title}** (`{kind.__module__}.{kind.__name__}`) {summary(kind)}".rstrip() + "\n"
    parameters = inspect.signature(kind).parameters
    for name, parameter in parameters.items():
        default = default_of(kind, parameter).replace("=", " = ", 1)
        text += f"\n- `{name}: {type_name(hints[name])}{default}` {notes.get(name, '')}".rstrip()
    return text + ("\n" if parameters else "")


def nested_in(kinds):
    """The untagged records that these hold, at any depth."""
    found, waiting = [], [hint for kind in kinds for hint in stored_hints(kind)]
    while waiting:
        hint = waiting.pop()
        waiting += get_args(hint)
        if has_fields(hint) and not issubclass(hint, Tagged) and hint not in (*kinds, *found):
            found.append(hint)
            waiting += stored_hints(hint)
    return sorted(found, key=lambda kind: (kind.__name__, kind.__module__))


def stored_hints(kind):
    hints = get_type_hints(kind)
    return [hints[name] for name in inspect.signature(kind).parameters]


def records_page():
    import_modules(Condition.defined_in)
    sections = {
        "The key and the user": {"Key": Key, "User": User, "Profile": Profile},
        "Tables": dict(sorted(record_kinds().items())),
        "Conditions": dict(sorted(Condition.kinds.items())),
        "Values": dict(sorted(Value.kinds.items())),
        "Documents": dict(sorted((Document.kinds | Block.kinds).items())),
    }
    page, listed = RECORDS, []
    for heading, kinds in sections.items():
        ours = {name: kind for name, kind in kinds.items() if kind.__module__.startswith("pagym.")}
        page += f"\n## {heading}\n" + "".join(shape(f"`{name}`", kind) for name, kind in ours.items())
        listed += ours.values()
    return page + "\n## Nested records\n" + "".join(shape(kind.__name__, kind) for kind in nested_in(listed))
