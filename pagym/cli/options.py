"""Arguments and options that several commands share."""

from collections.abc import Callable, Sequence
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from types import NoneType
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, cast, get_args

from typer import Argument, Option

from pagym.errors import UsageError, require_choice
from pagym.selection import checked_seeds
from pagym.settings import DESCRIBED_ARGUMENTS, SPLITS, split_names

if TYPE_CHECKING:
    from pagym.grading.judge import Judge

C = TypeVar("C", bound=Callable[..., None])

Imports = Annotated[
    list[str] | None,
    Option("--import", metavar="MODULE", help="Import a module of families, apps or chores, from this folder too."),
]
Json = Annotated[bool, Option("--json", help="Print JSON instead of a table.")]
FamilyArgument = Annotated[str, Argument(metavar="FAMILY", help="A name from `pagym list`, or a bundle's folder.")]
FamilyArguments = Annotated[
    list[str], Argument(metavar="FAMILY", help="Names from `pagym list`, or folders of bundles.")
]
RunFolder = Annotated[Path, Argument(metavar="RUN", help="A run's folder.")]

Seed = Annotated[int, Option("--seed", help="The task's seed.")]
SeedsOption = Annotated[str | None, Option("--seeds", help="A list such as 307,5099, or a range such as 0:100.")]
Split = Annotated[str | None, Option("--split", metavar="demo|dev|test", help="A named set of seeds.")]


def with_env_flags(*only: str, but: Sequence[str] = ()) -> Callable[[C], C]:
    """Gives a command a flag for these of the env's arguments, or for all. Its `**env` gets those that were given."""
    names = [name for name in only or DESCRIBED_ARGUMENTS if name not in but]

    def decorate(command: C) -> C:
        @wraps(command)
        def with_flags(**values: Any) -> None:
            if values.get("chores") is not None:
                values["chores"] = split_names(values["chores"])
            unset = [name for name in names if values[name] is None or values[name] is False]
            command(**{name: value for name, value in values.items() if name not in unset})

        own = [each for each in signature(command).parameters.values() if each.kind is not each.VAR_KEYWORD]
        parameters = [*own, *map(_flag, names)]
        with_flags.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
        with_flags.__annotations__ = {each.name: each.annotation for each in parameters}
        return cast(C, with_flags)

    return decorate


def _flag(name: str) -> Parameter:
    """An unset flag leaves the choice to the env, which alone knows the defaults and names the valid values."""
    kind, description, _ = DESCRIBED_ARGUMENTS[name]
    if NoneType in get_args(kind):
        kind = get_args(kind)[0]
    choices = ("A,B",) if kind == list[str] else get_args(kind)
    option = _env_option(f"--{name.replace('_', '-')}", description, "|".join(choices) or None)
    annotation = Annotated[bool if kind is bool else (str if choices else kind) | None, option]  # type: ignore[valid-type]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=False if kind is bool else None, annotation=annotation)


def _env_option(flag: str, help: str, metavar: str | None = None) -> Any:
    return Option(flag, help=help, metavar=metavar, rich_help_panel="Environment", show_default=False)


Judging = Annotated[bool, _env_option("--judge", "Also grade with the model in PAGYM_JUDGE_MODEL.")]
JudgeSamples = Annotated[
    int | None, Option("--judge-samples", help="Ask the judge this many times and take the majority. Default: 1.")
]


def chosen_judge(judge: bool, samples: int | None, run: Path) -> "Judge | None":
    if not judge:
        if samples is not None:
            raise UsageError("--judge-samples needs --judge.")
        return None
    from pagym.grading.judge import Judge

    return Judge.from_environment(1 if samples is None else samples).for_run(run)


def chosen_seeds(seeds: str | None, split: str | None) -> Sequence[int] | None:
    if seeds is not None and split is not None:
        raise UsageError("Give --seeds or --split, not both.")
    if split is not None:
        require_choice("split", split, SPLITS)
        return SPLITS[split]
    return None if seeds is None else checked_seeds(seeds)
