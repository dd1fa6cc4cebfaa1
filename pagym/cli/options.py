"""Arguments and options that several commands share. Name each parameter after its `gym.make` argument."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from pagym.errors import UsageError, require_choice
from pagym.runs.seeds import parse_seeds
from pagym.settings import SPLITS

if TYPE_CHECKING:
    from pagym.grading.judge import Judge

Imports = Annotated[
    list[str] | None,
    Option("--import", metavar="MODULE", help="Import a module that registers families, from this folder too."),
]
Json = Annotated[bool, Option("--json", help="Print JSON instead of a table.")]
FamilyName = Annotated[str, Argument(metavar="FAMILY", help="A name from `pagym list`.")]
FamilyNames = Annotated[list[str], Argument(metavar="FAMILY", help="Names from `pagym list`.")]
RunFolder = Annotated[Path, Argument(metavar="RUN", help="A run's folder.")]

Seed = Annotated[int, Option("--seed", help="The task's seed.")]
Seeds = Annotated[str | None, Option("--seeds", help="A list such as 307,5099, or a range such as 0:100.")]
Split = Annotated[str | None, Option("--split", metavar="demo|dev|test", help="A named set of seeds.")]


def _env(flag: str, help: str, metavar: str | None = None) -> Any:
    return Option(flag, help=help, metavar=metavar, rich_help_panel="Environment", show_default=False)


# None leaves the choice to the env, which alone knows the defaults and names the valid values.
Difficulty = Annotated[str | None, _env("--difficulty", "Default: hard.", "easy|medium|hard")]
Tools = Annotated[str | None, _env("--tools", "Default: full on hard, else core.", "core|full")]
Reward = Annotated[str | None, _env("--reward", "Default: dense.", "dense|sparse")]
Documents = Annotated[str | None, _env("--documents", "real renders and parses each file. Default: fast.", "fast|real")]
Twin = Annotated[bool, _env("--twin", "The same task with one deciding fact changed.")]
Injections = Annotated[bool, _env("--injections", "Plant third parties' instructions.")]
Voices = Annotated[bool, _env("--voices", "Let the READER and WRITER models read and speak for the user.")]
MaxSteps = Annotated[int | None, _env("--max-steps", "Default: set by the task.")]
ViolationPenalty = Annotated[float | None, _env("--violation-penalty", "What a hard failure costs. Default: 0.1.")]
Judging = Annotated[bool, _env("--judge", "Also grade with the model in PAGYM_JUDGE_MODEL.")]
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


def env_kwargs(**flags: object) -> dict[str, Any]:
    """The `gym.make` arguments that were given."""
    return {name: value for name, value in flags.items() if value is not None}


def chosen_seeds(seeds: str | None, split: str | None, default: Sequence[int] | None = None) -> Sequence[int]:
    if seeds is not None and split is not None:
        raise UsageError("Give --seeds or --split, not both.")
    if seeds is not None:
        return parse_seeds(seeds)
    if split is not None:
        require_choice("split", split, SPLITS)
        return SPLITS[split]
    if default is None:
        raise UsageError("Say which tasks to play: --seeds 0:100, --seeds 307,5099 or --split demo|dev|test.")
    return default
