"""What the installed pagym offers, as lines of the form `kind name = word word? * word`.

A word is an argument, a field or a member of a list. "?" marks an optional one, and those after "*" have no position.
At a release, `python tests/support/surface.py` records the surface and the versions in tests/released.
"""

import dataclasses
import inspect
import json
import pkgutil
import runpy
import tempfile
from typing import Literal, get_args, get_origin, get_type_hints

import gymnasium
import typer.main
from recording import RELEASED

from pagym.agents import cheats_of
from pagym.bundle.load import Brief, Environment
from pagym.cli import build_app
from pagym.codec import Tagged, import_modules
from pagym.documents.model import Block, Document
from pagym.grading.grade import GRADER_VERSION
from pagym.grading.key import Condition
from pagym.grading.values import Value
from pagym.registry import BUILT_IN, env_id, find_family
from pagym.serve.hosting import Host
from pagym.serve.rest import create_app
from pagym.tools import toolbox
from pagym.tools.catalog import BUILT_IN_APPS
from pagym.trajectory import Trajectory
from pagym.user import User
from pagym.world.tables import record_kinds

BASES = {"condition": Condition, "value": Value, "block": Block, "document": Document}
LISTS = ("ids", "cheats", "app", "choices", "reply")
"""The kinds of line whose words are members of a list. The others' words are arguments or fields."""


def read_surface():
    lines = (line.partition(" =") for line in (RELEASED / "surface.txt").read_text().splitlines())
    return {name: words.split() for name, _, words in lines}


def offered(python_names, stored):
    """Python names are looked up as given, so one that has moved is found only through its alias."""
    lines = [*_families(), *_python(python_names), *_commands(), *_routes(), *_tools()]
    for name, kind in stored.items():
        lines.append((name, _parameters(kind)))
        for field, hint in _field_hints(kind).items():
            if choices := [c for part in _inside(hint) if get_origin(part) is Literal for c in get_args(part)]:
                lines.append((f"choices {name}.{field}", choices))
    return dict(lines)


def stored_types():
    """Each by its tag, its table or the path of fields that leads to it, so that a class is free to be renamed."""
    import_modules(Condition.defined_in)
    roots = {"stored episode": Trajectory, "stored user": User, "stored brief": Brief, "stored setting": Environment}
    roots |= {f"table {name}": kind for name, kind in sorted(record_kinds().items())}
    roots |= {f"{base} {tag}": kind for base in BASES for tag, kind in sorted(BASES[base].kinds.items())}
    return dict(pair for name, kind in roots.items() if _has_fields(kind) for pair in _nested(name, kind))


def _nested(name, kind, parents=()):
    yield name, kind
    for field, hint in _field_hints(kind).items():
        for part in _inside(hint):
            if _has_fields(part) and not issubclass(part, Tagged) and part not in parents:
                yield from _nested(f"{name}.{field}", part, (*parents, kind))


def _has_fields(kind):
    return isinstance(kind, type) and (dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"))


def _field_hints(kind):
    hints = get_type_hints(kind)
    return {name: hints[name] for name in inspect.signature(kind).parameters}


def _inside(hint):
    return [hint, *(part for argument in get_args(hint) for part in _inside(argument))]


def _word(name, required):
    return name if required else f"{name}?"


def _parameters(target):
    try:
        parameters = inspect.signature(target).parameters.values()
    except (TypeError, ValueError):  # a constant, or an exception
        return []
    placed, named = [], []
    for each in parameters:
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            named.append("*args?" if each.kind == each.VAR_POSITIONAL else "**keywords?")
        elif each.name != "self":
            (named if each.kind == each.KEYWORD_ONLY else placed).append(_word(each.name, each.default is each.empty))
    return [*placed, "*", *named] if named else placed


def _families():
    yield "ids gymnasium", [id for id in map(env_id, [*BUILT_IN, "bundle"]) if id in gymnasium.registry]
    for family in BUILT_IN:
        yield f"cheats {family}", [cheat.name for cheat in cheats_of(find_family(family))]


def _python(names):
    for name in names:
        try:
            target = pkgutil.resolve_name(name)
        except (ImportError, AttributeError):
            continue
        yield f"python {name}", _parameters(target)


def _commands():
    main = typer.main.get_command(build_app())
    for name, command in {"pagym": main, **main.commands}.items():
        arguments = [_word(each.name, each.required) for each in command.params if each.param_type_name == "argument"]
        options = [each for each in command.params if each.param_type_name == "option"]
        flags = [_word(flag, each.required) for each in options for flag in (*each.opts, *each.secondary_opts)]
        yield f"command {name}", [*arguments, "*", *flags]


def _routes():
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Host(folder), "token")
    api = app.openapi()
    for path, methods in api["paths"].items():
        for method, operation in methods.items():
            words = [_word(each["name"], each["required"]) for each in operation.get("parameters", ())]
            yield f"route {method.upper()} {path}", ["*", *words] if words else []
    yield from ((f"route {route.path}", []) for route in app.routes if getattr(route, "path", "").startswith("/mcp"))
    yield from _schema("body episodes", api["components"]["schemas"]["NewEpisode"])
    for name in ("Ticket", "Result", "Brief", "Observation"):
        yield f"reply {name}", list(api["components"]["schemas"][name]["properties"])


def _tools():
    for app in BUILT_IN_APPS:
        tools = toolbox((app,))
        yield f"app {app}", list(tools)
        for name, tool in tools.items():
            yield from _schema(f"tool {name}", tool.spec["parameters"])


def _schema(name, schema):
    schema = schema.get("anyOf", [schema])[0] if name.startswith("body") else schema
    schema = schema.get("items", schema)
    if "enum" in schema:
        yield f"choices {name}", schema["enum"]
    if "properties" in schema:
        yield name, ["*", *(_word(field, field in schema.get("required", ())) for field in schema["properties"])]
        for field, inner in schema["properties"].items():
            yield from _schema(f"{name}.{field}", inner)


def _public_names():
    """Those of earlier releases too, since an alias must last."""
    earlier = read_surface() if (RELEASED / "surface.txt").exists() else ()
    names = {line.removeprefix("python ") for line in earlier if line.startswith("python ")}
    documented = runpy.run_path(str(RELEASED.parents[1] / "docs" / "reference.py"))["PUBLIC"]
    names |= {f"{module}:{name}" for module, listed in documented.items() for name in listed.split()}
    for line, kind in stored_types().items():
        if line.startswith(("condition ", "value ", "table ")) and "." not in line:
            names.add(f"{kind.__module__}:{kind.__name__}")
    return sorted(names)


if __name__ == "__main__":
    first_paths = {}
    for path, kind in stored_types().items():
        first_paths.setdefault(kind, path)
    surface = offered(_public_names(), {path: kind for kind, path in first_paths.items()})
    lines = [" ".join([name, "=", *words]) for name, words in sorted(surface.items())]
    (RELEASED / "surface.txt").write_text("\n".join(lines) + "\n")
    versions = {"grader_version": GRADER_VERSION, "generator_version": BUILT_IN}
    (RELEASED / "versions.json").write_text(json.dumps(versions, indent=2) + "\n")
